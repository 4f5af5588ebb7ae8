"""What shared tables hold about a player, apart from their history. No invitation is in it."""

from typing import Any

from puntobanco.formats.times import format_time
from puntobanco.house.visit import Visit
from puntobanco.store import rooms, seats, shoes, sittings, slips

Items = dict[int, dict[str, Any]]
"""By id. Each function gives some of those that follow the id `after`, and none at the end."""

_BATCH = 500


def private_tables(visit: Visit, after: int) -> Items:
    return {
        room.id: {
            "room": room.name,
            "table": room.table_id,
            "opened_at": format_time(room.created_ms),
            "closed_at": format_time(room.closed_ms) if room.closed_ms else None,
        }
        for room in rooms.opened_by(visit.tx, visit.player.id, after, _BATCH)
    }


def seats_taken(visit: Visit, after: int) -> Items:
    return {
        seat.room_id: {
            "room": rooms.by_id(visit.tx, seat.room_id).name,
            "seat": seat.number,
            "name": seat.name,
            "seen_at": format_time(seat.seen_ms) if seat.seen_ms else None,
        }
        for seat in seats.taken_by(visit.tx, visit.player.id, after, _BATCH)
    }


def shoe_parts(visit: Visit, after: int) -> Items:
    """With every slip, even those that a later one replaced."""
    sitting = sittings.following(visit.tx, visit.player.id, after)
    if sitting is None:
        return {}
    part = {
        "commitment": shoes.by_id(visit.tx, sitting.shoe_id).pair.commitment,
        "contribution": sitting.contribution,
        "slips": [
            {"place": slip.place, "revision": slip.revision, "bets": slip.bets}
            for slip in slips.in_shoe(visit.tx, visit.player.id, sitting.shoe_id)
        ],
    }
    return {sitting.shoe_id: part}
