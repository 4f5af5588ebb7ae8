"""Advancing rooms on time. Every server does, and the room's lock makes one of them first."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from puntobanco.house.errors import StoreError
from puntobanco.house.rooms.changes import RoomChange

_LONGEST_SLEEP_MS = 5000
"""Word of another server's deadline can be lost, or that server killed."""
_RETRY_MS = 500

_log = logging.getLogger(__name__)


class Timekeeper:
    def __init__(
        self,
        waits_ms: Callable[[], Awaitable[dict[str, int]]],
        advance: Callable[[str], Awaitable[None]],
    ) -> None:
        """`waits_ms` gives the time left to the nearest deadlines, by room."""
        self._waits_ms = waits_ms
        self._advance = advance
        self._advancing: dict[str, asyncio.Future[None]] = {}
        self._alarm = asyncio.Event()

    async def catch_up(self, room: str) -> None:
        """All who find the same deadline overdue wait for one transaction."""
        await asyncio.shield(self._start(room))

    def hear(self, change: RoomChange) -> None:
        if change.urgent:
            self._alarm.set()

    async def run(self) -> None:
        while True:
            self._alarm.clear()
            try:
                sleep_ms = self._start_those_due(await self._waits_ms())
            except StoreError:
                sleep_ms = _RETRY_MS
            with suppress(TimeoutError):
                async with asyncio.timeout(sleep_ms / 1000):
                    await self._alarm.wait()

    def _start_those_due(self, waits_ms: dict[str, int]) -> int:
        sleep_ms = _LONGEST_SLEEP_MS
        for room, wait_ms in waits_ms.items():
            if wait_ms <= 0:
                self._start(room)
            sleep_ms = min(sleep_ms, wait_ms if wait_ms > 0 else _RETRY_MS)
        return sleep_ms

    def _start(self, room: str) -> asyncio.Future[None]:
        if room not in self._advancing:
            self._advancing[room] = asyncio.ensure_future(self._advance(room))
            self._advancing[room].add_done_callback(partial(self._finished, room))
        return self._advancing[room]

    def _finished(self, room: str, step: asyncio.Future[None]) -> None:
        del self._advancing[room]
        error = None if step.cancelled() else step.exception()
        # A private room's address is its invitation, so it stays out of the log.
        if isinstance(error, StoreError):
            _log.error("A shared table is waiting for the database: %s", error)
        elif error:
            _log.error("A shared table could not advance.", exc_info=error)
