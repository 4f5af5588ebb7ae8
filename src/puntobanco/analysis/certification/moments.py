"""Exact means and covariances for one perfectly shuffled shoe.

Cards are drawn without replacement, so no two positions are independent, and the textbook figures
for independent draws would fail a perfect shuffle.
"""

from fractions import Fraction
from math import comb, perm
from typing import NamedTuple

from puntobanco.game.cards import DECK

CARDS = len(DECK)
SCORE_VARIANCE = Fraction(CARDS**2 - 1, 3)
"""Of the scores -51, -49 and so on to 51."""


class Moments(NamedTuple):
    mean: Fraction
    variance: Fraction


class Product(NamedTuple):
    """Of the scores at two positions."""

    mean: Fraction
    variance: Fraction
    touching: Fraction
    """The covariance with a product that shares one position."""
    apart: Fraction
    """And with one that shares none."""


def product(decks: int, cards: int = CARDS) -> Product:
    size = cards * decks
    scores = range(1 - cards, cards, 2)
    squares, fourths = (decks * sum(score**power for score in scores) for power in (2, 4))
    mean = Fraction(-squares, perm(size, 2))
    return Product(
        mean,
        Fraction(squares**2 - fourths, perm(size, 2)) - mean**2,
        Fraction(2 * fourths - squares**2, perm(size, 3)) - mean**2,
        Fraction(3 * squares**2 - 6 * fourths, perm(size, 4)) - mean**2,
    )


def unmoved(decks: int, cards: int = CARDS) -> Moments:
    """Positions that hold the same card as before the shuffle."""
    return Moments(Fraction(decks), Fraction(decks**2 * (cards - 1), cards * decks - 1))


def falls(decks: int, cards: int = CARDS) -> Moments:
    """Cards that score lower than the one before, each of which ends a rising run."""
    size = cards * decks
    equal = Fraction(decks - 1, size - 1)
    equal_again = Fraction(
        (decks - 2) * (decks - 3) + (cards - 1) * perm(decks, 2), perm(size - 2, 2)
    )
    one = (1 - equal) / 2
    two_running = Fraction(comb(cards, 3) * decks**3, perm(size, 3))
    two_apart = (1 - 2 * equal + equal * equal_again) / 4
    mean = (size - 1) * one
    square = mean + 2 * (size - 2) * two_running + perm(size - 2, 2) * two_apart
    return Moments(mean, square - mean**2)


def crossings(decks: int, cards: int = CARDS) -> Moments:
    """Changes between the lower and upper half of the scores (Wald and Wolfowitz's runs)."""
    size = cards * decks
    return Moments(Fraction(size, 2), Fraction(size * (size - 2), 4 * (size - 1)))
