"""The SQLite file that a restore replaces, which may be sound, damaged or missing."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from puntobanco.store import backup_files, lineage, mark, migrate, sqlite
from puntobanco.store.errors import StoreError

Held = sqlite3.Connection

_PATIENCE_SECONDS = 0.5
_IN_USE = "a server or another program has it open; stop that first"
_WAS_REVEALED = "SELECT revealed_ms NOT NULL FROM seed_pairs WHERE commitment = ?"
_WAS_ITS_OWN = (
    "SELECT revealed_ms NOT NULL OR retired_by ISNULL FROM seed_pairs WHERE commitment = ?"
)
_IS_MOVED = "SELECT 1 FROM alembic_version WHERE version_num LIKE ? || '%'"


@contextmanager
def held(path: Path) -> Iterator[Held | None]:
    """Keep everyone else out of it. None if it is missing, or too damaged to open."""
    if mark.is_held(path):
        raise StoreError(_IN_USE)
    if not path.exists():
        yield None
        return
    with closing(sqlite.connect(path, _PATIENCE_SECONDS)) as connection:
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
            raise StoreError(_IN_USE) from None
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
    with closing(sqlite.connect(draft)) as new, suppress(sqlite3.DatabaseError):
        return backup_files.house_id(old) == backup_files.house_id(new)
    return False


def is_up_to_date(old: Held, path: Path) -> bool:
    """False for a moved file, a backup or an older copy, which miss what players did since."""
    with suppress(sqlite3.DatabaseError):
        if old.execute(_IS_MOVED, [migrate.MOVED]).fetchone():
            return False
        if lineage.doubt(path, lineage.stamp(old)):
            return False
        # An older schema has no such column.
        return not old.execute("SELECT 1 FROM identity WHERE backup_ms IS NOT NULL").fetchone()
    return True


def ended_seeds(old: Held, path: Path, commitments: Sequence[str]) -> list[str]:
    """Those that no house can still deal from: it revealed them, or dealt them until now."""
    with suppress(sqlite3.DatabaseError):
        was_in_play = is_up_to_date(old, path) and lineage.stamp(old).home == lineage.home_of(path)
        query = _WAS_ITS_OWN if was_in_play else _WAS_REVEALED
        return [each for each in commitments if old.execute(query, [each]).fetchone() == (1,)]
    return []


def keep(old: Held, kept: Path, now_ms: int) -> None:
    """The restore retires some of its seeds, so it too becomes a backup if it can."""
    with backup_files.draft_beside(kept) as draft:
        backup_files.snapshot(old, draft)
        with suppress(StoreError, sqlite3.Error):
            backup_files.check(draft)
        with suppress(sqlite3.Error):
            backup_files.label_as_backup(draft, now_ms)
        backup_files.publish(draft, kept)


def overwrite(old: Held, draft: Path) -> None:
    """In one transaction. The file keeps its owner, and a server that is starting waits."""
    with closing(sqlite.connect(draft)) as new:
        new.backup(old)


def move_aside(path: Path, kept: Path) -> bool:
    """With its journals, which SQLite would apply to the next file. False if there is nothing."""
    backup_files.check_free(kept)
    found = [each for each in ("", *backup_files.JOURNALS) if Path(f"{path}{each}").exists()]
    for suffix in reversed(found):
        Path(f"{path}{suffix}").rename(f"{kept}{suffix}")
    Path(f"{path}-shm").unlink(missing_ok=True)
    return bool(found)
