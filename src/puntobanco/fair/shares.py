"""Shares: how the players at a shared table fix each coup's cards after the bets have closed."""

import hashlib
from collections.abc import Sequence

from puntobanco.fair.shuffle import words
from puntobanco.game.cards import Card
from puntobanco.game.coup import MAX_COUP_CARDS


def seal(commitment: str, place: int, share: str) -> str:
    """What a player sends while bets are open, in place of the share.

    >>> seal("60e05bd1b195af2f94112fa7197a5c88289058840ce7c6df9693756bc6250f55", 4, "1" * 64)[:16]
    'b670a5d311cd5c4e'
    """
    return mix(commitment, place, [share])


def mix(commitment: str, place: int, shares: Sequence[str]) -> str:
    """Of the shares that were opened, in seat order."""
    return hashlib.sha256(":".join([commitment, str(place), *shares]).encode()).hexdigest()


def swap_in(shoe: list[Card], server_seed: str, place: int, mixed: str) -> None:
    """Choose the six cards from `place` on among all that are left. The swaps stay made."""
    for i, word in enumerate(words(server_seed, mixed, place, MAX_COUP_CARDS), place):
        j = i + (word * (len(shoe) - i) >> 32)
        shoe[i], shoe[j] = shoe[j], shoe[i]
