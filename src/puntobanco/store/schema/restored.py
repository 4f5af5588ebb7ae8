"""Restores from a backup."""

import sqlalchemy as sa

from puntobanco.store.schema.base import ID, metadata

restores = sa.Table(
    "restores",
    metadata,
    # Pairs and shoes go on from this number. It rises from one restore to the next.
    sa.Column("first_number", ID, primary_key=True, autoincrement=False),
    sa.Column("backup_ms", sa.BigInteger, nullable=False),
    sa.Column("restored_ms", sa.BigInteger, nullable=False),
)
