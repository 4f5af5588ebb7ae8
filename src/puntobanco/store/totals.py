"""A player's running totals at past moments, which turn any rolling limit into a subtraction."""

from collections.abc import Sequence
from functools import cache
from typing import Any, Literal

import sqlalchemy as sa

from puntobanco.store.database import Transaction
from puntobanco.store.ledger import Wallet
from puntobanco.store.schema import ledger

Measure = Literal["top_up", "loss", "wager"]


def measured(measure: Measure, totals: Any) -> Any:
    """The running total of a measure, from a `Wallet` or from the ledger's columns."""
    if measure == "top_up":
        return totals.total_topped_up_cents
    if measure == "wager":
        return totals.total_staked_cents
    # A stake counts as lost from the moment it is taken, until its return is entered.
    return totals.total_staked_cents - totals.total_returned_cents


def wallets_at(tx: Transaction, player_id: int, moments_ms: Sequence[int]) -> list[Wallet]:
    """The wallet as it stood at each moment, in one query of one index look-up for each."""
    moments = {f"moment_{index}": moment for index, moment in enumerate(moments_ms)}
    wallets = [Wallet()] * len(moments)
    for index, *wallet in tx.execute(_wallets_at(len(moments)), {"player_id": player_id} | moments):
        wallets[index] = Wallet(*wallet)
    return wallets


def first_reached(
    tx: Transaction, player_id: int, measure: Measure, cents: int, after_ms: int
) -> int | None:
    """The first moment after `after_ms` that ended with the measure at or above `cents`."""
    following = ledger.alias()
    same_moment = sa.exists().where(
        following.c.player_id == player_id,
        following.c.entry_number == ledger.c.entry_number + 1,
        following.c.entered_ms == ledger.c.entered_ms,
    )
    moment: int | None = tx.scalar(
        sa.select(ledger.c.entered_ms)
        .where(ledger.c.player_id == player_id, ledger.c.entered_ms > after_ms)
        .where(measured(measure, ledger.c) >= cents, ~same_moment)
        .order_by(ledger.c.entered_ms)
        .limit(1)
    )
    return moment


@cache
def _wallets_at(count: int) -> sa.Executable:
    def newest(index: int) -> sa.Subquery:
        return (
            sa.select(sa.literal_column(str(index)).label("moment"), *ledger.c[Wallet._fields])
            .where(ledger.c.player_id == sa.bindparam("player_id"))
            .where(ledger.c.entered_ms <= sa.bindparam(f"moment_{index}"))
            .order_by(ledger.c.entered_ms.desc(), ledger.c.entry_number.desc())
            .limit(1)
            .subquery()
        )

    return sa.union_all(*(sa.select(newest(index)) for index in range(count)))
