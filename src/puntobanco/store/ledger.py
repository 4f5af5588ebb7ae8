"""The ledger: the only way that a balance changes."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import sqlalchemy as sa

from puntobanco.store.database import Transaction
from puntobanco.store.schema import ledger, players


class Entry(NamedTuple):
    kind: Literal["welcome", "stake", "return", "top_up"]
    amount_cents: int
    """Negative for a stake."""
    coup_id: int | None = None


class Wallet(NamedTuple):
    """A player's figures after their newest entry."""

    entry_number: int = 0
    entered_ms: int = 0
    balance_cents: int = 0
    total_staked_cents: int = 0
    total_returned_cents: int = 0
    total_topped_up_cents: int = 0

    def after(self, entry: Entry, now_ms: int) -> "Wallet":
        amount = entry.amount_cents
        return Wallet(
            self.entry_number + 1,
            max(self.entered_ms, now_ms),  # in order, even if a clock steps back
            self.balance_cents + amount,
            self.total_staked_cents - (amount if entry.kind == "stake" else 0),
            self.total_returned_cents + (amount if entry.kind == "return" else 0),
            self.total_topped_up_cents + (amount if entry.kind == "top_up" else 0),
        )


_ADD_ENTRIES = ledger.insert()
_SAVE_WALLET = players.update().where(players.c.id == sa.bindparam("player_id"))


def post(
    tx: Transaction, player_id: int, wallet: Wallet, entries: Sequence[Entry], now_ms: int
) -> Wallet:
    """Append the entries to a locked player's ledger, and return the wallet that results."""
    rows = []
    for entry in entries:
        wallet = wallet.after(entry, now_ms)
        rows.append({"player_id": player_id} | entry._asdict() | wallet._asdict())
    tx.execute(_ADD_ENTRIES, rows)
    tx.execute(_SAVE_WALLET, {"player_id": player_id} | wallet._asdict())
    return wallet
