"""Noticing that the database is an older copy, and the operator's steps after a restore."""

import logging
from collections.abc import Sequence
from functools import partial

from puntobanco.fair.signing import Signed
from puntobanco.house.clock.clocks import Clock
from puntobanco.house.restore import lost_records, retiring
from puntobanco.store.db.database import Database, Transaction

_log = logging.getLogger(__name__)


class Recovery:
    def __init__(self, database: Database, clock: Clock, public_key: str) -> None:
        self._database = database
        self._backend = database.backend
        self._clock = clock
        self._public_key = public_key
        self._opened_ms = clock()

    async def start_serving(self) -> None:
        """Nothing may be dealt before this."""
        write = self._database.write_at_length
        _report(await write(lambda tx: retiring.retire_if_copy(tx, self._backend, self._clock())))
        await write(self._backend.start_serving)

    async def compare(self, shown: Sequence[Signed]) -> bool:
        """Retire the seeds if the house signed any of these and has lost it. Says if it did."""
        ours = lost_records.signed_by(self._public_key, shown)
        if not await self._database.read(partial(lost_records.any_lost, ours)):
            return False

        def retire(tx: Transaction) -> str | None:
            retiring.lock(tx)
            if not lost_records.any_lost(ours, tx):  # another request got there first
                return None
            retiring.retire(
                tx,
                self._backend,
                self._clock(),
                known_number=lost_records.highest_number(ours),
                served_since_ms=self._opened_ms,
            )
            return "a player holds a record that the house signed and no longer has"

        _report(await self._database.write_at_length(retire))
        return True

    async def is_served(self) -> bool:
        return await self._database.read(self._backend.is_served)

    async def retire(self) -> retiring.Retired:
        return await self._database.write_at_length(
            lambda tx: retiring.retire(tx, self._backend, self._clock())
        )

    async def reveal(self) -> retiring.Revealed:
        return await self._database.write_at_length(lambda tx: retiring.reveal(tx, self._clock()))

    async def vouch(self) -> None:
        await self._database.write(lambda tx: retiring.vouch(tx, self._backend))


def _report(reason: str | None) -> None:
    if reason:
        _log.warning(
            "This database's seeds have been retired, as %s. They stay secret until you run "
            "`puntobanco admin reveal`, once no other copy can deal from them.",
            reason,
        )
