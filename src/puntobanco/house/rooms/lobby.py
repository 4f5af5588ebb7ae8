"""The rooms on offer, and opening and closing a private one."""

import secrets
from typing import NamedTuple

from puntobanco.game.errors import InputError
from puntobanco.house import barring
from puntobanco.house.durations import DAY_MS
from puntobanco.house.errors import BarredError, ConflictError
from puntobanco.house.rooms.scene import INVITATION, UNUSED_MS, Scene, shared_of, table_of
from puntobanco.house.rulebook import Rulebook
from puntobanco.house.visit import Visit
from puntobanco.store import rooms, seats
from puntobanco.store.database import Transaction
from puntobanco.store.rooms import Room

MOST_OPEN = 3
MOST_A_DAY = 20


class RoomInfo(NamedTuple):
    id: str
    table_id: str
    private: bool
    seated: int
    seats: int


def open_public(tx: Transaction, rulebook: Rulebook, now_ms: int) -> None:
    for table_id in _shared_ids(rulebook):
        rooms.add(tx, table_id, table_id, table_id, None, now_ms)


def public(tx: Transaction, rulebook: Rulebook) -> list[RoomInfo]:
    found = (rooms.by_address(tx, table_id) for table_id in _shared_ids(rulebook))
    return [_info(tx, rulebook, room) for room in found if room]


def hosted(visit: Visit) -> list[RoomInfo]:
    return [_info(visit.tx, visit.rulebook, room) for room in _still_open(visit)]


def describe(scene: Scene) -> RoomInfo:
    scene.check_open()
    return _info(scene.tx, scene.rulebook, scene.room)


def open_private(visit: Visit, table_id: str) -> RoomInfo:
    rules = visit.rulebook.table(table_id).rules
    if rules.shared is None:
        raise InputError("solo_table", f"{rules.name} is for one player. Choose a shared table.")
    barring.check_not_barred(visit)
    if len(_still_open(visit)) >= MOST_OPEN:
        raise ConflictError(
            "too_many_tables", f"You have {MOST_OPEN} private tables open. Close one first."
        )
    since_ms = visit.now_ms - DAY_MS
    used_today = rooms.hosted(visit.tx, visit.player.id, since_ms)
    if sum(since_ms < room.created_ms <= visit.now_ms for room in used_today) >= MOST_A_DAY:
        raise ConflictError(
            "too_many_tables", f"You can open {MOST_A_DAY} private tables a day. Try tomorrow."
        )
    address, name = INVITATION + secrets.token_hex(12), "private-" + secrets.token_hex(8)
    rooms.add(visit.tx, address, name, rules.id, visit.player.id, visit.now_ms)
    return RoomInfo(address, rules.id, True, 0, rules.shared.seats)


def close(scene: Scene, visit: Visit) -> None:
    """Bets that are down get their coup, and then the shoe is revealed."""
    if scene.room.host_id != visit.player.id:
        raise BarredError("not_the_host", "Only the player who opened a table can close it.")
    scene.check_open()
    scene.change(closed_ms=scene.now_ms)
    if scene.room.phase != "revealing":
        scene.end_phase()


def _shared_ids(rulebook: Rulebook) -> list[str]:
    return [table_id for table_id, table in rulebook.tables.items() if table.rules.shared]


def _still_open(visit: Visit) -> list[Room]:
    recent = rooms.hosted(visit.tx, visit.player.id, visit.now_ms - UNUSED_MS)
    return [room for room in recent if table_of(room, visit.rulebook, visit.now_ms)]


def _info(tx: Transaction, rulebook: Rulebook, room: Room) -> RoomInfo:
    capacity = shared_of(rulebook.table(room.table_id).rules).seats
    return RoomInfo(
        room.address, room.table_id, room.is_private, seats.count(tx, room.id), capacity
    )
