"""Seeds, coups, wagers and the ledger."""

import sqlalchemy as sa

from puntobanco.store.schema.base import ID, metadata

_KEYED = sa.text("idempotency_key IS NOT NULL")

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
    sa.Column("id", ID, primary_key=True),
    # Null for a shared table's shoe, whose `next_nonce` counts its coups.
    sa.Column("player_id", ID, sa.ForeignKey("players.id")),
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
    # The restore in whose backup it was secret. It deals no more, whether or not it is revealed.
    sa.Column("retired_by", sa.BigInteger, sa.ForeignKey("restores.first_number")),
    sa.UniqueConstraint("player_id", "number"),
)

KEPT_SECRET = seed_pairs.c.retired_by.is_not(None) & seed_pairs.c.revealed_ms.is_(None)
sa.Index(
    "ix_seed_pairs_kept_secret",
    seed_pairs.c.retired_by,
    sqlite_where=KEPT_SECRET,
    postgresql_where=KEPT_SECRET,
)

coups = sa.Table(
    "coups",
    metadata,
    sa.Column("id", ID, primary_key=True),
    sa.Column("seed_pair_id", ID, sa.ForeignKey("seed_pairs.id"), nullable=False),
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
    sa.Column("player_id", ID, sa.ForeignKey("players.id"), primary_key=True),
    sa.Column("coup_id", ID, sa.ForeignKey("coups.id"), primary_key=True),
    sa.Column("table_id", sa.Text, nullable=False),
    # Counts the player's wagers at the table, from 1.
    sa.Column("number", sa.BigInteger, nullable=False),
    # A solo deal has its request, and a wager at a shared table the revision of its slip.
    sa.Column("idempotency_key", sa.Text),
    sa.Column("request_hash", sa.Text),
    sa.Column("revision", sa.Integer),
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
    sa.Column("player_id", ID, sa.ForeignKey("players.id"), primary_key=True),
    sa.Column("table_id", sa.Text, primary_key=True),
    sa.Column("coup_id", ID, sa.ForeignKey("coups.id"), primary_key=True),
    sa.Column("state", sa.JSON, nullable=False),
)

ledger = sa.Table(
    "ledger",
    metadata,
    sa.Column("player_id", ID, sa.ForeignKey("players.id"), primary_key=True),
    sa.Column("entry_number", sa.BigInteger, primary_key=True),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("amount_cents", sa.BigInteger, nullable=False),
    sa.Column("idempotency_key", sa.Text),
    sa.Column("coup_id", ID, sa.ForeignKey("coups.id")),
    sa.Column("entered_ms", sa.BigInteger, nullable=False),
    # The figures after this entry, so that any period's totals are two look-ups and not a sum.
    sa.Column("balance_cents", sa.BigInteger, nullable=False),
    sa.Column("total_staked_cents", sa.BigInteger, nullable=False),
    sa.Column("total_returned_cents", sa.BigInteger, nullable=False),
    sa.Column("total_topped_up_cents", sa.BigInteger, nullable=False),
    sa.Column("held_cents", sa.BigInteger, nullable=False, server_default="0"),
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
