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

# The seed pairs and shoes that were still secret in a backup, and were revealed by its restore.
retirements = sa.Table(
    "retirements",
    metadata,
    sa.Column("id", ID, sa.ForeignKey("seed_pairs.id"), primary_key=True, autoincrement=False),
    sa.Column("restore", ID, sa.ForeignKey("restores.first_number"), nullable=False),
)
