"""The record of restores, and of the seeds that each retired."""

from typing import NamedTuple

import sqlalchemy as sa

from puntobanco.store.db.database import Transaction
from puntobanco.store.schema import KEPT_SECRET, coups, players, restores, seed_pairs

_COUP_IDS_PER_NUMBER = 10_000
"""First numbers are a second apart for each second between restores, and no house deals as fast."""

FIRST_COUP_ID = sa.select(
    sa.func.coalesce(sa.func.max(restores.c.first_number), 0) * _COUP_IDS_PER_NUMBER
).scalar_subquery()
"""Coups go on from this id, so none gets the id of one that a restore undid."""


class Restore(NamedTuple):
    first_number: int
    backup_ms: int
    restored_ms: int


_RESTORES = sa.select(*restores.c[Restore._fields])


def add(tx: Transaction, restore: Restore) -> None:
    tx.execute(restores.insert(), restore._asdict())
    skip_undone_coup_ids(tx)


def skip_undone_coup_ids(tx: Transaction) -> None:
    """On SQLite, each new coup does so."""
    if tx.dialect.name == "postgresql":
        highest = sa.select(sa.func.max(coups.c.id)).scalar_subquery()
        last = sa.func.nullif(sa.func.greatest(highest, FIRST_COUP_ID), 0)
        tx.execute(sa.select(sa.func.setval(sa.func.pg_get_serial_sequence("coups", "id"), last)))


def newest(tx: Transaction, limit: int) -> list[Restore]:
    query = _RESTORES.order_by(restores.c.first_number.desc()).limit(limit)
    return [Restore(*row) for row in tx.execute(query)]


def numbered(tx: Transaction, first_number: int) -> Restore:
    return Restore(*tx.execute(_RESTORES.where(restores.c.first_number == first_number)).one())


def of_player(tx: Transaction, player_id: int) -> list[Restore]:
    """Those that retired a pair of theirs, which is all since they joined. Oldest first."""
    if not newest(tx, 1):
        return []
    own = sa.select(seed_pairs.c.retired_by).where(seed_pairs.c.player_id == player_id)
    query = _RESTORES.where(restores.c.first_number.in_(own))
    return [Restore(*row) for row in tx.execute(query.order_by(restores.c.first_number))]


def any_since(tx: Transaction, pair_id: int, number: int) -> bool:
    """Whether a restore came after this seed: it retired this or a later one, or made new ones."""
    later_numbers = sa.select(restores.c.first_number).where(restores.c.first_number > number)
    made = seed_pairs.c.player_id.is_not(None) & seed_pairs.c.number.in_(later_numbers)
    touched = seed_pairs.c.id >= pair_id, seed_pairs.c.retired_by.is_not(None) | made
    return bool(tx.scalar(sa.select(sa.exists().where(*touched))))


def player_id(tx: Transaction, public_id: str) -> int | None:
    found: int | None = tx.scalar(sa.select(players.c.id).where(players.c.public_id == public_id))
    return found


def keeps_secret(tx: Transaction) -> bool:
    """Whether any retired seed is still secret."""
    return bool(tx.scalar(sa.select(sa.exists().where(KEPT_SECRET))))
