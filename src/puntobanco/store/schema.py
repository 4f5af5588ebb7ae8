"""The tables as they stand after the newest migration.

Times are milliseconds since 1970 in UTC. `guards` adds the triggers that keep records
from being rewritten.
"""

import sqlalchemy as sa

metadata = sa.MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "ck": "ck_%(table_name)s_%(constraint_name)s",
    }
)

# SQLite numbers rows by itself only for a column typed exactly INTEGER.
_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
_KEYED = sa.text("idempotency_key IS NOT NULL")

players = sa.Table(
    "players",
    metadata,
    sa.Column("id", _ID, primary_key=True),
    sa.Column("public_id", sa.Text, nullable=False, unique=True),
    sa.Column("created_ms", sa.BigInteger, nullable=False),
    sa.Column("name", sa.Text),
    sa.Column("closed_ms", sa.BigInteger),
    # The number of the active seed pair: 0 before the first. The one after it is always committed.
    sa.Column("pair_number", sa.BigInteger, nullable=False),
    # The newest ledger entry's number and figures, here so that one locked row has them.
    sa.Column("entry_number", sa.BigInteger, nullable=False),
    sa.Column("entered_ms", sa.BigInteger, nullable=False),
    sa.Column("balance_cents", sa.BigInteger, nullable=False),
    sa.Column("total_staked_cents", sa.BigInteger, nullable=False),
    sa.Column("total_returned_cents", sa.BigInteger, nullable=False),
    sa.Column("total_topped_up_cents", sa.BigInteger, nullable=False),
    # See `safeguards`.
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

tokens = sa.Table(
    "tokens",
    metadata,
    sa.Column("hash", sa.Text, primary_key=True),
    sa.Column("player_id", _ID, sa.ForeignKey("players.id"), nullable=False, index=True),
    sa.Column("renewed_ms", sa.BigInteger, nullable=False),
)

accounts = sa.Table(
    "accounts",
    metadata,
    sa.Column("name_key", sa.Text, primary_key=True),
    # Both are null while the name of a closed account is reserved.
    sa.Column("player_id", _ID, sa.ForeignKey("players.id"), unique=True),
    sa.Column("password_hash", sa.Text),
    sa.Column("reserved_until_ms", sa.BigInteger),
)

attempts = sa.Table(
    "attempts",
    metadata,
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("clear_ms", sa.BigInteger, nullable=False, index=True),
)

rules = sa.Table(
    "rules",
    metadata,
    sa.Column("hash", sa.Text, primary_key=True),
    sa.Column("table_id", sa.Text, nullable=False),
    sa.Column("document", sa.Text, nullable=False),
)

seed_pairs = sa.Table(
    "seed_pairs",
    metadata,
    sa.Column("id", _ID, primary_key=True),
    # Null is kept for a shoe that belongs to a table rather than to a player.
    sa.Column("player_id", _ID, sa.ForeignKey("players.id")),
    sa.Column("number", sa.BigInteger, nullable=False),
    sa.Column("server_seed", sa.Text, nullable=False),
    sa.Column("commitment", sa.Text, nullable=False, unique=True),
    sa.Column("client_seed", sa.Text),
    sa.Column("next_nonce", sa.BigInteger, nullable=False),
    # The hash of the newest receipt, which the next one names.
    sa.Column("last_receipt", sa.Text),
    sa.Column("committed_ms", sa.BigInteger, nullable=False),
    sa.Column("activated_ms", sa.BigInteger),
    sa.Column("revealed_ms", sa.BigInteger),
    sa.UniqueConstraint("player_id", "number"),
)

coups = sa.Table(
    "coups",
    metadata,
    sa.Column("id", _ID, primary_key=True),
    sa.Column("seed_pair_id", _ID, sa.ForeignKey("seed_pairs.id"), nullable=False),
    sa.Column("nonce", sa.BigInteger, nullable=False),
    # Where in the shuffled shoe the coup's first card lay.
    sa.Column("place", sa.Integer, nullable=False),
    sa.Column("rules_hash", sa.Text, sa.ForeignKey("rules.hash"), nullable=False),
    sa.Column("cards", sa.Text, nullable=False),
    sa.Column("winner", sa.Text, nullable=False),
    sa.Column("dealt_ms", sa.BigInteger, nullable=False),
    sa.UniqueConstraint("seed_pair_id", "nonce", "place"),
)

wagers = sa.Table(
    "wagers",
    metadata,
    sa.Column("player_id", _ID, sa.ForeignKey("players.id"), primary_key=True),
    sa.Column("coup_id", _ID, sa.ForeignKey("coups.id"), primary_key=True),
    sa.Column("table_id", sa.Text, nullable=False),
    # Counts the player's wagers at the table, from 1.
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

# The state of a player's roads at a table after one of their coups there.
road_checkpoints = sa.Table(
    "road_checkpoints",
    metadata,
    sa.Column("player_id", _ID, sa.ForeignKey("players.id"), primary_key=True),
    sa.Column("table_id", sa.Text, primary_key=True),
    sa.Column("coup_id", _ID, sa.ForeignKey("coups.id"), primary_key=True),
    sa.Column("state", sa.JSON, nullable=False),
)

ledger = sa.Table(
    "ledger",
    metadata,
    sa.Column("player_id", _ID, sa.ForeignKey("players.id"), primary_key=True),
    sa.Column("entry_number", sa.BigInteger, primary_key=True),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("amount_cents", sa.BigInteger, nullable=False),
    sa.Column("idempotency_key", sa.Text),
    sa.Column("coup_id", _ID, sa.ForeignKey("coups.id")),
    sa.Column("entered_ms", sa.BigInteger, nullable=False),
    # The figures after this entry, so that any period's totals are two look-ups and not a sum.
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

# What operators have done to players.
changes = sa.Table(
    "changes",
    metadata,
    sa.Column("id", _ID, primary_key=True),
    sa.Column("made_ms", sa.BigInteger, nullable=False),
    sa.Column("operator", sa.Text, nullable=False),
    sa.Column("action", sa.Text, nullable=False),
    sa.Column("player_id", _ID, sa.ForeignKey("players.id"), nullable=False),
    sa.Column("amount_cents", sa.BigInteger),
    sa.Index(None, "player_id", "id"),
)

identity = sa.Table(
    "identity",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("house_id", sa.Text, nullable=False),
    sa.Column("signing_key", sa.Text, nullable=False),
    sa.CheckConstraint("id = 1", name="one_row"),
)
