"""Setting limits: a tighter one holds at once, a looser one waits a day and a second yes."""

from typing import NamedTuple, get_args

from puntobanco.game.errors import InputError
from puntobanco.house import barring
from puntobanco.house.durations import DAY_MS, in_words
from puntobanco.house.errors import ConflictError
from puntobanco.house.visit import Visit
from puntobanco.store.totals import Measure

__all__ = ["Measure"]

MEASURES: tuple[Measure, ...] = get_args(Measure)
PERIODS_MS = {"day": DAY_MS, "week": 7 * DAY_MS, "month": 30 * DAY_MS}
SESSION = "session"
"""The name of the limit on session time, in minutes. The others are `measure/period`, in cents."""

COOLING_OFF_MS = DAY_MS
MAX_LIMIT_CENTS = 10**11
MAX_SESSION_MINUTES = 24 * 60


class Limit(NamedTuple):
    amount: int | None = None
    """None is no limit."""
    pending_amount: int | None = None
    confirmable_ms: int | None = None
    """When the pending change can be confirmed. None if there is none."""


def limit(visit: Visit, name: str) -> Limit:
    return Limit(**visit.player.safeguards.limits.get(name, {}))


def set_limit(visit: Visit, name: str, amount: int | None) -> Limit:
    _check_amount(name, amount)
    old = limit(visit, name)
    if old.amount is None or (amount is not None and amount <= old.amount):
        return _save(visit, name, Limit(amount))
    barring.check_not_barred(visit)
    confirmable_ms = visit.now_ms + COOLING_OFF_MS
    if old.confirmable_ms is not None and amount == old.pending_amount:
        # Asking again never lengthens the wait, and cuts it to a day if the time has gone back.
        confirmable_ms = min(confirmable_ms, old.confirmable_ms)
    return _save(visit, name, Limit(old.amount, amount, confirmable_ms))


def confirm(visit: Visit, name: str) -> Limit:
    barring.check_not_barred(visit)
    old = limit(visit, name)
    if old.confirmable_ms is None:
        raise ConflictError("nothing_pending", "No change to this limit is waiting.")
    if visit.now_ms < old.confirmable_ms:
        wait = in_words(old.confirmable_ms - visit.now_ms)
        raise ConflictError("cooling_off", f"You can confirm this change in {wait}.")
    return _save(visit, name, Limit(old.pending_amount))


def _save(visit: Visit, name: str, new: Limit) -> Limit:
    limits = visit.player.safeguards.limits | {name: new._asdict()}
    if new.amount is None:
        del limits[name]
    visit.change_safeguards(limits=limits)
    return new


def _check_amount(name: str, amount: int | None) -> None:
    if amount is None:
        return
    if name == SESSION and not 1 <= amount <= MAX_SESSION_MINUTES:
        raise InputError("bad_limit", f"A session limit is 1 to {MAX_SESSION_MINUTES:,} minutes.")
    if not 0 <= amount <= MAX_LIMIT_CENTS:
        raise InputError("bad_limit", f"A limit is from $0 to ${MAX_LIMIT_CENTS // 100:,}.")
