"""Breaks and self-exclusion. Both start at once, and nothing shortens either."""

from puntobanco.formats.times import add_months
from puntobanco.game.errors import InputError
from puntobanco.house import barring
from puntobanco.house.durations import HOUR_MS
from puntobanco.house.visit import Visit

BREAK_HOURS = range(24, 6 * 7 * 24 + 1)
EXCLUSION_MONTHS = range(6, 100 * 12 + 1)


def take_break(visit: Visit, hours: int) -> int:
    """Returns when the break ends, which is later than asked if a longer one is running."""
    if hours not in BREAK_HOURS:
        raise InputError("bad_break", "A break is from 24 hours to 6 weeks (1,008 hours).")
    until_ms = max(visit.player.safeguards.break_until_ms, visit.now_ms + hours * HOUR_MS)
    barring.impose(visit, break_until_ms=until_ms)
    return until_ms


def exclude(visit: Visit, months: int) -> int:
    if months not in EXCLUSION_MONTHS:
        raise InputError("bad_exclusion", "A self-exclusion is from 6 months to 100 years.")
    until_ms = max(visit.player.safeguards.excluded_until_ms, add_months(visit.now_ms, months))
    barring.impose(visit, excluded_until_ms=until_ms)
    return until_ms
