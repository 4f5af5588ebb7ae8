"""A player's part in a shoe: their contribution, and their chain of receipts."""

from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from puntobanco.store.db.database import Transaction, insert_if_new
from puntobanco.store.db.prepared import Prepared
from puntobanco.store.schema import shoes, sittings


class Sitting(NamedTuple):
    player_id: int
    shoe_id: int
    contribution: str | None = None
    coups: int = 0
    """Those that the player has bet on."""
    last_receipt: str | None = None


_OF_PLAYER = sittings.c.player_id == sa.bindparam("player")
_IN_SHOE = sittings.c.shoe_id == sa.bindparam("shoe")
_SITTINGS = sa.select(*sittings.c[Sitting._fields])
_ONE = Prepared(_SITTINGS.where(_OF_PLAYER, _IN_SHOE))
_AT_SHOE = Prepared(_SITTINGS.where(_IN_SHOE))
_SAVE = Prepared(sittings.update().where(_OF_PLAYER, _IN_SHOE))
_CONTRIBUTORS = Prepared(
    sa.select(sittings.c.player_id).where(_IN_SHOE, sittings.c.contribution.is_not(None))
)


def add(tx: Transaction, sitting: Sitting) -> None:
    """Unless the player has one in this shoe already."""
    tx.execute(insert_if_new(tx, sittings), sitting._asdict())


def save_chains(tx: Transaction, grown: Sequence[Sitting]) -> None:
    rows = [
        {"player": player_id, "shoe": shoe_id, "coups": coups, "last_receipt": last_receipt}
        for player_id, shoe_id, _, coups, last_receipt in grown
    ]
    if rows:
        _SAVE.run(tx, *rows)


def one(tx: Transaction, player_id: int, shoe_id: int) -> Sitting | None:
    row = _ONE.first(tx, {"player": player_id, "shoe": shoe_id})
    return None if row is None else Sitting(*row)


def in_shoe(tx: Transaction, shoe_id: int) -> dict[int, Sitting]:
    """By player."""
    return {row[0]: Sitting(*row) for row in _AT_SHOE.all(tx, {"shoe": shoe_id})}


def contributors(tx: Transaction, shoe_id: int) -> set[int]:
    return {row[0] for row in _CONTRIBUTORS.all(tx, {"shoe": shoe_id})}


def newest(tx: Transaction, player_id: int, limit: int, before: int) -> list[Sitting]:
    shoe_id = sittings.c.shoe_id
    query = _SITTINGS.where(_OF_PLAYER, shoe_id < before).order_by(shoe_id.desc()).limit(limit)
    return [Sitting(*row) for row in tx.execute(query, {"player": player_id})]


def following(tx: Transaction, player_id: int, after: int) -> Sitting | None:
    shoe_id = sittings.c.shoe_id
    query = _SITTINGS.where(_OF_PLAYER, shoe_id > after).order_by(shoe_id).limit(1)
    row = tx.execute(query, {"player": player_id}).first()
    return None if row is None else Sitting(*row)


def rules_hashes(tx: Transaction, player_id: int) -> list[str]:
    query = sa.select(shoes.c.rules_hash).distinct().join(sittings).where(_OF_PLAYER)
    return sorted(tx.scalars(query, {"player": player_id}))
