"""Naming a database."""

import re
from pathlib import Path

import sqlalchemy as sa

from puntobanco.store.errors import StoreError

_FORMS = "sqlite:///path/to/file.db or postgresql://user@host/name"
_AT_IN_PASSWORD = re.compile(r"[^:]*://[^:/]*:[^@]*@[^=]*@")


def parse_url(text: str) -> sa.URL:
    try:
        url = sa.make_url(text)
    except (sa.exc.ArgumentError, ValueError):
        # The text is not repeated, as it may hold a password.
        raise StoreError(f"The database must be a URL: {_FORMS}.") from None
    if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        # The rest of the password would be taken for the host, which errors print.
        if "@" in (url.host or "") or _AT_IN_PASSWORD.match(text):
            raise StoreError("Write an @ in the database's password or name as %40.")
        return url.set(drivername="postgresql")
    if url.drivername != "sqlite":
        raise StoreError(f"{url.drivername} is not a supported database. Use {_FORMS}.")
    if url.host or "?" in text or url.database in (None, "", ":memory:"):
        raise StoreError(
            "A SQLite database must be a file with no options, as in sqlite:///path/to/file.db."
        )
    return url.set(database=str(Path(str(url.database)).expanduser().resolve()))


def printable(url: sa.URL) -> str:
    """Without the password, or the options, which can hold one too."""
    return str(url.database if url.drivername == "sqlite" else url.set(query={}))
