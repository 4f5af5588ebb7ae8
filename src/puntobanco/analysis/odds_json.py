"""Odds as JSON, the same on the command line and over HTTP."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from puntobanco.analysis.odds import Odds, SpotOdds
from puntobanco.game.ratios import format_fraction

_EXACT_FIGURES = ("win", "push", "lose", "house_edge", "return_to_player", "variance")


def odds_to_json(odds: Odds) -> dict[str, Any]:
    return {
        "cards_left": odds.cards_left,
        "sequences": odds.sequences,
        "outcomes": dict(odds.outcomes),
        "spots": {spot_id: _spot_to_json(spot) for spot_id, spot in odds.spots.items()},
    }


def effects_to_json(effects: Mapping[str, Mapping[str, Fraction]]) -> dict[str, Any]:
    """What `effects_of_removal` gives: by rank and then by spot, the change in the house edge."""
    return {
        rank: {spot_id: _twice("house_edge_change", change) for spot_id, change in spots.items()}
        for rank, spots in effects.items()
    }


def _spot_to_json(spot: SpotOdds) -> dict[str, float | str]:
    document: dict[str, float | str] = {
        "wins": spot.wins,
        "pushes": spot.pushes,
        "losses": spot.losses,
    }
    for name in _EXACT_FIGURES:
        document |= _twice(name, getattr(spot, name))
    return document | {"standard_deviation": spot.standard_deviation}


def _twice(name: str, figure: Fraction) -> dict[str, float | str]:
    """As the nearest float, and under `_exact` as `n/d`."""
    return {name: float(figure), f"{name}_exact": format_fraction(figure)}
