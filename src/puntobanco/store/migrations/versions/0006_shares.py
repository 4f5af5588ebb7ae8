"""Shares: the seals on a room's present coup, and each coup's closed list and draw."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "seals",
        sa.Column("room_id", _ID, sa.ForeignKey("rooms.id"), primary_key=True),
        sa.Column("player_id", _ID, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("seal", sa.Text, nullable=False),
        sa.Column("share", sa.Text),
    )
    op.create_table(
        "closed_lists",
        sa.Column("shoe_id", _ID, sa.ForeignKey("shoes.id"), primary_key=True),
        sa.Column("place", sa.Integer, primary_key=True),
        sa.Column("seats", sa.JSON, nullable=False),
        sa.Column("hash", sa.Text, nullable=False),
        sa.Column("signature", sa.Text, nullable=False),
    )
    op.create_table(
        "draws",
        sa.Column("shoe_id", _ID, sa.ForeignKey("shoes.id"), primary_key=True),
        sa.Column("place", sa.Integer, primary_key=True),
        sa.Column("mix", sa.Text),
        sa.Column("cards", sa.Text, nullable=False),
        sa.Column("signature", sa.Text, nullable=False),
        sa.Column("shares", sa.JSON, nullable=False),
        sa.Column("results", sa.JSON, nullable=False),
    )
