"""Statistical tests of the fair shuffle. They need the `analysis` extra."""

from puntobanco.analysis.certification.run import MAX_SHOES, MIN_SHOES, Report, certify, gather

__all__ = ["MAX_SHOES", "MIN_SHOES", "Report", "certify", "gather"]
