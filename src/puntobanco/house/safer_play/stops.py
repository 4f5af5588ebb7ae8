"""Everything that can stop a bet or a top-up for the player's own sake, at any table."""

from typing import NamedTuple

from puntobanco.formats.times import format_time
from puntobanco.house.clock.durations import MINUTE_MS, SECOND_MS, in_words
from puntobanco.house.errors import BarredError, TooFastError
from puntobanco.house.policy import Pace
from puntobanco.house.safer_play import allowances, barring, limits, sessions
from puntobanco.house.transaction import PlayerTransaction

REGULATED_GAP_MS = 5 * SECOND_MS


class Overview(NamedTuple):
    now_ms: int
    pace: Pace
    limits: dict[str, limits.Limit]
    left_cents: dict[str, int]
    session: sessions.Session | None
    check_minutes: int
    check_due_ms: int | None
    check_is_due: bool
    stop: BarredError | None
    """What stops play now, apart from the money limits and the pace."""


def overview(player_tx: PlayerTransaction) -> Overview:
    kept = player_tx.player.safeguards
    due = sessions.check_is_due(player_tx)
    session = sessions.latest(player_tx) if due else sessions.present(player_tx)
    return Overview(
        now_ms=player_tx.now_ms,
        pace=player_tx.policy.pace,
        limits={name: limits.limit(player_tx, name) for name in kept.limits},
        left_cents={
            f"{each.measure}/{each.period}": each.left_cents
            for each in allowances.allowances(player_tx, limits.MEASURES)
        },
        session=session,
        check_minutes=kept.check_minutes,
        check_due_ms=kept.check_due_ms if session else None,
        check_is_due=due,
        stop=barring.bar(player_tx) or _session_stop(player_tx),
    )


def check_open_to_bets(player_tx: PlayerTransaction, *, paced: bool = True) -> None:
    """The pace is of coups, so it holds only the first stake on a shared one."""
    if (
        refusal := barring.bar(player_tx)
        or _session_stop(player_tx)
        or (paced and _too_soon(player_tx))
    ):
        raise refusal


def check_stake(player_tx: PlayerTransaction, cents: int) -> None:
    """The whole stake is counted as lost, since it could be."""
    allowances.check(player_tx, ("loss", "wager"), cents)


def check_top_up(player_tx: PlayerTransaction, cents: int) -> None:
    barring.check_not_barred(player_tx)
    allowances.check(player_tx, ("top_up",), cents)


def _session_stop(player_tx: PlayerTransaction) -> BarredError | None:
    minutes, session = limits.limit(player_tx, limits.SESSION).amount, sessions.present(player_tx)
    if minutes and session and session.played_ms >= minutes * MINUTE_MS:
        return BarredError(
            "session_limit",
            f"This session has reached your limit of {in_words(minutes * MINUTE_MS)}. "
            f"It ends in {in_words(session.ends_ms - player_tx.now_ms)}.",
            frees_at=format_time(session.ends_ms),
        )
    if sessions.check_is_due(player_tx):
        return BarredError("reality_check_due", "Answer your reality check before the next deal.")
    return None


def _too_soon(player_tx: PlayerTransaction) -> TooFastError | None:
    last_bet_ms = player_tx.player.safeguards.last_bet_ms
    if player_tx.policy.pace != "regulated" or last_bet_ms is None:
        return None
    wait_ms = last_bet_ms + REGULATED_GAP_MS - player_tx.now_ms
    message = f"This house leaves {REGULATED_GAP_MS // SECOND_MS} seconds between deals."
    return TooFastError("too_soon", message, wait_ms) if wait_ms > 0 else None
