"""Recent sign-ins and sign-ups, counted where every server sees them."""

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from puntobanco.store.db.database import Transaction
from puntobanco.store.schema import attempts

SWEPT_AT_ONCE = 32


def lock(tx: Transaction, key: str) -> int:
    """When the attempts under this key will all have been forgotten."""
    insert = sqlite.insert(attempts) if tx.dialect.name == "sqlite" else postgresql.insert(attempts)
    held = insert.values(key=key, clear_ms=0).on_conflict_do_update(
        index_elements=["key"], set_={"clear_ms": attempts.c.clear_ms}
    )
    return int(tx.execute(held.returning(attempts.c.clear_ms)).scalar_one())


def save(tx: Transaction, key: str, clear_ms: int) -> None:
    tx.execute(attempts.update().where(attempts.c.key == key).values(clear_ms=clear_ms))


def take_back(tx: Transaction, key: str, milliseconds: int) -> None:
    sooner = attempts.c.clear_ms - milliseconds
    tx.execute(attempts.update().where(attempts.c.key == key).values(clear_ms=sooner))


def sweep(tx: Transaction, now_ms: int) -> None:
    """Drop some forgotten keys. It waits for no lock, so as a last step it can't deadlock."""
    forgotten = sa.select(attempts.c.key).where(attempts.c.clear_ms <= now_ms)
    some = forgotten.limit(SWEPT_AT_ONCE).with_for_update(skip_locked=True)
    tx.execute(attempts.delete().where(attempts.c.key.in_(some)))
