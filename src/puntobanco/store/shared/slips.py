"""Slips: every change of bets that a shared table has acknowledged."""

from typing import NamedTuple

import sqlalchemy as sa

from puntobanco.store.db.database import Transaction
from puntobanco.store.db.prepared import Prepared
from puntobanco.store.schema import slips


class Slip(NamedTuple):
    player_id: int
    shoe_id: int
    place: int
    revision: int
    idempotency_key: str
    request_hash: str
    bets: dict[str, int]


_ADD = Prepared(slips.insert())
_OF_PLAYER = slips.c.player_id == sa.bindparam("player")
_IN_SHOE = slips.c.shoe_id == sa.bindparam("shoe")
_SLIPS = sa.select(*slips.c[Slip._fields]).where(_OF_PLAYER)
_BY_KEY = Prepared(_SLIPS.where(slips.c.idempotency_key == sa.bindparam("key")))
_ON_COUP = _SLIPS.where(_IN_SHOE, slips.c.place == sa.bindparam("place"))
_NEWEST = Prepared(_ON_COUP.order_by(slips.c.revision.desc()).limit(1))
_IN_ORDER = _SLIPS.where(_IN_SHOE).order_by(slips.c.place, slips.c.revision)
_PLACES = sa.select(slips.c.place).distinct().where(_OF_PLAYER, _IN_SHOE)


def add(tx: Transaction, slip: Slip) -> None:
    _ADD.run(tx, slip._asdict())


def by_key(tx: Transaction, player_id: int, key: str) -> Slip | None:
    row = _BY_KEY.first(tx, {"player": player_id, "key": key})
    return None if row is None else Slip(*row)


def newest(tx: Transaction, player_id: int, shoe_id: int, place: int) -> Slip | None:
    row = _NEWEST.first(tx, {"player": player_id, "shoe": shoe_id, "place": place})
    return None if row is None else Slip(*row)


def any_staked(tx: Transaction, player_id: int, shoe_id: int, place: int) -> bool:
    rows = tx.execute(_ON_COUP, {"player": player_id, "shoe": shoe_id, "place": place}).all()
    return any(row.bets for row in rows)


def in_shoe(tx: Transaction, player_id: int, shoe_id: int) -> list[Slip]:
    return [Slip(*row) for row in tx.execute(_IN_ORDER, {"player": player_id, "shoe": shoe_id})]


def places(tx: Transaction, player_id: int, shoe_id: int) -> set[int]:
    return set(tx.scalars(_PLACES, {"player": player_id, "shoe": shoe_id}))
