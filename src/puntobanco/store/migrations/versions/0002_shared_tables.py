"""Shared tables, and the stakes held at them."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    for table in ("players", "ledger"):
        held = sa.Column("held_cents", sa.BigInteger, nullable=False, server_default="0")
        op.add_column(table, held)
    with op.batch_alter_table("wagers") as wagers:
        wagers.alter_column("idempotency_key", nullable=True)
        wagers.alter_column("request_hash", nullable=True)
        wagers.add_column(sa.Column("revision", sa.Integer))
    op.create_table(
        "rooms",
        sa.Column("id", _ID, primary_key=True),
        sa.Column("address", sa.Text, nullable=False, unique=True),
        sa.Column("name", sa.Text, nullable=False, unique=True),
        sa.Column("table_id", sa.Text, nullable=False),
        sa.Column("host_id", _ID, sa.ForeignKey("players.id")),
        sa.Column("created_ms", sa.BigInteger, nullable=False),
        sa.Column("used_ms", sa.BigInteger, nullable=False),
        sa.Column("closed_ms", sa.BigInteger),
        sa.Column("version", sa.BigInteger, nullable=False),
        sa.Column("phase", sa.Text, nullable=False),
        sa.Column("deadline_ms", sa.BigInteger, index=True),
        sa.Column("shoe_number", sa.BigInteger, nullable=False),
        sa.Column("newest_coup_id", sa.BigInteger, nullable=False),
        sa.Index(None, "host_id", "used_ms"),
    )
    op.create_table(
        "shoes",
        sa.Column("id", _ID, sa.ForeignKey("seed_pairs.id"), primary_key=True, autoincrement=False),
        sa.Column("room_id", _ID, sa.ForeignKey("rooms.id"), nullable=False),
        sa.Column("number", sa.BigInteger, nullable=False),
        sa.Column("rules_hash", sa.Text, sa.ForeignKey("rules.hash"), nullable=False),
        sa.Column("contributions", sa.JSON, nullable=False),
        sa.Column("shown", sa.Text),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("spent", sa.Boolean, nullable=False),
        sa.Column("newest_coup_id", sa.BigInteger, nullable=False),
        sa.UniqueConstraint("room_id", "number"),
        sa.Index(None, "room_id", "newest_coup_id"),
    )
    op.create_table(
        "seats",
        sa.Column("room_id", _ID, sa.ForeignKey("rooms.id"), primary_key=True),
        sa.Column("player_id", _ID, sa.ForeignKey("players.id"), primary_key=True, index=True),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("seen_ms", sa.BigInteger, nullable=False),
        sa.Column("ready", sa.Boolean, nullable=False),
        sa.Column("bets", sa.JSON, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.UniqueConstraint("room_id", "number"),
    )
    op.create_table(
        "sittings",
        sa.Column("player_id", _ID, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("shoe_id", _ID, sa.ForeignKey("shoes.id"), primary_key=True, index=True),
        sa.Column("contribution", sa.Text),
        sa.Column("coups", sa.Integer, nullable=False),
        sa.Column("last_receipt", sa.Text),
    )
    op.create_table(
        "slips",
        sa.Column("player_id", _ID, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("shoe_id", _ID, sa.ForeignKey("shoes.id"), primary_key=True),
        sa.Column("place", sa.Integer, primary_key=True),
        sa.Column("revision", sa.Integer, primary_key=True),
        sa.Column("idempotency_key", sa.Text, nullable=False),
        sa.Column("request_hash", sa.Text, nullable=False),
        sa.Column("bets", sa.JSON, nullable=False),
        sa.UniqueConstraint("player_id", "idempotency_key"),
    )
