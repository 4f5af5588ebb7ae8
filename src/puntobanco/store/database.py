"""Running work in a transaction, off the event loop, on either database."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeAlias, TypeVar

import sqlalchemy as sa

from puntobanco.store import engines
from puntobanco.store.errors import StoreError, describe
from puntobanco.store.group_writer import GroupWriter
from puntobanco.store.migrate import migrate

T = TypeVar("T")

Transaction: TypeAlias = sa.Connection
"""What the store's queries run in. Code outside the store only passes it along."""


class Database:
    """A database that has been created if need be, and migrated."""

    def __init__(self, url: str) -> None:
        parsed = engines.parse_url(url)
        sqlite = parsed.drivername == "sqlite"
        # Options in a URL can hold a password too.
        self.name = str(parsed.database if sqlite else parsed.set(query={}))
        try:
            self._engines = engines.connect(parsed)
        except OSError as error:
            raise self._unusable(error.strerror or str(error)) from None
        try:
            migrate(self._engines.write)
        except (StoreError, sa.exc.SQLAlchemyError) as error:
            self._engines.write.dispose()
            raise self._unusable(describe(error)) from None
        self._threads = ThreadPoolExecutor(engines.CONNECTIONS, thread_name_prefix="database")
        self._writer = GroupWriter(self._engines.write) if sqlite else None

    async def write(self, work: Callable[[Transaction], T]) -> T:
        """Return only once the work is durably committed. If it raises, none of it is kept."""
        if self._writer:
            return await _result(self._writer.submit(work))
        return await _result(self._threads.submit(_transact, self._engines.write, work))

    async def read(self, work: Callable[[Transaction], T]) -> T:
        """Run the work on one consistent snapshot."""
        return await _result(self._threads.submit(_transact, self._engines.read, work))

    def close(self) -> None:
        if self._writer:
            self._writer.close()
        self._threads.shutdown()
        self._engines.write.dispose()

    def _unusable(self, reason: str) -> StoreError:
        return StoreError(f"Can't use the database {self.name}: {reason.rstrip('.')}.")


def _transact(engine: sa.Engine, work: Callable[[Transaction], T]) -> T:
    with engine.begin() as connection:
        return work(connection)


async def _result(future: Future[T]) -> T:
    try:
        return await asyncio.wrap_future(future)
    except sa.exc.SQLAlchemyError as error:
        raise StoreError(describe(error)) from None
