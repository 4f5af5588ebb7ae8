"""What the two kinds of database have in common."""

from typing import Any, NamedTuple

import sqlalchemy as sa

READERS = 4
WRITERS = 8
"""The threads, each with a connection, that one process uses. SQLite has one writer."""

LOCK_SECONDS = 5
"""How long to wait for a connection or another server's lock."""


class Engines(NamedTuple):
    """Writers wait for each other. Readers see one snapshot, wait for nobody, and cannot write."""

    write: sa.Engine
    read: sa.Engine


def create_engine(url: sa.URL, **connect_args: Any) -> sa.Engine:
    # A failed commit can leave SQLite's transaction open, but never PostgreSQL's. There the pool's
    # own rollback could only meet a dying connection, and log that as a fault.
    reset = "rollback" if url.get_backend_name() == "sqlite" else None
    return sa.create_engine(
        url,
        connect_args=connect_args,
        pool_size=WRITERS,
        pool_reset_on_return=reset,
        hide_parameters=True,
    )
