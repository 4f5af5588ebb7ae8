"""Running work in a transaction, off the event loop, on either database."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from functools import partial
from typing import TypeAlias, TypeVar

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import insert as postgresql_insert
from sqlalchemy.dialects.sqlite import insert as sqlite_insert

from puntobanco.store import announcements, postgresql, sqlite, urls
from puntobanco.store.backend import LOCK_SECONDS, READERS, WRITERS, Engines
from puntobanco.store.errors import StoreError, describe
from puntobanco.store.group_writer import GroupWriter

T = TypeVar("T")

Transaction: TypeAlias = sa.Connection
"""What the store's queries run in. Code outside the store only passes it along."""

MAX_WAITING = 2048
PATIENCE_SECONDS = LOCK_SECONDS + 3


class Database:
    """A database that has been created if need be, and migrated."""

    def __init__(self, url: str, *, create: bool = True) -> None:
        parsed = urls.parse_url(url)
        backend = sqlite if parsed.drivername == "sqlite" else postgresql
        self.name = urls.printable(parsed)
        try:
            if not create and not backend.exists(parsed):
                raise StoreError("it holds no house yet")
            self._engines: Engines = backend.open_engines(parsed)
        except (OSError, StoreError, sa.exc.SQLAlchemyError) as error:
            reason = describe(error).rstrip(".")
            raise StoreError(f"Can't use the database {self.name}: {reason}.") from None
        self._readers = _Pool(self._engines.read, READERS)
        self._writers: GroupWriter | _Pool = (
            GroupWriter(self._engines.write)
            if backend is sqlite
            else _Pool(self._engines.write, WRITERS)
        )
        self._waiting = 0

    @property
    def engines(self) -> Engines:
        """For the store's own long jobs, which no request waits for."""
        return self._engines

    async def write(self, work: Callable[[Transaction], T]) -> T:
        """Return only once the work is durably committed. If it raises, none of it is kept."""
        return await self._wait_for(partial(self._writers.submit, work))

    async def write_at_length(self, work: Callable[[Transaction], T]) -> T:
        """Like `write`, with no time limit: for work on the whole house, which no player awaits."""
        try:
            return await asyncio.wrap_future(self._writers.submit(work))
        except sa.exc.SQLAlchemyError as error:
            raise StoreError(describe(error)) from None

    async def read(self, work: Callable[[Transaction], T]) -> T:
        """Run the work on one consistent snapshot."""
        return await self._wait_for(partial(self._readers.submit, work))

    def listening(self, hear: Callable[[str], object]) -> AbstractContextManager[None]:
        return announcements.listening(self._engines.write, hear)

    def close(self) -> None:
        self._readers.close()
        self._writers.close()
        self._engines.read.dispose()
        self._engines.write.dispose()

    async def _wait_for(self, submit: Callable[[], asyncio.Future[T]]) -> T:
        if self._waiting >= MAX_WAITING:
            raise StoreError(f"{MAX_WAITING} requests are already waiting")
        self._waiting += 1
        try:
            # Work that has not begun by then is dropped. Work that has may yet commit.
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await submit()
        except TimeoutError:
            raise StoreError(f"no answer in {PATIENCE_SECONDS} seconds") from None
        except sa.exc.SQLAlchemyError as error:
            raise StoreError(describe(error)) from None
        finally:
            self._waiting -= 1


def insert_if_new(tx: Transaction, table: sa.Table) -> sa.Insert:
    if tx.dialect.name == "sqlite":
        return sqlite_insert(table).on_conflict_do_nothing()
    return postgresql_insert(table).on_conflict_do_nothing()


class _Pool:
    """Threads that each run one transaction at a time."""

    def __init__(self, engine: sa.Engine, size: int) -> None:
        self._engine = engine
        self._threads = ThreadPoolExecutor(size, thread_name_prefix="database")

    def submit(self, work: Callable[[Transaction], T]) -> asyncio.Future[T]:
        return asyncio.wrap_future(self._threads.submit(self._transact, work))

    def close(self) -> None:
        self._threads.shutdown()

    def _transact(self, work: Callable[[Transaction], T]) -> T:
        with self._engine.begin() as connection:
            return work(connection)
