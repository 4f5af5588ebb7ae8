"""Which jumps of the clock the house takes, and what it then does about the times it has stored.

A jump that a running server sees is no time passing, so the house keeps its own time until the
clock is corrected or has stood for a day. What the clock did while no server ran can't be known,
so a start takes its word, and for a day afterwards takes a jump that undoes it.
"""

from puntobanco.house.clock.durations import DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS
from puntobanco.store import clock, redating
from puntobanco.store.clock import Setting
from puntobanco.store.db.database import Transaction

DRIFT_MS = 5 * SECOND_MS
"""A smaller change is no jump, and is followed."""
DOUBT_MS = DAY_MS
_LEAST_GAP_MS = 10 * MINUTE_MS
_MOST_LENGTHENING_MS = 42 * DAY_MS
"""Or a wrong year that was left for a day would make a break last for years."""
_LEDGER_AHEAD_MS = 2 * HOUR_MS
"""A ledger that is less far ahead waits for the time, which holds its limits that much longer."""


def as_found(tx: Transaction, old: Setting, clock_ms: int) -> tuple[Setting, int]:
    """Without its offset if the clock has been corrected unseen, and with the gap to now."""
    left_off_ms = max(clock.newest_record_ms(tx) or 0, old.offset_since_ms, old.gap_since_ms)
    gap_ms = clock_ms - left_off_ms if left_off_ms else 0
    if abs(gap_ms + old.offset_ms) < abs(gap_ms):
        return old, gap_ms + old.offset_ms
    return old._replace(offset_ms=0, offset_since_ms=0), gap_ms


def at_start(tx: Transaction, old: Setting, clock_ms: int) -> Setting:
    new, gap_ms = as_found(tx, old, clock_ms)
    now_ms = clock_ms + new.offset_ms
    if not new.offset_ms and _undoes_gap(old, gap_ms):
        return _corrected(tx, old, now_ms)
    in_doubt_ms = abs(old.gap_ms) if now_ms < old.gap_since_ms + DOUBT_MS else 0
    is_widest = abs(gap_ms) > max(in_doubt_ms, _LEAST_GAP_MS)
    return new._replace(gap_ms=gap_ms, gap_since_ms=now_ms) if is_widest else new


def at_jump(tx: Transaction, old: Setting, clock_ms: int, jump_ms: int) -> Setting:
    offset_ms = old.offset_ms - jump_ms
    if abs(offset_ms) <= DRIFT_MS:
        return old._replace(offset_ms=0, offset_since_ms=0)
    if _undoes_gap(old, -offset_ms):
        return _corrected(tx, old, clock_ms)
    # A clock that jumps again and again by a little must still be believed in the end.
    is_new = abs(jump_ms) > abs(old.offset_ms)
    since_ms = clock_ms + offset_ms if is_new else old.offset_since_ms
    return old._replace(offset_ms=offset_ms, offset_since_ms=since_ms)


def has_doubt_to_end(setting: Setting, clock_ms: int) -> bool:
    began_ms = setting.offset_since_ms if setting.offset_ms else setting.gap_since_ms
    return bool(began_ms) and clock_ms + setting.offset_ms >= began_ms + DOUBT_MS


def end_doubt(tx: Transaction, old: Setting, clock_ms: int) -> Setting:
    """The clock has stood for a day. If it is ahead, that must not cut a break short."""
    if old.offset_ms < 0:
        by_ms = min(-old.offset_ms, _MOST_LENGTHENING_MS)
        redating.lengthen_bars(tx, clock_ms + old.offset_ms, by_ms)
    if old.offset_ms:
        return Setting(gap_ms=-old.offset_ms, gap_since_ms=clock_ms)
    return Setting()


def bring_players_back(tx: Transaction, now_ms: int) -> None:
    """Nobody waits for the date of a bet that they have already made."""
    redating.move_sessions_back(tx, now_ms + DRIFT_MS, now_ms)
    redating.redate_ledgers(tx, now_ms + _LEDGER_AHEAD_MS, now_ms)


def _undoes_gap(setting: Setting, by_ms: int) -> bool:
    """Or most of it, as some was the time for which the house was really stopped."""
    return 2 * abs(setting.gap_ms + by_ms) < abs(setting.gap_ms)


def _corrected(tx: Transaction, old: Setting, now_ms: int) -> Setting:
    if old.gap_ms < 0:  # the ledgers that seemed to be ahead were right
        redating.redate_ledgers_again(tx, old.gap_since_ms - DRIFT_MS, now_ms)
    return Setting()
