"""How the house's time stands to the clock, and where a ledger's dates were set back."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "clock",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("offset_ms", sa.BigInteger, nullable=False),
        sa.Column("offset_since_ms", sa.BigInteger, nullable=False),
        sa.Column("gap_ms", sa.BigInteger, nullable=False),
        sa.Column("gap_since_ms", sa.BigInteger, nullable=False),
        sa.CheckConstraint("id = 1", name="one_row"),
    )
    for name in ("redated_entry", "redated_ms"):
        op.add_column("players", sa.Column(name, sa.BigInteger, nullable=False, server_default="0"))
