"""The least work that shows the database to be readable, and writable."""

import sqlalchemy as sa

from puntobanco.store.db.database import Transaction


def try_reading(tx: Transaction) -> None:
    tx.execute(sa.text("SELECT version_num FROM alembic_version")).one()


def try_writing(tx: Transaction) -> None:
    """It changes nothing, and yet has to reach the disk."""
    tx.execute(sa.text("UPDATE alembic_version SET version_num = version_num"))
