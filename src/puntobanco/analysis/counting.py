"""Counting how many ordered six-card sequences lead to each ending of a coup.

The drawing rule looks only at values, and the number of ways to draw some values does not depend
on their order. So the rule is walked once, and for any shoe a count is then a weighted sum of the
ways to draw each multiset of values.

Pairs depend on rank and suit. Given the values, which cards fill them is independent of the rest
of the coup. So paths are also told apart by any value that a hand opened with twice, and their
count is split afterwards among the pairings that those values allow.

Eight decks give under 2**53 sequences, so 64-bit integers hold every number exactly.
"""

from collections.abc import Sequence

import numpy as np

from puntobanco.analysis.pairings import OF_VALUE, ways_to_pair
from puntobanco.analysis.paths import BASE, DOUBLES, UNEQUAL, Integers, walk
from puntobanco.game.coup import MAX_COUP_CARDS
from puntobanco.game.drawing import DrawingRule

_MULTISETS = BASE**10
_HALF = BASE**5
_TAKEN = np.arange(MAX_COUP_CARDS)
_ORDERS = np.outer(*[np.where(np.arange(UNEQUAL + 1) == UNEQUAL, 2, 1)] * 2).ravel()
"""By both doubled values: two different values can come in either order."""


class EndingCounter:
    """Counts by kind of ending, which is quicker the fewer kinds there are."""

    def __init__(self, drawing: DrawingRule, kind_of_ending: Integers) -> None:
        """`kind_of_ending` numbers each of `paths.ENDINGS`, from 0."""
        paths = walk(drawing)
        self._kinds = int(kind_of_ending.max()) + 1
        terms = (kind_of_ending * DOUBLES).take(paths.ending)
        terms += paths.doubles
        terms *= _MULTISETS
        terms += paths.multiset
        terms, self._paths = np.unique(terms, return_counts=True)
        cell, multiset = np.divmod(terms, _MULTISETS)
        self._cells, self._first_term = np.unique(cell, return_index=True)
        multisets, self._multiset = np.unique(multiset, return_inverse=True)
        self._draws = _Draws(multisets)

    def count(self, held: Sequence[int]) -> Integers:
        """By kind and then both pairings, given how many (0 to 8) of each card of `DECK`."""
        cards = np.array(held)
        terms = self._draws.ways(cards @ OF_VALUE).take(self._multiset)
        terms *= self._paths
        cells = np.zeros((self._kinds, DOUBLES), dtype=np.int64)
        cells.flat[self._cells] = np.add.reduceat(terms, self._first_term)

        pairings = ways_to_pair(cards)
        counts: Integers = (cells // np.maximum(pairings.sum(axis=1), 1) * _ORDERS) @ pairings
        return counts


class _Draws:
    """The ways to draw each multiset in one given order, and then any cards up to six."""

    def __init__(self, multisets: Integers) -> None:
        # Few halves make up the many multisets, so the products are taken over halves.
        self._halves = []
        self._size = np.zeros_like(multisets)
        for first_value, half in zip((5, 0), np.divmod(multisets, _HALF), strict=True):
            distinct, which = np.unique(half, return_inverse=True)
            places = np.arange(5)[:, None]
            digits = distinct // BASE**places % BASE
            self._halves.append(((first_value + places) * BASE + digits, which))
            self._size += digits.sum(axis=0)[which]

    def ways(self, by_value: Integers) -> Integers:
        falling = np.ones((len(by_value), BASE), dtype=np.int64)
        falling[:, 1:] = (by_value[:, None] - _TAKEN).cumprod(axis=1)
        filling = np.ones(BASE, dtype=np.int64)
        filling[-2::-1] = (by_value.sum() - _TAKEN[::-1]).cumprod()
        ways: Integers = filling.take(self._size)
        for factors, which in self._halves:
            ways *= falling.take(factors).prod(axis=0).take(which)
        return ways
