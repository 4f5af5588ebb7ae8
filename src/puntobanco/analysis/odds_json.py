"""Odds as JSON, the same on the command line and over HTTP."""

from fractions import Fraction
from typing import Any

from puntobanco.analysis.odds import Odds, SpotOdds
from puntobanco.game.ratios import format_fraction


def odds_to_json(odds: Odds) -> dict[str, Any]:
    return {
        "sequences": odds.sequences,
        "outcomes": dict(odds.outcomes),
        "spots": {spot_id: _spot_to_json(spot) for spot_id, spot in odds.spots.items()},
    }


def _spot_to_json(spot: SpotOdds) -> dict[str, float | str]:
    """Each figure twice: as the nearest float, and under `_exact` as `n/d`."""
    document: dict[str, float | str] = {}
    for name in ("win", "push", "lose", "house_edge", "return_to_player"):
        figure: Fraction = getattr(spot, name)
        document[name] = float(figure)
        document[f"{name}_exact"] = format_fraction(figure)
    return document
