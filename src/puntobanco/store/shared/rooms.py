"""Rooms: shared tables in play, public or private."""

from typing import Literal, NamedTuple

import sqlalchemy as sa

from puntobanco.store.db.database import Transaction, insert_if_new
from puntobanco.store.db.prepared import Prepared
from puntobanco.store.schema import rooms

Phase = Literal["idle", "shuffling", "betting", "opening", "revealing"]
HOLDING: tuple[Phase, ...] = ("betting", "opening")
"""The phases in which the stakes on the seats are held."""


class Room(NamedTuple):
    id: int
    address: str
    name: str
    table_id: str
    host_id: int | None
    """None for a public room."""
    created_ms: int
    used_ms: int
    closed_ms: int | None
    version: int
    phase: Phase
    deadline_ms: int | None
    shoe_number: int
    newest_coup_id: int

    @property
    def is_private(self) -> bool:
        return self.host_id is not None

    @property
    def holds_stakes(self) -> bool:
        return self.phase in HOLDING

    @property
    def timing(self) -> tuple[Phase, int | None]:
        return self.phase, self.deadline_ms

    def is_due(self, now_ms: int) -> bool:
        return self.deadline_ms is not None and self.deadline_ms <= now_ms


_CHANGING = Room._fields[Room._fields.index("used_ms") :]
_ROOMS = sa.select(*rooms.c[Room._fields])
_ADDRESSED = _ROOMS.where(rooms.c.address == sa.bindparam("address"))
_BY_ID = _ROOMS.where(rooms.c.id == sa.bindparam("id"))
_BY_ADDRESS = Prepared(_ADDRESSED)
_LOCK = Prepared(_ADDRESSED.with_for_update())
_SAVE = Prepared(rooms.update().where(rooms.c.id == sa.bindparam("room_id")))
_DEADLINES = (
    sa.select(rooms.c.address, rooms.c.deadline_ms)
    .where(rooms.c.deadline_ms.is_not(None))
    .order_by(rooms.c.deadline_ms)
    .limit(sa.bindparam("limit"))
)
_OPENING = Prepared(
    sa.select(rooms.c.address, rooms.c.version).where(
        rooms.c.deadline_ms > 0, rooms.c.phase == "opening"
    )
)


def add(
    tx: Transaction, address: str, name: str, table_id: str, host_id: int | None, now_ms: int
) -> None:
    """Unless it is there already."""
    row = Room(0, address, name, table_id, host_id, now_ms, now_ms, None, 0, "idle", None, 0, 0)
    tx.execute(insert_if_new(tx, rooms), {name: getattr(row, name) for name in Room._fields[1:]})


def by_address(tx: Transaction, address: str, *, lock: bool = False) -> Room | None:
    """With `lock`, every other change to this room waits until the transaction ends."""
    row = (_LOCK if lock else _BY_ADDRESS).first(tx, {"address": address})
    return None if row is None else Room(*row)


def by_id(tx: Transaction, room_id: int) -> Room:
    return Room(*tx.execute(_BY_ID, {"id": room_id}).one())


def hosted(tx: Transaction, host_id: int, used_since_ms: int) -> list[Room]:
    query = _ROOMS.where(rooms.c.host_id == host_id, rooms.c.used_ms > used_since_ms)
    return [Room(*row) for row in tx.execute(query.order_by(rooms.c.id))]


def opened_by(tx: Transaction, host_id: int, after: int, limit: int) -> list[Room]:
    query = _ROOMS.where(rooms.c.host_id == host_id, rooms.c.id > after)
    return [Room(*row) for row in tx.execute(query.order_by(rooms.c.id).limit(limit))]


def save(tx: Transaction, room: Room) -> None:
    _SAVE.run(tx, {"room_id": room.id} | {name: getattr(room, name) for name in _CHANGING})


def deadlines(tx: Transaction, limit: int) -> dict[str, int]:
    """The earliest, by their rooms' addresses."""
    return {row.address: row.deadline_ms for row in tx.execute(_DEADLINES, {"limit": limit})}


def opening(tx: Transaction) -> dict[str, int]:
    """The versions of those that wait for shares, by address. It reads no room that is at rest."""
    return {row[0]: row[1] for row in _OPENING.all(tx, {})}
