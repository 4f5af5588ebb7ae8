"""The one rule for a player who is suspended, on a break or self-excluded.

They can do nothing that leads to play: bet, top up, take or keep a seat, open a table, take a name
or loosen a safeguard. They can still read, reveal seeds, tighten, take stakes back and leave.
"""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from puntobanco.formats.times import format_time
from puntobanco.house import tokens
from puntobanco.house.durations import in_words
from puntobanco.house.errors import BarredError, NotSignedInError
from puntobanco.house.visit import Visit
from puntobanco.store import seats
from puntobanco.store.database import Transaction
from puntobanco.store.players import Player


def away_until_ms(player: Player) -> int:
    """When their break or self-exclusion ends, whichever is later. It may be past."""
    return max(player.safeguards.break_until_ms, player.safeguards.excluded_until_ms)


def holders_away_until_ms(tx: Transaction, held: Iterable[str]) -> int:
    """The latest, of these tokens' players. A token counts even if it has expired or is closed."""
    ends_ms = 0
    for token in held:
        with suppress(NotSignedInError):
            ends_ms = max(ends_ms, away_until_ms(tokens.holder(tx, token, lock=False)))
    return ends_ms


def bar(visit: Visit) -> BarredError | None:
    kept, until_ms = visit.player.safeguards, away_until_ms(visit.player)
    if visit.now_ms < until_ms:
        excluded = visit.now_ms < kept.excluded_until_ms
        code, state = ("self_excluded", "self-excluded") if excluded else ("on_break", "on a break")
        message = f"You are {state} for another {in_words(until_ms - visit.now_ms)}."
        return BarredError(code, message, frees_at=format_time(until_ms))
    if kept.suspended:
        return BarredError("suspended", "The host has suspended this account's play.")
    return None


def check_not_barred(visit: Visit) -> None:
    if refusal := bar(visit):
        raise refusal


def impose(visit: Visit, **safeguards: Any) -> None:
    """Start or lengthen a bar. The player's seats lapse at once, so that nobody waits for them."""
    visit.change_safeguards(**safeguards)
    seats.lapse_all(visit.tx, visit.player.id)
