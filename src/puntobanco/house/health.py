"""Whether the house can reach its records."""

import asyncio
import logging
import time
from collections.abc import Awaitable
from typing import NamedTuple

from puntobanco.house.errors import StoreError
from puntobanco.store.db import probes
from puntobanco.store.db.database import Database, Transaction

FRESH_SECONDS = 1

_log = logging.getLogger(__name__)


class Checkup(NamedTuple):
    reads: bool
    writes: bool


class Health:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._latest: asyncio.Task[Checkup] | None = None
        self._stale_at = 0.0

    @property
    def waiting(self) -> int:
        """The transactions that are queued or under way."""
        return self._database.waiting

    async def check(self) -> Checkup:
        """Anyone may ask, so all who do within a second share one answer."""
        if self._latest is None or (self._latest.done() and time.monotonic() >= self._stale_at):
            self._latest = asyncio.create_task(self._examine())
        return await asyncio.shield(self._latest)

    async def _examine(self) -> Checkup:
        reading = _works(self._database.read(probes.try_reading))
        writing = _works(self._database.write(self._try_writing))
        checkup = Checkup(*await asyncio.gather(reading, writing))
        self._stale_at = time.monotonic() + FRESH_SECONDS
        return checkup

    def _try_writing(self, tx: Transaction) -> None:
        self._database.backend.check_room(tx)
        probes.try_writing(tx)


async def _works(attempt: Awaitable[None]) -> bool:
    try:
        await attempt
    except StoreError as error:
        _log.error("The database failed: %s", error)
        return False
    return True
