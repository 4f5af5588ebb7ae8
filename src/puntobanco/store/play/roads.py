"""A player's results at a table, in order, and the checkpoints that spare reading them all."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from puntobanco.store.db.database import Transaction
from puntobanco.store.schema import coups, road_checkpoints, wagers


class PlayerAtTable(NamedTuple):
    player_id: int
    table_id: str


class Checkpoint(NamedTuple):
    coup_id: int
    state: dict[str, Any]
    """The roads' state just after that coup."""


def _theirs(table: sa.Table) -> sa.ColumnElement[bool]:
    return sa.and_(*(table.c[name] == sa.bindparam(name) for name in PlayerAtTable._fields))


_ADD_CHECKPOINT = road_checkpoints.insert()
_CHECKPOINT = (
    sa.select(*road_checkpoints.c[Checkpoint._fields])
    .where(_theirs(road_checkpoints), road_checkpoints.c.coup_id <= sa.bindparam("through"))
    .order_by(road_checkpoints.c.coup_id.desc())
    .limit(1)
    .offset(sa.bindparam("skip"))
)
_RESULTS = (
    sa.select(wagers.c.coup_id, coups.c.winner, coups.c.cards)
    .select_from(wagers.join(coups))
    .where(
        _theirs(wagers),
        wagers.c.coup_id > sa.bindparam("after", type_=sa.BigInteger),
        wagers.c.coup_id <= sa.bindparam("through", type_=sa.BigInteger),
    )
    .order_by(wagers.c.coup_id)
)


def add_checkpoint(tx: Transaction, whose: PlayerAtTable, checkpoint: Checkpoint) -> None:
    tx.execute(_ADD_CHECKPOINT, whose._asdict() | checkpoint._asdict())


def checkpoint(tx: Transaction, whose: PlayerAtTable, through: int, skip: int) -> Checkpoint | None:
    """The newest checkpoint up to the coup `through`, or the one `skip` before it."""
    row = tx.execute(_CHECKPOINT, whose._asdict() | {"through": through, "skip": skip}).first()
    return None if row is None else Checkpoint(*row)


def results(
    tx: Transaction, whose: PlayerAtTable, after: int, through: int
) -> Sequence[Sequence[Any]]:
    """Each coup's id, winner and cards, oldest first."""
    return tx.execute(_RESULTS, whose._asdict() | {"after": after, "through": through}).all()
