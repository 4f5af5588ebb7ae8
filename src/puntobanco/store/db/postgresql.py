"""Connecting to PostgreSQL so that commits are durable and nothing waits for ever."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from typing import Any

import sqlalchemy as sa

from puntobanco.store.db.backend import LOCK_SECONDS, Engines, create_engine
from puntobanco.store.db.migrate import migrate
from puntobanco.store.errors import StoreError

_SESSION = f"""
    SELECT set_config('lock_timeout', '{LOCK_SECONDS}s', false),
           set_config('idle_in_transaction_session_timeout', '60s', false),
           set_config('default_transaction_isolation', 'read committed', false),
           CASE current_setting('synchronous_commit')
               WHEN 'off' THEN set_config('synchronous_commit', 'on', false)
           END
"""
_NO_TIME_LIMITS = """
    SELECT set_config(name, '0', true) FROM pg_settings WHERE name IN
    ('statement_timeout', 'idle_in_transaction_session_timeout', 'transaction_timeout')
"""


def exists(url: sa.URL) -> bool:
    engine = _engine(url)
    try:
        return bool(sa.inspect(engine).get_table_names())
    finally:
        engine.dispose()


def open_engines(url: sa.URL) -> Engines:
    """A writer's user sends BEGIN."""
    write = _engine(url, isolation_level="AUTOCOMMIT")
    try:
        _check_encoding(write)
        migrate(write.execution_options(isolation_level="READ COMMITTED"))
    except BaseException:
        write.dispose()
        raise
    return Engines(write, reader(url))


def reader(url: sa.URL) -> sa.Engine:
    engine = _engine(url)
    return engine.execution_options(isolation_level="REPEATABLE READ", postgresql_readonly=True)


@contextmanager
def connected(url: sa.URL) -> Iterator[sa.Connection]:
    """With no migration. What is not committed is undone."""
    engine = _engine(url).execution_options(isolation_level="READ COMMITTED")
    try:
        _check_encoding(engine)
        with engine.connect() as connection:
            yield connection
    finally:
        engine.dispose()


def lift_time_limits(tx: sa.Connection) -> None:
    tx.exec_driver_sql(_NO_TIME_LIMITS)
    # Every cursor is read to its end.
    tx.exec_driver_sql("SET LOCAL cursor_tuple_fraction = 1")


def _engine(url: sa.URL, **options: str) -> sa.Engine:
    if find_spec("psycopg") is None:
        raise StoreError('PostgreSQL needs the postgres extra: pip install ".[postgres]"')
    engine = create_engine(
        url.set(drivername="postgresql+psycopg"),
        options,
        client_encoding="utf8",
        connect_timeout=LOCK_SECONDS,
        tcp_user_timeout=2 * LOCK_SECONDS * 1000,
        keepalives_idle=LOCK_SECONDS,
        keepalives_interval=1,
        keepalives_count=LOCK_SECONDS,
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        connection.execute(_SESSION)
        connection.commit()

    sa.event.listen(engine, "checkout", _replace_if_closed)
    return engine


def _replace_if_closed(connection: Any, *_: object) -> None:
    """Notices a restart with no round trip: the first read takes the farewell, the next the end."""
    import psycopg

    try:
        connection.pgconn.consume_input()
        connection.pgconn.consume_input()
    except psycopg.OperationalError:
        raise sa.exc.DisconnectionError from None


def _check_encoding(engine: sa.Engine) -> None:
    with engine.connect() as connection:
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar_one()
    if encoding != "UTF8":
        raise StoreError(f"its encoding is {encoding}, and client seeds need UTF8")
