"""Telling the other servers on a PostgreSQL database that something has changed.

An announcement is only a reason to look: one can be lost, so servers also look now and then.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress

import sqlalchemy as sa

_CHANNEL = "puntobanco"
_NOTIFY = sa.select(sa.func.pg_notify(_CHANNEL, sa.bindparam("text")))
_SECONDS_TO_NOTICE_STOP = 0.2
_SECONDS_BEFORE_RECONNECTING = 1


def announce(tx: sa.Connection, text: str) -> None:
    """It is sent if and when the transaction commits."""
    if tx.dialect.name == "postgresql":
        tx.execute(_NOTIFY, {"text": text})


@contextmanager
def listening(engine: sa.Engine, hear: Callable[[str], object]) -> Iterator[None]:
    """Meanwhile, call `hear` from another thread with every server's announcements."""
    stopped = threading.Event()
    if engine.dialect.name == "postgresql":
        arguments = (engine, hear, stopped)
        threading.Thread(target=_listen, args=arguments, name="listener", daemon=True).start()
    try:
        yield
    finally:
        stopped.set()


def _listen(engine: sa.Engine, hear: Callable[[str], object], stopped: threading.Event) -> None:
    import psycopg

    while not stopped.is_set():
        with suppress(psycopg.Error, sa.exc.SQLAlchemyError):
            pooled = engine.raw_connection()
            connection = pooled.driver_connection
            pooled.detach()
            if not isinstance(connection, psycopg.Connection):
                raise TypeError("PostgreSQL is reached only through psycopg.")
            with closing(connection):
                connection.autocommit = True
                connection.execute(f"LISTEN {_CHANNEL}")
                while not stopped.is_set():
                    for notice in connection.notifies(timeout=_SECONDS_TO_NOTICE_STOP):
                        if not stopped.is_set():
                            hear(notice.payload)
        stopped.wait(_SECONDS_BEFORE_RECONNECTING)
