"""The SQLite file that a restore replaces, which may be sound, damaged or missing."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from puntobanco.store import backup_files, migrate, sqlite
from puntobanco.store.errors import StoreError

Held = sqlite3.Connection

_PATIENCE_SECONDS = 0.5
_IS_MOVED = "SELECT 1 FROM alembic_version WHERE version_num LIKE ? || '%'"


@contextmanager
def held(path: Path) -> Iterator[Held | None]:
    """Keep everyone else out of it. None if it is missing, or too damaged to open."""
    if not path.exists():
        yield None
        return
    with closing(backup_files.connect(path, _PATIENCE_SECONDS)) as connection:
        if _lock(connection):
            yield connection
            return
    yield None


def _lock(connection: sqlite3.Connection) -> bool:
    """An idle server's connections each keep a shared lock, so this one can't be had."""
    try:
        for pragma in ("locking_mode=EXCLUSIVE", *sqlite.DURABLE):
            connection.execute(f"PRAGMA {pragma}")
        connection.execute("BEGIN EXCLUSIVE")
        connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
        connection.execute("COMMIT")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorname.startswith("SQLITE_BUSY"):
            raise StoreError("a server or another program has it open; stop that first") from None
        raise
    except sqlite3.DatabaseError:
        return False
    return True


def check_replaceable(old: Held, draft: Path) -> None:
    """A server that found no database will have made an empty house, which is no loss."""
    with suppress(sqlite3.DatabaseError):
        names = {name for (name,) in old.execute("SELECT name FROM sqlite_master")}
        if names and "seed_pairs" not in names:
            raise StoreError("it holds another program's tables")
        is_another = backup_files.house_id(old) and not is_same_house(old, draft)
        if is_another and old.execute("SELECT 1 FROM players").fetchone():
            raise StoreError("it holds another house than the backup does; move it away first")


def is_same_house(old: Held, draft: Path) -> bool:
    with closing(backup_files.connect(draft)) as new, suppress(sqlite3.DatabaseError):
        return backup_files.house_id(old) == backup_files.house_id(new)
    return False


def was_in_play(old: Held) -> bool:
    """False for a moved file or a backup, which miss what players have done since."""
    with suppress(sqlite3.DatabaseError):
        if old.execute(_IS_MOVED, [migrate.MOVED]).fetchone():
            return False
        # An older schema has no mark.
        return not old.execute("SELECT 1 FROM identity WHERE backup_ms IS NOT NULL").fetchone()
    return True


def keep(old: Held, kept: Path, now_ms: int) -> None:
    """The restore reveals some of its seeds, so it too is marked as a backup if it can be."""
    with backup_files.draft_beside(kept) as draft:
        backup_files.snapshot(old, draft)
        with suppress(StoreError, sqlite3.Error):
            backup_files.check(draft)
        with suppress(sqlite3.Error):
            backup_files.mark(draft, now_ms)
        backup_files.publish(draft, kept)


def overwrite(old: Held, draft: Path) -> None:
    """In one transaction. The file keeps its owner, and a server that is starting waits."""
    with closing(backup_files.connect(draft)) as new:
        new.backup(old)


def move_aside(path: Path, kept: Path) -> bool:
    """With its journals, which SQLite would apply to the next file. False if there is nothing."""
    backup_files.check_free(kept)
    found = [each for each in ("", *backup_files.JOURNALS) if Path(f"{path}{each}").exists()]
    for suffix in reversed(found):
        Path(f"{path}{suffix}").rename(f"{kept}{suffix}")
    Path(f"{path}-shm").unlink(missing_ok=True)
    return bool(found)
