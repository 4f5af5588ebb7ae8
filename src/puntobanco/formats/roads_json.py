"""Roads as the command and the API give them, and their state as it is stored."""

from typing import Any

from puntobanco.game.errors import InputError, quote
from puntobanco.game.road_layout import Pen
from puntobanco.game.roads import BigRoadCell, Roads, RoadState

STATE_VERSION = 1

_ROADS = ("bead_plate", "big_road", "big_eye_boy", "small_road", "cockroach_pig")


def roads_to_json(roads: Roads) -> dict[str, Any]:
    cells = {name: [cell._asdict() for cell in getattr(roads, name)] for name in _ROADS}
    return cells | {
        "ask": {side: list(colors) for side, colors in roads.ask.items()},
        "counts": dict(roads.counts),
    }


def road_state_to_json(state: RoadState) -> dict[str, Any]:
    return {
        "version": STATE_VERSION,
        "coups": state.coups,
        "runs": state.runs,
        "latest": state.latest._asdict(),
        "pens": [pen._asdict() for pen in (state.big_pen, *state.derived_pens)],
    }


def road_state_from_json(document: dict[str, Any]) -> RoadState:
    if document["version"] != STATE_VERSION:
        raise InputError(
            "unknown_version", f"Can't read roads saved in version {quote(document['version'])}."
        )
    big, *derived = (Pen(**pen | {"reach": tuple(pen["reach"])}) for pen in document["pens"])
    latest = BigRoadCell(**document["latest"])
    return RoadState(document["coups"], tuple(document["runs"]), latest, big, tuple(derived))
