"""The rooms on offer, and opening and closing a private one."""

import secrets

from puntobanco.game.errors import InputError
from puntobanco.house.clock.durations import DAY_MS
from puntobanco.house.errors import BarredError, ConflictError
from puntobanco.house.rooms.answers import RoomSummary
from puntobanco.house.rooms.transaction import (
    INVITATION,
    UNUSED_MS,
    RoomTransaction,
    shared_of,
    table_of,
)
from puntobanco.house.rulebook import Rulebook
from puntobanco.house.safer_play import barring
from puntobanco.house.transaction import PlayerTransaction
from puntobanco.store.db.database import Transaction
from puntobanco.store.shared import rooms, seats
from puntobanco.store.shared.rooms import Room
from puntobanco.words import rooms as words

MOST_OPEN = 3
MOST_A_DAY = 20


def open_public(tx: Transaction, rulebook: Rulebook, now_ms: int) -> None:
    for table_id in _shared_ids(rulebook):
        rooms.add(tx, table_id, table_id, table_id, None, now_ms)


def public(tx: Transaction, rulebook: Rulebook) -> list[RoomSummary]:
    found = (rooms.by_address(tx, table_id) for table_id in _shared_ids(rulebook))
    return [_info(tx, rulebook, room) for room in found if room]


def hosted(player_tx: PlayerTransaction) -> list[RoomSummary]:
    return [_info(player_tx.tx, player_tx.rulebook, room) for room in _still_open(player_tx)]


def describe(room_tx: RoomTransaction) -> RoomSummary:
    room_tx.check_open()
    return _info(room_tx.tx, room_tx.rulebook, room_tx.room)


def open_private(player_tx: PlayerTransaction, table_id: str) -> RoomSummary:
    rules = player_tx.rulebook.table(table_id).rules
    if rules.shared is None:
        raise InputError("solo_table", words.SOLO_TABLE(table=rules.name))
    barring.check_not_barred(player_tx)
    if len(_still_open(player_tx)) >= MOST_OPEN:
        raise ConflictError("too_many_tables", words.TOO_MANY_OPEN(most=MOST_OPEN))
    since_ms = player_tx.now_ms - DAY_MS
    used_today = rooms.hosted(player_tx.tx, player_tx.player.id, since_ms)
    if sum(since_ms < room.created_ms <= player_tx.now_ms for room in used_today) >= MOST_A_DAY:
        raise ConflictError("too_many_tables", words.TOO_MANY_TODAY(most=MOST_A_DAY))
    address, name = INVITATION + secrets.token_hex(12), "private-" + secrets.token_hex(8)
    rooms.add(player_tx.tx, address, name, rules.id, player_tx.player.id, player_tx.now_ms)
    return RoomSummary(id=address, table=rules.id, private=True, seated=0, seats=rules.shared.seats)


def close(room_tx: RoomTransaction, player_tx: PlayerTransaction) -> None:
    """Bets that are down get their coup, and then the shoe is revealed."""
    if room_tx.room.host_id != player_tx.player.id:
        raise BarredError("not_the_host", words.NOT_THE_HOST())
    room_tx.check_open()
    room_tx.change(closed_ms=room_tx.now_ms)
    # Cutting the opening short would let a host choose whose shares count.
    if room_tx.room.phase not in ("opening", "revealing"):
        room_tx.end_phase()


def _shared_ids(rulebook: Rulebook) -> list[str]:
    return [table_id for table_id, table in rulebook.tables.items() if table.rules.shared]


def _still_open(player_tx: PlayerTransaction) -> list[Room]:
    recent = rooms.hosted(player_tx.tx, player_tx.player.id, player_tx.now_ms - UNUSED_MS)
    return [room for room in recent if table_of(room, player_tx.rulebook, player_tx.now_ms)]


def _info(tx: Transaction, rulebook: Rulebook, room: Room) -> RoomSummary:
    capacity = shared_of(rulebook.table(room.table_id).rules).seats
    return RoomSummary(
        id=room.address,
        table=room.table_id,
        private=room.is_private,
        seated=seats.count(tx, room.id),
        seats=capacity,
    )
