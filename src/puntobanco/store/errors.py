"""Database failures, in words that are safe to print."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError, SQLAlchemyError


class StoreError(Exception):
    """The database could not do what was asked. The message is one line and holds no row data."""


def no_house(url: URL) -> StoreError:
    """A mistyped path is likelier than a house that has never been served."""
    if url.drivername == "sqlite" and not Path(str(url.database)).exists():
        return StoreError(
            "it holds no house, as there is no such file. Give the server's own --database, "
            "in which an absolute path has four slashes"
        )
    return StoreError("it holds no house yet")


def describe(error: Exception) -> str:
    """The driver's first line only: later ones can quote a row, and a row can hold a seed."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    cause = error.orig if isinstance(error, DBAPIError) else error
    # SQLite's driver also quotes any text that it can't decode, and PostgreSQL a mistyped value.
    return str(cause).partition("\n")[0].partition(" with text '")[0].partition(': "')[0]


def is_damage(error: Exception) -> bool:
    cause = error.orig if isinstance(error, DBAPIError) else error
    primary_code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
    return primary_code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


@contextmanager
def failing_as(what: str) -> Iterator[None]:
    try:
        yield
    except (OSError, StoreError, sqlite3.Error, SQLAlchemyError) as error:
        raise StoreError(f"{what}: {describe(error).rstrip('.')}.") from None
