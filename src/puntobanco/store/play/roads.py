"""A player's results at a table, in order, and the checkpoints that spare reading them all."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from puntobanco.store.db.database import Transaction
from puntobanco.store.schema import coups, road_checkpoints, wagers


class Seat(NamedTuple):
    player_id: int
    table_id: str


class Checkpoint(NamedTuple):
    coup_id: int
    state: dict[str, Any]
    """The roads' state just after that coup."""


def _at_seat(table: sa.Table) -> sa.ColumnElement[bool]:
    return sa.and_(*(table.c[name] == sa.bindparam(name) for name in Seat._fields))


_ADD_CHECKPOINT = road_checkpoints.insert()
_CHECKPOINT = (
    sa.select(*road_checkpoints.c[Checkpoint._fields])
    .where(_at_seat(road_checkpoints), road_checkpoints.c.coup_id <= sa.bindparam("through"))
    .order_by(road_checkpoints.c.coup_id.desc())
    .limit(1)
    .offset(sa.bindparam("skip"))
)
_RESULTS = (
    sa.select(wagers.c.coup_id, coups.c.winner, coups.c.cards)
    .select_from(wagers.join(coups))
    .where(
        _at_seat(wagers),
        wagers.c.coup_id > sa.bindparam("after", type_=sa.BigInteger),
        wagers.c.coup_id <= sa.bindparam("through", type_=sa.BigInteger),
    )
    .order_by(wagers.c.coup_id)
)


def add_checkpoint(tx: Transaction, seat: Seat, checkpoint: Checkpoint) -> None:
    tx.execute(_ADD_CHECKPOINT, seat._asdict() | checkpoint._asdict())


def checkpoint(tx: Transaction, seat: Seat, through: int, skip: int) -> Checkpoint | None:
    """The newest checkpoint up to the coup `through`, or the one `skip` before it."""
    row = tx.execute(_CHECKPOINT, seat._asdict() | {"through": through, "skip": skip}).first()
    return None if row is None else Checkpoint(*row)


def results(tx: Transaction, seat: Seat, after: int, through: int) -> Sequence[Sequence[Any]]:
    """Each coup's id, winner and cards, oldest first."""
    return tx.execute(_RESULTS, seat._asdict() | {"after": after, "through": through}).all()
