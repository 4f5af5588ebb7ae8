"""Database failures, in words that are safe to print."""

from sqlalchemy.exc import DBAPIError


class StoreError(Exception):
    """The database could not do what was asked. The message is one line and holds no row data."""


def describe(error: Exception) -> str:
    """The driver's first line only: later ones can quote a row, and a row can hold a seed."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    cause = error.orig if isinstance(error, DBAPIError) else error
    # SQLite's driver also quotes any text that it can't decode.
    return str(cause).partition("\n")[0].partition(" with text '")[0]
