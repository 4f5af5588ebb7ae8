"""The record of restores, and of the seeds that each retired."""

from typing import NamedTuple

import sqlalchemy as sa

from puntobanco.store.database import Transaction
from puntobanco.store.schema import restores, retirements, seed_pairs


class Restore(NamedTuple):
    first_number: int
    backup_ms: int
    restored_ms: int


_RESTORES = sa.select(*restores.c[Restore._fields])
_RETIRING = _RESTORES.join(retirements)


def add(tx: Transaction, restore: Restore) -> None:
    tx.execute(restores.insert(), restore._asdict())


def newest(tx: Transaction, limit: int) -> list[Restore]:
    query = _RESTORES.order_by(restores.c.first_number.desc()).limit(limit)
    return [Restore(*row) for row in tx.execute(query)]


def that_retired(tx: Transaction, pair_id: int) -> Restore | None:
    """A shoe's id is its pair's."""
    row = tx.execute(_RETIRING.where(retirements.c.id == pair_id)).first()
    return None if row is None else Restore(*row)


def of_player(tx: Transaction, player_id: int) -> list[Restore]:
    """Those that retired a pair of theirs, which is all since they joined. Oldest first."""
    if not newest(tx, 1):
        return []
    own = sa.select(seed_pairs.c.id).where(seed_pairs.c.player_id == player_id)
    query = _RETIRING.where(retirements.c.id.in_(own)).distinct()
    return [Restore(*row) for row in tx.execute(query.order_by(restores.c.first_number))]
