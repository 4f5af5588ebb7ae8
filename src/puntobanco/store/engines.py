"""Connecting to SQLite or PostgreSQL, set up so that no update is lost."""

import os
import sqlite3
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

import sqlalchemy as sa

from puntobanco.store.errors import StoreError

CONNECTIONS = 8
"""The threads, each with a connection, that one process uses at once."""

_TIMEOUT_SECONDS = 10
_URL_FORMS = "sqlite:///path/to/file.db or postgresql://user@host/name"


class Engines(NamedTuple):
    """Two views of one pool: writers wait for each other, and readers see one snapshot."""

    write: sa.Engine
    read: sa.Engine


def parse_url(text: str) -> sa.URL:
    try:
        url = sa.make_url(text)
    except (sa.exc.ArgumentError, ValueError):
        # The text is not repeated, as it may hold a password.
        raise StoreError(f"The database must be a URL: {_URL_FORMS}.") from None
    if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        return url.set(drivername="postgresql")
    if url.drivername != "sqlite":
        raise StoreError(f"{url.drivername} is not a supported database. Use {_URL_FORMS}.")
    if url.host or url.database in (None, "", ":memory:"):
        raise StoreError("A SQLite database must be a file, as in sqlite:///path/to/file.db.")
    return url.set(database=str(Path(str(url.database)).expanduser().absolute()))


def connect(url: sa.URL) -> Engines:
    return _sqlite(url) if url.drivername == "sqlite" else _postgresql(url)


def _sqlite(url: sa.URL) -> Engines:
    _create_private_file(Path(str(url.database)))
    # isolation_level=None stops the driver from opening transactions late, on the first write,
    # which loses concurrent read-then-write updates.
    engine = _engine(url, isolation_level=None, timeout=_TIMEOUT_SECONDS)

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    @sa.event.listens_for(engine, "begin")
    def begin(connection: sa.Connection) -> None:
        reading = connection.get_execution_options().get("reading")
        connection.exec_driver_sql("BEGIN" if reading else "BEGIN IMMEDIATE")

    return Engines(engine, engine.execution_options(reading=True))


def _postgresql(url: sa.URL) -> Engines:
    if find_spec("psycopg") is None:
        raise StoreError('PostgreSQL needs the postgres extra: pip install ".[postgres]".')
    engine = _engine(url.set(drivername="postgresql+psycopg"), connect_timeout=_TIMEOUT_SECONDS)
    return Engines(
        engine.execution_options(isolation_level="READ COMMITTED"),
        engine.execution_options(isolation_level="REPEATABLE READ"),
    )


def _engine(url: sa.URL, **connect_args: Any) -> sa.Engine:
    return sa.create_engine(
        url, connect_args=connect_args, pool_size=CONNECTIONS + 1, hide_parameters=True
    )


def _create_private_file(path: Path) -> None:
    """The file holds unrevealed seeds. SQLite gives its journal files the same permissions."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # Closing a handle on a database drops this process's locks on it, so only a new one is opened.
    if not path.is_file():
        os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))
