"""Backing up a SQLite house, restoring one, and moving one to PostgreSQL."""

from collections.abc import Sequence
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import NamedTuple

from puntobanco.formats.times import format_time
from puntobanco.house.clock.clocks import Clock, system_clock
from puntobanco.house.errors import StoreError
from puntobanco.house.restore import retiring
from puntobanco.house.restore.kept_safeguards import carry_over
from puntobanco.house.restore.retiring import Retired, Revealed
from puntobanco.store.db import lineage, sqlite
from puntobanco.store.db.database import Database, Transaction
from puntobanco.store.errors import failing_as
from puntobanco.store.restore import backup_files, replaced_file, to_postgresql
from puntobanco.store.restore.backup_files import draft_beside
from puntobanco.store.restore.to_postgresql import Copied


class Restored(NamedTuple):
    database: Path
    retired: Retired
    revealed: Revealed
    kept: Path | None
    """What it replaced, if there was anything."""
    lost_players: int | None
    """Those who joined after the backup. None if the newest safeguards were not there to carry."""


def back_up(database_url: str, file: Path, clock: Clock = system_clock) -> Path:
    """Returns the database's path. It is only read, so an older server can go on using it."""
    path, now_ms = backup_files.path_of(database_url), clock()
    with failing_as(f"Can't back up {path} to {file}"):
        backup_files.check_there(path)
        backup_files.check_free(file)
        lineage.check_log_belongs(path)
        with draft_beside(file) as draft:
            with closing(sqlite.connect(path)) as source:
                backup_files.snapshot(source, draft)
            backup_files.check(draft)
            backup_files.label_as_backup(draft, now_ms)
            backup_files.publish(draft, file)
    return path


async def restore(database_url: str, file: Path, clock: Clock = system_clock) -> Restored:
    """The database changes only in the last step, when the copy is checked and retired."""
    path = backup_files.path_of(database_url)
    with failing_as(f"Can't restore {file}"):
        if path.exists() and file.exists() and path.samefile(file):
            raise StoreError("it is the database itself, for which `admin retire` is the step")
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with draft_beside(path) as draft:
            backup_files.copy_in(file, draft)
            backup_files.check(draft)
            with failing_as(f"{path} can't be replaced"), replaced_file.held(path) as old:
                return await _replace(path, old, draft, clock())


async def _replace(
    path: Path, old: replaced_file.Held | None, draft: Path, now_ms: int
) -> Restored:
    replaced, in_play = None, False
    if old:
        in_play = replaced_file.was_in_play(old, path, draft)
        replaced_file.check_replaceable(old, draft)
        replaced = (
            replaced_file.read_players(old) if replaced_file.is_same_house(old, draft) else None
        )
    known_number = max(lineage.last_restore(path), replaced.highest_number if replaced else 0)

    def prepare(tx: Transaction) -> tuple[int | None, Retired, Revealed]:
        return (
            replaced and carry_over(tx, replaced, now_ms),
            retiring.retire(tx, database.backend, now_ms, known_number=known_number),
            retiring.reveal(tx, now_ms, ended),
        )

    def ended(commitments: Sequence[str]) -> list[str]:
        return replaced_file.ended_seeds(old, commitments, in_play=in_play) if old else []

    with closing(Database(backup_files.url_of(draft))) as database:
        lost, retired, revealed = await database.write_at_length(prepare)

    kept = _name_to_keep(path, now_ms)
    if old:
        lost = lost if replaced_file.is_up_to_date(old, path) else None
        replaced_file.keep(old, kept, now_ms)
        replaced_file.overwrite(old, draft)
        return Restored(path, retired, revealed, kept, lost)
    was_there = replaced_file.move_aside(path, kept)
    backup_files.publish(draft, path)
    return Restored(path, retired, revealed, kept if was_there else None, lost)


def _name_to_keep(path: Path, now_ms: int) -> Path:
    stamp = format_time(now_ms)[:19].replace(":", "")
    names = (f"{path.name}.replaced-{stamp}{f'-{n}' * (n > 1)}" for n in count(1))
    return next(kept for kept in map(path.with_name, names) if not kept.exists())


def copy_house(source_url: str, target_url: str, *, again: bool) -> Copied:
    return to_postgresql.copy_house(source_url, target_url, system_clock(), again=again)
