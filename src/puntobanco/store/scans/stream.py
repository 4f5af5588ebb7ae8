"""A query's rows, a few at a time."""

from collections.abc import Iterator, Sequence
from typing import Any

import sqlalchemy as sa

from puntobanco.store.db.database import Transaction

ROWS_AT_ONCE = 1000


def stream(tx: Transaction, query: sa.Executable) -> Iterator[Sequence[Any]]:
    """Several can be open in one transaction."""
    with tx.execute(query, execution_options={"yield_per": ROWS_AT_ONCE}) as result:
        for rows in result.partitions(ROWS_AT_ONCE):
            yield from rows
