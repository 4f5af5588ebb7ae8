"""Breaks, self-exclusion and suspension. Each starts at once, and bars the player in the same way.

A barred player can do nothing that leads to play: bet, top up, take or keep a seat, open a table,
take a name or loosen a safeguard. They can still read, reveal seeds, tighten, take stakes back and
leave. Nothing shortens a break or a self-exclusion.
"""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from puntobanco.formats.times import add_months, format_time
from puntobanco.game.errors import InputError
from puntobanco.house.accounts import tokens
from puntobanco.house.clock.durations import HOUR_MS
from puntobanco.house.errors import BarredError, NotSignedInError
from puntobanco.house.transaction import PlayerTransaction
from puntobanco.store.db.database import Transaction
from puntobanco.store.people.players import Player
from puntobanco.store.shared import seats
from puntobanco.words import safer_play as words
from puntobanco.words.figures import Wait

BREAK_HOURS = range(24, 6 * 7 * 24 + 1)
EXCLUSION_MONTHS = range(6, 100 * 12 + 1)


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


def bar(player_tx: PlayerTransaction) -> BarredError | None:
    kept, until_ms = player_tx.player.safeguards, away_until_ms(player_tx.player)
    if player_tx.now_ms < until_ms:
        excluded = player_tx.now_ms < kept.excluded_until_ms
        code, phrase = (
            ("self_excluded", words.SELF_EXCLUDED) if excluded else ("on_break", words.ON_BREAK)
        )
        wait = Wait(until_ms - player_tx.now_ms)
        return BarredError(code, phrase(wait=wait), frees_at=format_time(until_ms))
    if kept.suspended:
        return BarredError("suspended", words.SUSPENDED())
    return None


def check_not_barred(player_tx: PlayerTransaction) -> None:
    if refusal := bar(player_tx):
        raise refusal


def impose(player_tx: PlayerTransaction, **safeguards: Any) -> None:
    """Start or lengthen a bar. The player's seats lapse at once, so that nobody waits for them."""
    player_tx.change_safeguards(**safeguards)
    seats.lapse_all(player_tx.tx, player_tx.player.id)


def take_break(player_tx: PlayerTransaction, hours: int) -> int:
    """Returns when the break ends, which is later than asked if a longer one is running."""
    if hours not in BREAK_HOURS:
        raise InputError("bad_break", words.BREAK_RANGE())
    until_ms = max(player_tx.player.safeguards.break_until_ms, player_tx.now_ms + hours * HOUR_MS)
    impose(player_tx, break_until_ms=until_ms)
    return until_ms


def exclude(player_tx: PlayerTransaction, months: int) -> int:
    if months not in EXCLUSION_MONTHS:
        raise InputError("bad_exclusion", words.EXCLUSION_RANGE())
    until_ms = max(
        player_tx.player.safeguards.excluded_until_ms, add_months(player_tx.now_ms, months)
    )
    impose(player_tx, excluded_until_ms=until_ms)
    return until_ms
