"""The ways to fill both hands' doubled values with real cards, by the pairs that they make."""

from itertools import combinations_with_replacement

import numpy as np

from puntobanco.analysis.paths import DOUBLES, UNEQUAL, Integers
from puntobanco.game.cards import DECK
from puntobanco.game.drawing import TOTALS
from puntobanco.game.ending import PAIRINGS

OF_VALUE = np.array([[card.value == value for value in TOTALS] for card in DECK], dtype=np.int64)
"""Turns figures for each card of `DECK` into sums for each value."""

_ALIKE = np.array(
    [
        [[one.value == other.value for other in DECK] for one in DECK],
        [[one.rank == other.rank for other in DECK] for one in DECK],
        [[one is other for other in DECK] for one in DECK],
    ],
    dtype=np.int64,
)
"""The least that two cards of each of the `PAIRINGS` share: a value, a rank, or rank and suit."""
_COARSE, _FINE = np.array(list(combinations_with_replacement(range(len(PAIRINGS)), 2))).T
_SHAPE = (UNEQUAL + 1, UNEQUAL + 1, len(PAIRINGS), len(PAIRINGS))
_SAME_VALUE = np.array(
    [
        np.ravel_multi_index((TOTALS, TOTALS, first[:, None], second[:, None]), _SHAPE)
        for first, second in ((_COARSE, _FINE), (_FINE, _COARSE))
    ]
)
_EXACTLY = np.kron(*[np.eye(len(PAIRINGS), dtype=int) - np.eye(len(PAIRINGS), k=-1, dtype=int)] * 2)
"""Turns counts that share at least so much into counts that share exactly that."""


def ways_to_pair(held: Integers) -> Integers:
    """From how many of each card are held: by both doubled values, then by both pairings."""
    sizes = _ALIKE @ held
    draws = held * (sizes - 1)  # two alike, of which this card is the first
    sharing = np.zeros((UNEQUAL + 1, len(PAIRINGS)), dtype=np.int64)
    sharing[:UNEQUAL] = (draws @ OF_VALUE).T
    sharing[UNEQUAL, 0] = 1  # no pair, and nothing to choose
    both = sharing[:, None, :, None] * sharing[None, :, None, :]

    # When both hands double one value, the finer draw takes two cards from a coarser group of n,
    # which then has n(n-1) - (n-2)(n-3) = 4n - 6 fewer draws.
    lost = (draws[_FINE] * (4 * sizes[_COARSE] - 6)) @ OF_VALUE
    both.reshape(-1)[_SAME_VALUE] -= lost
    exact: Integers = both.reshape(DOUBLES, -1) @ _EXACTLY
    return exact
