"""Simulating many coups quickly. It needs the `analysis` extra."""
