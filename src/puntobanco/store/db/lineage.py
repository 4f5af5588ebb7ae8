"""Telling whether a SQLite file is the house that was last served, or a copy of it."""

import json
import platform
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from puntobanco.store.db import mark, sqlite
from puntobanco.store.db.mark import Progress
from puntobanco.store.errors import StoreError

PROGRESS = "(SELECT coalesce(max(first_number), 0) FROM restores), commits"

OLDER = "it is older than the mark beside it"
UNMARKED = "the mark that was beside it is missing or damaged"
OVERTAKEN = "it is a copy of {}, which is being served or has been since"


class Stamp(NamedTuple):
    """What a database says of itself."""

    house_id: str | None = None
    progress: Progress = Progress()
    home: str | None = None
    """Where it was last served. None if nowhere, since it was made or the operator vouched."""
    is_backup: bool = False


def home_of(path: Path) -> str:
    return json.dumps({"path": str(path), "machine": platform.node(), "inode": path.stat().st_ino})


def stamp(connection: sqlite3.Connection) -> Stamp:
    """An empty one if it has no house yet, or one from before there were marks."""
    if not connection.execute(
        "SELECT 1 FROM pragma_table_info('identity') WHERE name = 'commits'"
    ).fetchone():
        return Stamp()
    columns = f"house_id, {PROGRESS}, home, backup_ms IS NOT NULL"
    for house_id, *progress, home, is_backup in connection.execute(
        f"SELECT {columns} FROM identity"  # noqa: S608
    ):
        return Stamp(house_id, Progress(*progress), home, bool(is_backup))
    return Stamp()


def stamp_without_log(path: Path) -> Stamp:
    """As the last checkpoint left it."""
    with closing(sqlite.connect(path, access="immutable=1")) as connection:
        return stamp(connection)


def last_restore(path: Path) -> int:
    last = mark.read(path)
    return last.committed.restore if last else 0


def doubt(path: Path, found: Stamp) -> str | None:
    """Why it may have lost commits, if it may."""
    home = Path(json.loads(found.home)["path"]) if found.home else path
    own, at_home = mark.of_house(path, found.house_id), None
    if home != path:
        with suppress(OSError):  # it may be another user's now
            at_home = mark.of_house(home, found.house_id)
    if at_home and (found.progress < at_home.committed or mark.is_held(home)):
        return OVERTAKEN.format(home)
    if own:
        return OLDER if found.progress < own.committed else None
    was_moved_alone = at_home and not home.exists()
    return UNMARKED if found.home and not was_moved_alone else None


def check_log_belongs(path: Path) -> None:
    """Before it is opened for writing, which would mix a crashed house's log into an older copy."""
    last = mark.read(path)
    if not (last and path.is_file() and Path(f"{path}-wal").exists()) or mark.is_held(path):
        return
    with suppress(sqlite3.DatabaseError):  # opening it will say what is wrong
        if stamp_without_log(path).progress >= last.checkpointed:
            return
        with closing(sqlite.connect(path, access="mode=ro")) as connection:
            found = stamp(connection)
        is_same = (found.house_id, found.progress.restore) == (
            last.house_id,
            last.committed.restore,
        )
        if is_same and found.progress >= last.checkpointed:
            raise StoreError(
                f"it was replaced, and {path.name}-wal belongs to the file that was there before. "
                "Put that file back, or move the -wal and -shm files away"
            )
