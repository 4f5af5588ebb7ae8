"""A session, from a first bet until half an hour passes without one, and its reality checks."""

from typing import NamedTuple

from puntobanco.game.errors import InputError
from puntobanco.house import barring
from puntobanco.house.durations import MINUTE_MS
from puntobanco.house.visit import Visit

IDLE_MS = 30 * MINUTE_MS
DEFAULT_CHECK_MINUTES = 60
MAX_CHECK_MINUTES = 240


class Session(NamedTuple):
    started_ms: int
    ends_ms: int
    """Unless there is another bet first."""
    played_ms: int
    staked_cents: int
    net_cents: int


def latest(visit: Visit) -> Session | None:
    """The present session, or else the last. One that is over lasted until its last bet."""
    wallet, kept = visit.player.wallet, visit.player.safeguards
    if kept.session_started_ms is None or kept.last_bet_ms is None:
        return None
    ends_ms = kept.last_bet_ms + IDLE_MS
    until_ms = visit.now_ms if visit.now_ms < ends_ms else kept.last_bet_ms
    staked = wallet.total_staked_cents - kept.staked_before_session_cents
    returned = wallet.total_returned_cents - kept.returned_before_session_cents
    played_ms = max(0, until_ms - kept.session_started_ms)
    return Session(kept.session_started_ms, ends_ms, played_ms, staked, returned - staked)


def present(visit: Visit) -> Session | None:
    session = latest(visit)
    return session if session and visit.now_ms < session.ends_ms else None


def note_bet(visit: Visit) -> None:
    """Call before the stake is entered in the ledger."""
    visit.change_safeguards(**changes_for_bet(visit))


def changes_for_bet(visit: Visit) -> dict[str, int]:
    """To the safeguards, for a stake that has yet to be entered."""
    if present(visit):
        return {"last_bet_ms": visit.now_ms}
    return {
        "session_started_ms": visit.now_ms,
        "last_bet_ms": visit.now_ms,
        "staked_before_session_cents": visit.player.wallet.total_staked_cents,
        "returned_before_session_cents": visit.player.wallet.total_returned_cents,
        "check_due_ms": _one_interval_on(visit),
    }


def check_is_due(visit: Visit) -> bool:
    """A check that fell due in a session stays due after it, so it can't be waited out."""
    session, due_ms = latest(visit), visit.player.safeguards.check_due_ms
    if session is None or due_ms is None:
        return False
    return due_ms <= visit.now_ms and due_ms < session.ends_ms


def answer_check(visit: Visit) -> Session | None:
    """Answering when none is due changes nothing, so a check can't be put off either."""
    if check_is_due(visit):
        visit.change_safeguards(check_due_ms=_one_interval_on(visit))
    return latest(visit)


def set_check_interval(visit: Visit, minutes: int) -> None:
    if not 1 <= minutes <= MAX_CHECK_MINUTES:
        raise InputError(
            "bad_interval", f"A reality check comes every 1 to {MAX_CHECK_MINUTES} minutes."
        )
    kept = visit.player.safeguards
    if minutes > kept.check_minutes:
        barring.check_not_barred(visit)
    due_ms = kept.check_due_ms
    if due_ms is not None and present(visit) and not check_is_due(visit):
        due_ms += (minutes - kept.check_minutes) * MINUTE_MS
    visit.change_safeguards(check_minutes=minutes, check_due_ms=due_ms)


def _one_interval_on(visit: Visit) -> int:
    return visit.now_ms + visit.player.safeguards.check_minutes * MINUTE_MS
