"""Keeping and sorting more items than fit in memory, in a temporary file."""

import heapq
import pickle
from collections.abc import Callable, Iterator
from typing import IO, Any, Generic, TypeVar

T = TypeVar("T")

RUN_ITEMS = 20_000
_BLOCK_ITEMS = 50


class Spill(Generic[T]):
    """Takes items in any order, and gives them back sorted by `key`.

    `weigh` says how many ordinary items a large one counts for.
    """

    def __init__(
        self, file: IO[bytes], key: Callable[[T], Any], weigh: Callable[[T], int] = lambda _: 1
    ) -> None:
        self._file = file
        self._key = key
        self._weigh = weigh
        self._items: list[T] = []
        self._weight = 0
        self._runs: list[tuple[int, int]] = []

    def add(self, item: T) -> None:
        self._items.append(item)
        self._weight += self._weigh(item)
        if self._weight >= RUN_ITEMS:
            self._items.sort(key=self._key)
            start = self._file.tell()
            size = max(1, _BLOCK_ITEMS * len(self._items) // self._weight)
            for first in range(0, len(self._items), size):
                pickle.dump(self._items[first : first + size], self._file)
            self._runs.append((start, self._file.tell()))
            self._items.clear()
            self._weight = 0

    def in_order(self) -> Iterator[T]:
        runs = [self._read(*run) for run in self._runs]
        return heapq.merge(*runs, sorted(self._items, key=self._key), key=self._key)

    def _read(self, offset: int, end: int) -> Iterator[T]:
        while offset < end:
            self._file.seek(offset)
            block = pickle.load(self._file)  # noqa: S301 - only what add() wrote
            offset = self._file.tell()
            yield from block
