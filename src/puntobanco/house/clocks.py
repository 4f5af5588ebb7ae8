"""The time, in milliseconds since 1970."""

import time
from collections.abc import Callable

from puntobanco.store import clock
from puntobanco.store.database import Transaction

Clock = Callable[[], int]


def system_clock() -> int:
    return time.time_ns() // 1_000_000


class DatabaseClock:
    """This machine's clock, set by the database's so that all servers agree on a deadline."""

    def __init__(self) -> None:
        self._offset_ms = 0

    def __call__(self) -> int:
        return system_clock() + self._offset_ms

    def set(self, tx: Transaction) -> None:
        """By no more than it is surely wrong, so a slow answer doesn't move it."""
        asked_ms, told_ms, answered_ms = self(), clock.now_ms(tx), self()
        if told_ms is not None:
            self._offset_ms += told_ms - min(max(told_ms, asked_ms), answered_ms)
