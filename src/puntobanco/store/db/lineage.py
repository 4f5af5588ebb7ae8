"""Telling whether a SQLite file is the house that was last served, or a copy of it."""

import json
import platform
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from puntobanco.store.db import mark, sqlite
from puntobanco.store.db.mark import Mark, Progress
from puntobanco.store.errors import StoreError

PROGRESS = "(SELECT coalesce(max(first_number), 0) FROM restores), commits"

OLDER = "it is older than the mark beside it"
UNMARKED = "the mark that was beside it is missing"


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


def last_mark(path: Path, found: Stamp) -> Mark | None:
    """This house's: beside the file or, if only the file was moved, where that was."""
    places = [path]
    if found.home and not (before := Path(json.loads(found.home)["path"])).exists():
        places.append(before)
    marks = (each for place in places if (each := mark.read(place)))
    return next((each for each in marks if each.house_id == found.house_id), None)


def last_restore(path: Path) -> int:
    last = mark.read(path)
    return last.committed.restore if last else 0


def doubt(path: Path, found: Stamp) -> str | None:
    """Why it may have lost commits, if it may."""
    if last := last_mark(path, found):
        return OLDER if found.progress < last.committed else None
    return UNMARKED if found.home else None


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
