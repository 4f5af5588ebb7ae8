"""The database's own time."""

import sqlalchemy as sa

from puntobanco.store.database import Transaction

_NOW_MS = sa.text("SELECT CAST(extract(epoch FROM clock_timestamp()) * 1000 AS bigint)")


def now_ms(tx: Transaction) -> int | None:
    """None on SQLite, which has only this machine's."""
    return tx.scalar(_NOW_MS) if tx.dialect.name == "postgresql" else None
