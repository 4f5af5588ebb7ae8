"""The mark on a backup, and the record of restores and of the seeds that they retired."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("identity", sa.Column("backup_ms", sa.BigInteger))
    op.create_table(
        "restores",
        sa.Column("first_number", _ID, primary_key=True, autoincrement=False),
        sa.Column("backup_ms", sa.BigInteger, nullable=False),
        sa.Column("restored_ms", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "retirements",
        sa.Column("id", _ID, sa.ForeignKey("seed_pairs.id"), primary_key=True, autoincrement=False),
        sa.Column("restore", _ID, sa.ForeignKey("restores.first_number"), nullable=False),
    )
