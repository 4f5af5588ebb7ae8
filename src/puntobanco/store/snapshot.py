"""One view of a whole house, held for as long as it takes to read."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

import sqlalchemy as sa

from puntobanco.store.database import Database, Transaction
from puntobanco.store.errors import StoreError, describe

_NO_TIME_LIMITS = """
    SELECT set_config(name, '0', true) FROM pg_settings WHERE name IN
    ('statement_timeout', 'idle_in_transaction_session_timeout', 'transaction_timeout')
"""


@contextmanager
def snapshot(url: str) -> Iterator[Transaction]:
    """It holds up no server, and sees nothing that one commits meanwhile."""
    with closing(Database(url, create=False)) as database:
        try:
            with database.engines.read.begin() as tx:
                lift_time_limits(tx)
                yield tx
        except sa.exc.SQLAlchemyError as error:
            raise StoreError(f"Can't read {database.name}: {describe(error)}") from None


def lift_time_limits(tx: Transaction) -> None:
    if tx.dialect.name == "postgresql":
        tx.exec_driver_sql(_NO_TIME_LIMITS)
        # Every cursor is read to its end.
        tx.exec_driver_sql("SET LOCAL cursor_tuple_fraction = 1")
