"""Sharing one process's time, so that whoever asks for most waits longest.

Work waits in named lines. A rationed line that has used its burst rests between pieces of work.
Only the processor's time counts, so a slow database uses up nobody's share.
"""

import asyncio
from collections import Counter, OrderedDict
from collections.abc import Hashable
from time import monotonic, process_time
from typing import NamedTuple

SHARE = 1 / 3
BURST_SECONDS = 1
_LOOK_SECONDS = 0.01
_IDLE_SHARE = 0.05
_MOST_REMEMBERED = 10_000


class Line(NamedTuple):
    name: Hashable
    at_once: int = 1
    is_rationed: bool = True


class Turns:
    def __init__(self) -> None:
        self._places: dict[Line, asyncio.Semaphore] = {}
        self._lengths: Counter[Line] = Counter()
        self._paid_up_at: OrderedDict[Line, float] = OrderedDict()
        self._running = 0
        self._meter = 0.0
        self._metered_at = process_time()

    def length(self, line: Line) -> int:
        return self._lengths[line]

    async def enter(self, line: Line) -> None:
        if line not in self._places:
            self._places[line] = asyncio.Semaphore(line.at_once)
        self._lengths[line] += 1
        try:
            await self._places[line].acquire()
        except asyncio.CancelledError:
            self._shorten(line)
            raise

    def leave(self, line: Line) -> None:
        self._places[line].release()
        self._shorten(line)

    def rest_seconds(self, line: Line) -> float:
        return self._paid_up_at.get(line, 0) - monotonic() - BURST_SECONDS / SHARE

    def charge(self, line: Line, seconds: float) -> None:
        self._paid_up_at[line] = max(self._paid_up_at.pop(line, 0), monotonic()) + seconds / SHARE
        if len(self._paid_up_at) > _MOST_REMEMBERED:
            self._paid_up_at.popitem(last=False)

    def read_meter(self, joining: int = 0) -> float:
        """It rises by the processor's time, divided among the turns that are running."""
        now = process_time()
        self._meter += (now - self._metered_at) / max(self._running, 1)
        self._metered_at = now
        self._running += joining
        return self._meter

    def _shorten(self, line: Line) -> None:
        self._lengths[line] -= 1
        if not self._lengths[line]:
            del self._lengths[line], self._places[line]


class Turn:
    """It waits in each line in order, so a later line holds only the heads of earlier ones.

    It can be begun again after it ends, and ending it twice does no harm.
    """

    def __init__(self, turns: Turns, *lines: Line) -> None:
        self._turns = turns
        self._lines = lines
        self._entered: list[Line] = []
        self._began: float | None = None

    async def __aenter__(self) -> None:
        await self.begin()

    async def __aexit__(self, *_: object) -> None:
        self.end()

    async def begin(self) -> None:
        try:
            for line in self._lines:
                await self._turns.enter(line)
                self._entered.append(line)
                if (seconds := self._turns.rest_seconds(line)) > 0:
                    await asyncio.sleep(seconds)
            # Or work that never awaits would find its line empty, and all run before anyone else's.
            await asyncio.sleep(0)
        except asyncio.CancelledError:
            self._let_others_in()
            raise
        self._began = self._turns.read_meter(joining=1)
        self._look_later(self._began)

    def end(self, free_for: Line | None = None) -> None:
        if self._began is None:
            return
        used, self._began = self._turns.read_meter(joining=-1) - self._began, None
        self._next_look.cancel()
        for line in self._lines:
            if line.is_rationed and line != free_for:
                self._turns.charge(line, used)
        self._let_others_in()

    def _look_later(self, reading: float) -> None:
        self._next_look = asyncio.get_running_loop().call_later(_LOOK_SECONDS, self._look, reading)

    def _look(self, last_reading: float) -> None:
        """Work that is only waiting, as for a disk or a request's body, holds nobody up."""
        reading = self._turns.read_meter()
        if reading - last_reading < _IDLE_SHARE * _LOOK_SECONDS:
            self._let_others_in()
        else:
            self._look_later(reading)

    def _let_others_in(self) -> None:
        while self._entered:
            self._turns.leave(self._entered.pop())
