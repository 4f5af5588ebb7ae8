"""Chances from any cards left, worked out with the model alone."""

from collections import Counter
from fractions import Fraction
from math import perm

from tests.support import model


def pair_chance(unseen):
    ranks, size = Counter(card[0] for card in unseen), len(unseen)
    return Fraction(sum(count * (count - 1) for count in ranks.values()), size * (size - 1))


def winner_chances(unseen):
    """Of Banker, Player and a tie. Only values matter, so a ten stands for every court."""
    left = Counter(card[0] if model.value(card) else "T" for card in unseen)
    ways = Counter()

    def deal(cards, count):
        if len(cards) >= 4:
            player, banker = model.play([*cards, "T", "T"])
            if len(player + banker) == len(cards):
                ways[model.winner(player, banker), len(cards)] += count
                return
        for rank, held in list(left.items()):
            # A hand's first two cards are dealt in one order, which counts for both.
            first = cards[-2] if len(cards) in (2, 3) else rank
            if held and rank >= first:
                left[rank] -= 1
                deal([*cards, rank], count * held * (1 if rank == first else 2))
                left[rank] += 1

    deal([], 1)
    return [
        sum(Fraction(ways[winner, size], perm(len(unseen), size)) for size in (4, 5, 6))
        for winner in ("banker", "player", "tie")
    ]
