"""The seals on a room's present coup, and the shares that have been opened."""

from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from puntobanco.store.db.database import Transaction
from puntobanco.store.db.prepared import Prepared
from puntobanco.store.schema import seals


class Seal(NamedTuple):
    room_id: int
    player_id: int
    seat: int
    seal: str
    share: str | None = None


_IN_ROOM = seals.c.room_id == sa.bindparam("room")
_OF_PLAYER = seals.c.player_id == sa.bindparam("player")
_SEALS = sa.select(*seals.c[Seal._fields]).where(_IN_ROOM)
_ADD = Prepared(seals.insert())
_ALL = Prepared(_SEALS.order_by(seals.c.seat))
_ONE = Prepared(_SEALS.where(_OF_PLAYER))
_OPEN = Prepared(seals.update().where(_IN_ROOM, _OF_PLAYER))
_UNOPENED = Prepared(sa.select(seals.c.seat).where(_IN_ROOM, seals.c.share.is_(None)).limit(1))
_REMOVE = Prepared(seals.delete().where(_IN_ROOM, _OF_PLAYER))
_CLEAR = Prepared(seals.delete().where(_IN_ROOM))


def add(tx: Transaction, seal: Seal) -> None:
    _ADD.run(tx, seal._asdict())


def save_share(tx: Transaction, seal: Seal, share: str) -> None:
    _OPEN.run(tx, {"room": seal.room_id, "player": seal.player_id, "share": share})


def of_player(tx: Transaction, room_id: int, player_id: int) -> Seal | None:
    row = _ONE.first(tx, {"room": room_id, "player": player_id})
    return None if row is None else Seal(*row)


def in_room(tx: Transaction, room_id: int) -> list[Seal]:
    """In seat order."""
    return [Seal(*row) for row in _ALL.all(tx, {"room": room_id})]


def sent_by(tx: Transaction, player_id: int, after_room_id: int, limit: int) -> list[Seal]:
    query = sa.select(*seals.c[Seal._fields]).where(_OF_PLAYER, seals.c.room_id > after_room_id)
    rows = tx.execute(query.order_by(seals.c.room_id).limit(limit), {"player": player_id})
    return [Seal(*row) for row in rows]


def any_unopened(tx: Transaction, room_id: int) -> bool:
    return _UNOPENED.first(tx, {"room": room_id}) is not None


def remove(tx: Transaction, room_id: int, player_ids: Sequence[int]) -> None:
    if player_ids:
        _REMOVE.run(tx, *({"room": room_id, "player": each} for each in player_ids))


def clear(tx: Transaction, room_id: int) -> None:
    _CLEAR.run(tx, {"room": room_id})
