"""What a user's own strategy is given, and what it may answer."""

from collections.abc import Callable
from typing import Any, Final, Literal, NamedTuple

from puntobanco.game.ending import Winner

LEAVE: Final = "leave"


class Seat(NamedTuple):
    """What the bettor knows before a coup. It all starts afresh with each session."""

    bankroll_cents: int
    start_cents: int
    base_bet_cents: int
    coups: int
    """Dealt so far, those sat out included."""
    last_winner: Winner | None
    last_stake_cents: int
    last_outcome: Literal["win", "push", "lose"] | None
    streak: int
    """Bets won in a row or, below 0, lost in a row. A push leaves it as it is."""
    memory: dict[Any, Any]
    """The strategy's own, to keep anything in."""


Strategy = Callable[[Seat], int | tuple[str, int] | Literal["leave"]]
"""Answers with a stake in cents (0 sits the coup out), a spot's id and a stake, or `LEAVE`."""
