"""Shares: how the players at a shared table fix each coup's cards after the bets have closed."""

import hashlib
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from puntobanco.fair import seeds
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


class Swap(NamedTuple):
    """The card that went to `place`, where it came from, and the card that went there instead."""

    place: int
    card: Card
    source: int
    replaced: Card


def swap_in(shoe: list[Card], server_seed: str, place: int, mixed: str) -> list[Swap]:
    """Choose the six cards from `place` on among all that are left. The swaps stay made."""
    swaps = []
    stream = words(server_seed, mixed, place, MAX_COUP_CARDS)
    for i, word in zip(range(place, len(shoe)), stream, strict=False):
        j = i + (word * (len(shoe) - i) >> 32)
        shoe[i], shoe[j] = shoe[j], shoe[i]
        swaps.append(Swap(i, shoe[i], j, shoe[j]))
    return swaps


def swap_all(
    shoe: list[Card], server_seed: str, shares: Mapping[int, Sequence[str]]
) -> dict[int, list[Swap]]:
    """Make every coup's swaps. None moves a card before its coup, so one order holds for all."""
    commitment = seeds.commitment(server_seed)
    return {
        place: swap_in(shoe, server_seed, place, mix(commitment, place, opened))
        for place, opened in sorted(shares.items())
        if opened
    }
