"""A session, from a first bet until half an hour passes without one, and its reality checks."""

from typing import NamedTuple

from puntobanco.game.errors import InputError
from puntobanco.house.clock.durations import MINUTE_MS
from puntobanco.house.safer_play import barring
from puntobanco.house.transaction import PlayerTransaction
from puntobanco.words import safer_play as words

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


def latest(player_tx: PlayerTransaction) -> Session | None:
    """The present session, or else the last. One that is over lasted until its last bet."""
    wallet, kept = player_tx.player.wallet, player_tx.player.safeguards
    if kept.session_started_ms is None or kept.last_bet_ms is None:
        return None
    ends_ms = kept.last_bet_ms + IDLE_MS
    until_ms = player_tx.now_ms if player_tx.now_ms < ends_ms else kept.last_bet_ms
    staked = wallet.total_staked_cents - kept.staked_before_session_cents
    returned = wallet.total_returned_cents - kept.returned_before_session_cents
    played_ms = max(0, until_ms - kept.session_started_ms)
    return Session(kept.session_started_ms, ends_ms, played_ms, staked, returned - staked)


def present(player_tx: PlayerTransaction) -> Session | None:
    session = latest(player_tx)
    return session if session and player_tx.now_ms < session.ends_ms else None


def note_bet(player_tx: PlayerTransaction) -> None:
    """Call before the stake is entered in the ledger."""
    player_tx.change_safeguards(**changes_for_bet(player_tx))


def changes_for_bet(player_tx: PlayerTransaction) -> dict[str, int]:
    """To the safeguards, for a stake that has yet to be entered."""
    if present(player_tx):
        return {"last_bet_ms": player_tx.now_ms}
    return {
        "session_started_ms": player_tx.now_ms,
        "last_bet_ms": player_tx.now_ms,
        "staked_before_session_cents": player_tx.player.wallet.total_staked_cents,
        "returned_before_session_cents": player_tx.player.wallet.total_returned_cents,
        "check_due_ms": _one_interval_on(player_tx),
    }


def check_is_due(player_tx: PlayerTransaction) -> bool:
    """A check that fell due in a session stays due after it, so it can't be waited out."""
    session, due_ms = latest(player_tx), player_tx.player.safeguards.check_due_ms
    if session is None or due_ms is None:
        return False
    return due_ms <= player_tx.now_ms and due_ms < session.ends_ms


def answer_check(player_tx: PlayerTransaction) -> Session | None:
    """Answering when none is due changes nothing, so a check can't be put off either."""
    if check_is_due(player_tx):
        player_tx.change_safeguards(check_due_ms=_one_interval_on(player_tx))
    return latest(player_tx)


def set_check_interval(player_tx: PlayerTransaction, minutes: int) -> None:
    if not 1 <= minutes <= MAX_CHECK_MINUTES:
        raise InputError("bad_interval", words.CHECK_RANGE(most=MAX_CHECK_MINUTES))
    kept = player_tx.player.safeguards
    if minutes > kept.check_minutes:
        barring.check_not_barred(player_tx)
    due_ms = kept.check_due_ms
    if due_ms is not None and present(player_tx) and not check_is_due(player_tx):
        due_ms += (minutes - kept.check_minutes) * MINUTE_MS
    player_tx.change_safeguards(check_minutes=minutes, check_due_ms=due_ms)


def _one_interval_on(player_tx: PlayerTransaction) -> int:
    return player_tx.now_ms + player_tx.player.safeguards.check_minutes * MINUTE_MS
