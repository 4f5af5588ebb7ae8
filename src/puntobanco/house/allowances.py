"""Holding a player to their money limits over a rolling day, week and month."""

from collections.abc import Iterable
from functools import partial
from math import inf
from typing import NamedTuple

from puntobanco.formats.times import format_time
from puntobanco.game.money import format_cents
from puntobanco.house.durations import in_words
from puntobanco.house.errors import BarredError
from puntobanco.house.limits import PERIODS_MS, Measure
from puntobanco.house.visit import UnexplainedError, Visit
from puntobanco.store import totals

_NAMES = {"top_up": "top-up", "loss": "loss", "wager": "wager"}


class Allowance(NamedTuple):
    measure: Measure
    period: str
    limit_cents: int
    used_cents: int
    """Within the period. A loss is negative while the player is ahead."""

    @property
    def left_cents(self) -> int:
        return max(0, self.limit_cents - self.used_cents)


def allowances(visit: Visit, measures: Iterable[Measure]) -> list[Allowance]:
    """Each limit that the player has set on these measures, and how much of it is used."""
    player = visit.player
    in_force = [
        (measure, period, limit["amount"])
        for measure in measures
        for period in PERIODS_MS
        if (limit := player.safeguards.limits.get(f"{measure}/{period}"))
    ]
    if not in_force:
        return []
    starts = [visit.now_ms - length for length in PERIODS_MS.values()]
    then = dict(zip(PERIODS_MS, totals.wallets_at(visit.tx, player.id, starts), strict=True))
    return [
        Allowance(
            measure,
            period,
            limit_cents,
            totals.measured(measure, player.wallet) - totals.measured(measure, then[period]),
        )
        for measure, period, limit_cents in in_force
    ]


def check(visit: Visit, measures: Iterable[Measure], cents: int) -> None:
    """Refuse an amount that would pass a limit on any of these measures."""
    if broken := [each for each in allowances(visit, measures) if cents > each.left_cents]:
        raise UnexplainedError(partial(_explain, broken=broken, cents=cents))


def _explain(visit: Visit, broken: list[Allowance], cents: int) -> BarredError:
    """Name the limit that frees up last. Finding when can mean reading a month of entries."""
    frees = {allowance: _frees_ms(visit, allowance, cents) for allowance in broken}
    allowance = max(frees, key=lambda each: frees[each] or inf)
    frees_ms = frees[allowance]
    what = "top-up" if allowance.measure == "top_up" else "bet"
    outlook = (
        f"Enough for this {what} frees up in {in_words(max(1, frees_ms - visit.now_ms))}."
        if frees_ms
        else f"This {what} is more than the limit itself."
    )
    return BarredError(
        f"{allowance.measure}_limit",
        f"Your {_NAMES[allowance.measure]} limit of {format_cents(allowance.limit_cents)} a "
        f"{allowance.period} has {format_cents(allowance.left_cents)} left. {outlook}",
        period=allowance.period,
        limit_cents=allowance.limit_cents,
        left_cents=allowance.left_cents,
        frees_at=format_time(frees_ms) if frees_ms else None,
    )


def _frees_ms(visit: Visit, allowance: Allowance, cents: int) -> int | None:
    """When enough will have left the period for this amount to fit, if nothing else is spent."""
    length = PERIODS_MS[allowance.period]
    total = totals.measured(allowance.measure, visit.player.wallet)
    must_leave = total + cents - allowance.limit_cents
    left_ms = totals.first_reached(
        visit.tx, visit.player.id, allowance.measure, must_leave, after_ms=visit.now_ms - length
    )
    return None if left_ms is None else left_ms + length
