"""Players, seeds, coups, wagers, roads and the ledger."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
_KEYED = sa.text("idempotency_key IS NOT NULL")


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", _ID, primary_key=True),
        sa.Column("public_id", sa.Text, nullable=False, unique=True),
        sa.Column("created_ms", sa.BigInteger, nullable=False),
        sa.Column("name", sa.Text),
        sa.Column("closed_ms", sa.BigInteger),
        sa.Column("pair_number", sa.BigInteger, nullable=False),
        sa.Column("entry_number", sa.BigInteger, nullable=False),
        sa.Column("entered_ms", sa.BigInteger, nullable=False),
        sa.Column("balance_cents", sa.BigInteger, nullable=False),
        sa.Column("total_staked_cents", sa.BigInteger, nullable=False),
        sa.Column("total_returned_cents", sa.BigInteger, nullable=False),
        sa.Column("total_topped_up_cents", sa.BigInteger, nullable=False),
        sa.Column("limits", sa.JSON, nullable=False),
        sa.Column("check_minutes", sa.Integer, nullable=False),
        sa.Column("check_due_ms", sa.BigInteger),
        sa.Column("session_started_ms", sa.BigInteger),
        sa.Column("last_bet_ms", sa.BigInteger),
        sa.Column("staked_before_session_cents", sa.BigInteger, nullable=False),
        sa.Column("returned_before_session_cents", sa.BigInteger, nullable=False),
        sa.Column("break_until_ms", sa.BigInteger, nullable=False),
        sa.Column("excluded_until_ms", sa.BigInteger, nullable=False),
        sa.Column("suspended", sa.Boolean, nullable=False),
        sa.CheckConstraint("balance_cents >= 0", name="no_overdraft"),
    )
    op.create_table(
        "tokens",
        sa.Column("hash", sa.Text, primary_key=True),
        sa.Column("player_id", _ID, sa.ForeignKey("players.id"), nullable=False, index=True),
        sa.Column("renewed_ms", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "accounts",
        sa.Column("name_key", sa.Text, primary_key=True),
        sa.Column("player_id", _ID, sa.ForeignKey("players.id"), unique=True),
        sa.Column("password_hash", sa.Text),
        sa.Column("reserved_until_ms", sa.BigInteger),
    )
    op.create_table(
        "attempts",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("clear_ms", sa.BigInteger, nullable=False, index=True),
    )
    op.create_table(
        "rules",
        sa.Column("hash", sa.Text, primary_key=True),
        sa.Column("table_id", sa.Text, nullable=False),
        sa.Column("document", sa.Text, nullable=False),
    )
    op.create_table(
        "seed_pairs",
        sa.Column("id", _ID, primary_key=True),
        sa.Column("player_id", _ID, sa.ForeignKey("players.id")),
        sa.Column("number", sa.BigInteger, nullable=False),
        sa.Column("server_seed", sa.Text, nullable=False),
        sa.Column("commitment", sa.Text, nullable=False, unique=True),
        sa.Column("client_seed", sa.Text),
        sa.Column("next_nonce", sa.BigInteger, nullable=False),
        sa.Column("last_receipt", sa.Text),
        sa.Column("committed_ms", sa.BigInteger, nullable=False),
        sa.Column("activated_ms", sa.BigInteger),
        sa.Column("revealed_ms", sa.BigInteger),
        sa.UniqueConstraint("player_id", "number"),
    )
    op.create_table(
        "coups",
        sa.Column("id", _ID, primary_key=True),
        sa.Column("seed_pair_id", _ID, sa.ForeignKey("seed_pairs.id"), nullable=False),
        sa.Column("nonce", sa.BigInteger, nullable=False),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("rules_hash", sa.Text, sa.ForeignKey("rules.hash"), nullable=False),
        sa.Column("cards", sa.Text, nullable=False),
        sa.Column("winner", sa.Text, nullable=False),
        sa.Column("dealt_ms", sa.BigInteger, nullable=False),
        sa.UniqueConstraint("seed_pair_id", "nonce", "place"),
    )
    op.create_table(
        "wagers",
        sa.Column("player_id", _ID, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("coup_id", _ID, sa.ForeignKey("coups.id"), primary_key=True),
        sa.Column("table_id", sa.Text, nullable=False),
        sa.Column("number", sa.BigInteger, nullable=False),
        sa.Column("idempotency_key", sa.Text, nullable=False),
        sa.Column("request_hash", sa.Text, nullable=False),
        sa.Column("bets", sa.JSON, nullable=False),
        sa.Column("staked_cents", sa.BigInteger, nullable=False),
        sa.Column("returned_cents", sa.BigInteger, nullable=False),
        sa.Column("balance_cents", sa.BigInteger, nullable=False),
        sa.Column("previous_receipt", sa.Text),
        sa.Column("signature", sa.Text, nullable=False),
        sa.UniqueConstraint("player_id", "idempotency_key"),
        sa.Index(None, "player_id", "table_id", "coup_id"),
    )
    op.create_table(
        "road_checkpoints",
        sa.Column("player_id", _ID, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("coup_id", _ID, sa.ForeignKey("coups.id"), primary_key=True),
        sa.Column("state", sa.JSON, nullable=False),
    )
    op.create_table(
        "ledger",
        sa.Column("player_id", _ID, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("entry_number", sa.BigInteger, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("amount_cents", sa.BigInteger, nullable=False),
        sa.Column("idempotency_key", sa.Text),
        sa.Column("coup_id", _ID, sa.ForeignKey("coups.id")),
        sa.Column("entered_ms", sa.BigInteger, nullable=False),
        sa.Column("balance_cents", sa.BigInteger, nullable=False),
        sa.Column("total_staked_cents", sa.BigInteger, nullable=False),
        sa.Column("total_returned_cents", sa.BigInteger, nullable=False),
        sa.Column("total_topped_up_cents", sa.BigInteger, nullable=False),
        sa.CheckConstraint("balance_cents >= 0", name="no_overdraft"),
        sa.Index(None, "player_id", "entered_ms", "entry_number"),
        sa.Index(
            None,
            "player_id",
            "idempotency_key",
            unique=True,
            sqlite_where=_KEYED,
            postgresql_where=_KEYED,
        ),
    )
    op.create_table(
        "changes",
        sa.Column("id", _ID, primary_key=True),
        sa.Column("made_ms", sa.BigInteger, nullable=False),
        sa.Column("operator", sa.Text, nullable=False),
        sa.Column("action", sa.Text, nullable=False),
        sa.Column("player_id", _ID, sa.ForeignKey("players.id"), nullable=False),
        sa.Column("amount_cents", sa.BigInteger),
        sa.Index(None, "player_id", "id"),
    )
    op.create_table(
        "identity",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("house_id", sa.Text, nullable=False),
        sa.Column("signing_key", sa.Text, nullable=False),
        sa.CheckConstraint("id = 1", name="one_row"),
    )
