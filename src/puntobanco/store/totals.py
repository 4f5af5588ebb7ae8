"""A player's running totals at past moments, which turn any rolling limit into a subtraction."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import isqrt
from typing import Any, Literal

import sqlalchemy as sa

from puntobanco.store.database import Transaction
from puntobanco.store.ledger import Wallet
from puntobanco.store.prepared import Prepared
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
    for index, *wallet in _wallets_at(len(moments)).all(tx, {"player_id": player_id} | moments):
        wallets[index] = Wallet(*wallet)
    return wallets


def first_reached(
    tx: Transaction, player_id: int, measure: Measure, cents: int, after: Wallet, through: Wallet
) -> int | None:
    """The first moment between two wallets that ended with the measure at or above `cents`.

    A loss falls as well as rises, so it can't be bisected. The entries are cut into stretches
    instead, and only those are read in which it could have got so high.
    """
    first, last = after.entry_number, through.entry_number
    stride = isqrt(last - first) + 1
    cuts = tx.execute(
        sa.select(*ledger.c[Wallet._fields])
        .where(ledger.c.player_id == player_id)
        .where(ledger.c.entry_number.in_(range(first + stride, last, stride)))
        .order_by(ledger.c.entry_number)
    )
    for start, end in pairwise([after, *map(Wallet._make, cuts), through]):
        nothing_won = end._replace(total_returned_cents=start.total_returned_cents)
        if measured(measure, nothing_won) < cents:
            continue
        stretch = {"after": start.entry_number, "through": end.entry_number}
        values = {"player_id": player_id, "cents": cents, "last": last} | stretch
        moment: int | None = tx.scalar(_first_reached(measure), values)
        if moment is not None:
            return moment
    return None


@cache
def _first_reached(measure: Measure) -> sa.Executable:
    following = ledger.alias()
    next_ms = sa.select(following.c.entered_ms).where(
        following.c.player_id == ledger.c.player_id,
        following.c.entry_number == ledger.c.entry_number + 1,
        following.c.entry_number <= sa.bindparam("last"),
    )
    return (
        sa.select(ledger.c.entered_ms)
        .where(ledger.c.player_id == sa.bindparam("player_id"))
        .where(ledger.c.entry_number > sa.bindparam("after"))
        .where(ledger.c.entry_number <= sa.bindparam("through"))
        .where(measured(measure, ledger.c) >= sa.bindparam("cents"))
        .where(ledger.c.entered_ms.is_distinct_from(next_ms.scalar_subquery()))
        .order_by(ledger.c.entry_number)
        .limit(1)
    )


@cache
def _wallets_at(count: int) -> Prepared:
    def newest(index: int) -> sa.Subquery:
        return (
            sa.select(sa.literal_column(str(index)).label("moment"), *ledger.c[Wallet._fields])
            .where(ledger.c.player_id == sa.bindparam("player_id"))
            .where(ledger.c.entered_ms <= sa.bindparam(f"moment_{index}"))
            .order_by(ledger.c.entered_ms.desc(), ledger.c.entry_number.desc())
            .limit(1)
            .subquery()
        )

    return Prepared(sa.union_all(*(sa.select(newest(index)) for index in range(count))))
