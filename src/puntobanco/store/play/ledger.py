"""The ledger: the only way that a balance changes."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

import sqlalchemy as sa

from puntobanco.store.db.database import Transaction
from puntobanco.store.db.prepared import Prepared
from puntobanco.store.schema import ledger, players


class Entry(NamedTuple):
    kind: Literal["welcome", "stake", "return", "top_up", "credit", "hold", "release"]
    amount_cents: int
    """Negative for a stake or a hold."""
    coup_id: int | None = None
    idempotency_key: str | None = None


class Posted(NamedTuple):
    """An entry as a statement shows it."""

    entry_number: int
    entered_ms: int
    kind: str
    amount_cents: int
    balance_cents: int
    coup_id: int | None
    held_cents: int


class Wallet(NamedTuple):
    """A player's figures after their newest entry."""

    entry_number: int = 0
    entered_ms: int = 0
    balance_cents: int = 0
    total_staked_cents: int = 0
    total_returned_cents: int = 0
    total_topped_up_cents: int = 0
    """With the operator's credits, so that they count against a top-up limit."""
    held_cents: int = 0
    """Taken from the balance for coups that shared tables have yet to deal."""

    def after(self, entry: Entry, now_ms: int) -> "Wallet":
        amount = entry.amount_cents
        return Wallet(
            self.entry_number + 1,
            max(self.entered_ms, now_ms),  # in order, even if a clock steps back
            self.balance_cents + amount,
            self.total_staked_cents - (amount if entry.kind == "stake" else 0),
            self.total_returned_cents + (amount if entry.kind == "return" else 0),
            self.total_topped_up_cents + (amount if entry.kind in ("top_up", "credit") else 0),
            self.held_cents - (amount if entry.kind in ("hold", "release") else 0),
        )


class Posting(NamedTuple):
    player_id: int
    wallet: Wallet
    entries: Sequence[Entry]


_ADD_ENTRIES = Prepared(ledger.insert())
_POSTED = sa.select(*ledger.c[Posted._fields]).where(ledger.c.player_id == sa.bindparam("player"))
_SAVE_WALLET = Prepared(players.update().where(players.c.id == sa.bindparam("player_id")))


def post(
    tx: Transaction, player_id: int, wallet: Wallet, entries: Sequence[Entry], now_ms: int
) -> Wallet:
    """Append the entries to a locked player's ledger, and return the wallet that results."""
    return post_all(tx, [Posting(player_id, wallet, entries)], now_ms)[0]


def post_all(
    tx: Transaction,
    postings: Sequence[Posting],
    now_ms: int,
    safeguards: Mapping[str, Any] | None = None,
) -> list[Wallet]:
    """Like `post`, for several players in two statements. The second also sets any safeguards."""
    rows, wallets, saved = [], [], []
    for player_id, wallet, entries in postings:
        for entry in entries:
            wallet = wallet.after(entry, now_ms)
            rows.append({"player_id": player_id} | entry._asdict() | wallet._asdict())
        wallets.append(wallet)
        saved.append({"player_id": player_id, **wallet._asdict(), **(safeguards or {})})
    _ADD_ENTRIES.run(tx, *rows)
    _SAVE_WALLET.run(tx, *saved)
    return wallets


def by_key(tx: Transaction, player_id: int, key: str) -> Posted | None:
    row = tx.execute(_POSTED.where(ledger.c.idempotency_key == key), {"player": player_id}).first()
    return None if row is None else Posted(*row)


def newest(tx: Transaction, player_id: int, limit: int, before: int) -> list[Posted]:
    number = ledger.c.entry_number
    query = _POSTED.where(number < before).order_by(number.desc()).limit(limit)
    return [Posted(*row) for row in tx.execute(query, {"player": player_id})]
