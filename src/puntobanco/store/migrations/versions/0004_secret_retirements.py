"""A retired seed can stay secret, and a house knows where and how far it was served."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column(
        "identity", sa.Column("commits", sa.BigInteger, nullable=False, server_default="0")
    )
    op.add_column("identity", sa.Column("home", sa.Text))
    # In plain SQL, as Alembic would build the whole table again to give it a reference.
    op.execute(
        "ALTER TABLE seed_pairs ADD COLUMN retired_by BIGINT "
        "CONSTRAINT fk_seed_pairs_retired_by REFERENCES restores (first_number)"
    )
    op.execute(
        "UPDATE seed_pairs "
        "SET retired_by = (SELECT restore FROM retirements WHERE id = seed_pairs.id) "
        "WHERE id IN (SELECT id FROM retirements)"
    )
    op.drop_table("retirements")
    secret = sa.text("retired_by IS NOT NULL AND revealed_ms IS NULL")
    op.create_index(
        "ix_seed_pairs_kept_secret",
        "seed_pairs",
        ["retired_by"],
        sqlite_where=secret,
        postgresql_where=secret,
    )
