"""Moving a whole house from SQLite to PostgreSQL."""

import sqlite3
from typing import NamedTuple

import sqlalchemy as sa

from puntobanco.store.db import lineage, migrate, postgresql, urls
from puntobanco.store.errors import StoreError, describe, failing_as
from puntobanco.store.restore import backup_files, replaced_file, restores
from puntobanco.store.schema import metadata

_MARK_MOVED = "UPDATE alembic_version SET version_num = ? || version_num"
_LABEL_AS_BACKUP = "UPDATE identity SET backup_ms = coalesce(backup_ms, ?)"
_AT_ITS_NEWEST_RECORD = 0


class Copied(NamedTuple):
    source: str
    target: str
    rows: dict[str, int]
    """By table."""
    as_backup: bool
    """Whether the copy will retire its seeds before it deals."""


def copy_house(source_url: str, target_url: str, now_ms: int, *, again: bool = False) -> Copied:
    """With `again`, a source that has been moved already is taken as a backup."""
    source, target = urls.parse_url(source_url), urls.parse_url(target_url)
    if (source.drivername, target.drivername) != ("sqlite", "postgresql"):
        raise StoreError("A house is copied from sqlite:///path to postgresql://user@host/name.")
    path, name = backup_files.path_of(source_url), urls.printable(target)
    failure = f"Can't copy {path} to {name}"
    with failing_as(failure):
        lineage.check_log_belongs(path)
    with (
        failing_as(failure),
        replaced_file.held(path) as old,
        postgresql.connected(target) as new,
    ):
        backup_files.check_there(path)
        if old is None or backup_files.house_id(old) is None:
            raise StoreError("the source holds no house")
        _create_tables(new)
        # The source commits first: a crash between the two must not leave two houses that can deal.
        with _engine_on(old).begin() as source_tx:
            was_moved = again and _take_as_backup(old, now_ms)
            migrate.migrate_in(source_tx)
            if lineage.doubt(path, lineage.stamp(old)):
                old.execute(_LABEL_AS_BACKUP, [_AT_ITS_NEWEST_RECORD])
            rows = {table.name: _copy_table(old, new, table) for table in metadata.sorted_tables}
            new.exec_driver_sql("UPDATE identity SET home = NULL")
            restores.skip_undone_coup_ids(new)
            new.exec_driver_sql(f"ANALYZE {', '.join(rows)}")
            (backup_ms,) = old.execute("SELECT backup_ms FROM identity").fetchone()
            if was_moved or backup_ms is None:
                old.execute(_MARK_MOVED, [migrate.MOVED])
        _commit(new)
    return Copied(str(path), name, rows, backup_ms is not None)


def _create_tables(new: sa.Connection) -> None:
    """A server that starts meanwhile waits for the commit, and then finds the house."""
    postgresql.lift_time_limits(new)
    migrate.take_turn(new)
    if sa.inspect(new).get_table_names():
        raise StoreError("the target holds a house or other tables; give it an empty database")
    migrate.migrate_in(new)


def _take_as_backup(old: sqlite3.Connection, now_ms: int) -> bool:
    """False, with nothing changed, if it has not been moved."""
    (version,) = old.execute("SELECT version_num FROM alembic_version").fetchone()
    if not version.startswith(migrate.MOVED):
        return False
    old.execute(_LABEL_AS_BACKUP, [now_ms])
    old.execute("UPDATE alembic_version SET version_num = ?", [version.removeprefix(migrate.MOVED)])
    return True


def _engine_on(old: sqlite3.Connection) -> sa.Engine:
    engine = sa.create_engine("sqlite://", creator=lambda: old, poolclass=sa.StaticPool)
    sa.event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    return engine


def _copy_table(old: sqlite3.Connection, new: sa.Connection, table: sa.Table) -> int:
    """PostgreSQL reads SQLite's JSON text, and its 0 and 1 for false and true, as they are."""
    names = ", ".join(f'"{column.name}"' for column in table.c)
    cursor = new.connection.cursor()
    try:
        with cursor.copy(f"COPY {table.name} ({names}) FROM STDIN") as copy:
            for row in old.execute(str(table.select().order_by(*table.primary_key))):
                copy.write_row(row)
    except new.dialect.loaded_dbapi.Error as error:
        raise StoreError(f"the target refused {table.name}: {describe(error)}") from None
    if (numbered := table.autoincrement_column) is not None:
        sequence = sa.func.pg_get_serial_sequence(table.name, numbered.name)
        new.execute(sa.select(sa.func.setval(sequence, sa.func.max(numbered))))
    return int(cursor.rowcount)


def _commit(new: sa.Connection) -> None:
    try:
        new.commit()
    except sa.exc.SQLAlchemyError as error:
        raise StoreError(
            f"the last step may have failed ({describe(error)}). If `admin check` finds no house "
            "in the target, copy it with --again"
        ) from None
