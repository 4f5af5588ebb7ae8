"""What the schema promises of every table, whatever the rows mean."""

from collections.abc import Iterator

import sqlalchemy as sa

from puntobanco.store.db.database import Transaction
from puntobanco.store.schema import metadata


def row_count(tx: Transaction, table_name: str) -> int:
    return tx.execute(
        sa.select(sa.func.count()).select_from(metadata.tables[table_name])
    ).scalar_one()


def file_is_damaged(tx: Transaction) -> bool:
    """PostgreSQL looks after its own files."""
    if tx.dialect.name != "sqlite":
        return False
    return bool(tx.exec_driver_sql("PRAGMA integrity_check(1)").scalar() != "ok")


def mistyped(tx: Transaction) -> Iterator[tuple[str, int]]:
    """Each column with values of the wrong type, which only SQLite takes, and how many it has."""
    for table in metadata.sorted_tables if tx.dialect.name == "sqlite" else []:
        counts = sa.select(*(sa.func.count().filter(_is_mistyped(column)) for column in table.c))
        for column, count in zip(table.c, tx.execute(counts).one(), strict=True):
            if count:
                yield str(column), count


def orphans(tx: Transaction) -> Iterator[tuple[str, int]]:
    """Each column with values that point at no row, and how many it has."""
    for table in metadata.sorted_tables:
        for key in sorted(table.foreign_keys, key=lambda key: key.parent.name):
            lost = key.parent.is_not(None) & ~sa.exists().where(key.column == key.parent)
            if count := tx.scalar(sa.select(sa.func.count()).select_from(table).where(lost)):
                yield str(key.parent), count


def _is_mistyped(column: sa.ColumnElement[object]) -> sa.ColumnElement[bool]:
    if isinstance(column.type, sa.JSON):
        return column.is_not(None) & (sa.func.json_valid(column) == 0)
    kind = "text" if isinstance(column.type, sa.String) else "integer"
    return sa.func.typeof(column).not_in([kind, "null"])
