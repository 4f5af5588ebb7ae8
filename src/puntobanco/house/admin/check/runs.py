"""Walking several sorted streams side by side."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from math import inf
from operator import attrgetter
from typing import Generic, TypeVar

T = TypeVar("T")


class Runs(Generic[T]):
    """Rows in order of a number. Ask for them in that order; those never asked for are skipped.

    >>> runs = Runs([1 + 1j, 1 + 2j, 2 + 3j, 4 + 4j], "real")
    >>> [list(runs.of(number)) for number in (1, 3, 4, 5)]
    [[(1+1j), (1+2j)], [], [(4+4j)], []]
    """

    def __init__(self, rows: Iterable[T], key: str) -> None:
        self._runs = groupby(rows, attrgetter(key))
        self._key = -inf
        self._run: Iterator[T] = iter(())

    def of(self, key: int) -> Iterator[T]:
        while self._key < key:
            self._key, self._run = next(self._runs, (inf, iter(())))
        return self._run if self._key == key else iter(())
