"""Sharing one process's time, so that whoever asks for most waits longest.

Work waits in named lines, each of which runs one piece at a time. A line that has used its burst
rests between pieces. Only the processor's time counts, so a slow database uses up nobody's share.
"""

import asyncio
from collections import OrderedDict
from collections.abc import Hashable
from time import monotonic, process_time

SHARE = 1 / 3
BURST_SECONDS = 1
_LOOK_SECONDS = 0.01
_IDLE_SHARE = 0.1
_MOST_REMEMBERED = 10_000


class _Line:
    def __init__(self) -> None:
        self.lock = asyncio.Lock()
        self.length = 0


class Turns:
    def __init__(self) -> None:
        self._lines: dict[Hashable, _Line] = {}
        self._paid_up_at: OrderedDict[Hashable, float] = OrderedDict()
        self._running = 0
        self._meter = 0.0
        self._metered_at = process_time()

    def turn(self, *lines: Hashable, rests: bool = True) -> "Turn":
        """It waits in each line in order, so a later line holds one from each earlier line."""
        return Turn(self, lines, rests=rests)

    def waiting(self, name: Hashable) -> int:
        return self._lines[name].length if name in self._lines else 0

    async def enter(self, name: Hashable) -> None:
        line = self._lines.get(name) or self._lines.setdefault(name, _Line())
        line.length += 1
        try:
            await line.lock.acquire()
        except asyncio.CancelledError:
            self._shorten(name)
            raise

    def leave(self, name: Hashable) -> None:
        self._lines[name].lock.release()
        self._shorten(name)

    def rest_seconds(self, name: Hashable) -> float:
        return self._paid_up_at.get(name, 0) - monotonic() - BURST_SECONDS / SHARE

    def charge(self, name: Hashable, seconds: float) -> None:
        self._paid_up_at[name] = max(self._paid_up_at.pop(name, 0), monotonic()) + seconds / SHARE
        if len(self._paid_up_at) > _MOST_REMEMBERED:
            self._paid_up_at.popitem(last=False)

    def read_meter(self, joining: int = 0) -> float:
        """It rises by the processor's time, divided among the turns that are running."""
        now = process_time()
        self._meter += (now - self._metered_at) / max(self._running, 1)
        self._metered_at = now
        self._running += joining
        return self._meter

    def _shorten(self, name: Hashable) -> None:
        self._lines[name].length -= 1
        if not self._lines[name].length:
            del self._lines[name]


class Turn:
    """It can be begun again after it ends, and ending it twice does no harm."""

    def __init__(self, turns: Turns, lines: tuple[Hashable, ...], *, rests: bool) -> None:
        self._turns = turns
        self._lines = lines
        self._rests = rests
        self._entered: list[Hashable] = []
        self._began: float | None = None

    async def __aenter__(self) -> None:
        await self.begin()

    async def __aexit__(self, *_: object) -> None:
        self.end()

    async def begin(self) -> None:
        try:
            for name in self._lines:
                await self._turns.enter(name)
                self._entered.append(name)
                if (seconds := self._turns.rest_seconds(name)) > 0:
                    await asyncio.sleep(seconds)
            # Or work that never awaits would find its line empty, and all run before anyone else's.
            await asyncio.sleep(0)
        except asyncio.CancelledError:
            self._let_others_in()
            raise
        self._began = self._turns.read_meter(joining=1)
        self._look_later(self._began)

    def end(self) -> None:
        if self._began is None:
            return
        used, self._began = self._turns.read_meter(joining=-1) - self._began, None
        self._next_look.cancel()
        if self._rests:
            for name in self._lines:
                self._turns.charge(name, used)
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
