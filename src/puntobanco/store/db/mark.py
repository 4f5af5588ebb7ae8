"""The mark: a small file beside a SQLite house, in which its server notes how far it has come.

A copy of the database that is put back by hand leaves the mark as it was, and so is behind it.
"""

import json
import os
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from puntobanco.store.errors import StoreError

_VERSION = 1
_BYTES = 256
"""Always the same, so that a write changes one sector and a power cut can't tear it."""


class Progress(NamedTuple):
    """Of two copies of one house, the older has the lesser."""

    restore: int = 0
    """The newest restore's first number."""
    commits: int = 0


class Mark(NamedTuple):
    house_id: str
    committed: Progress
    checkpointed: Progress
    """That of the database's own file, without its write-ahead log."""


def path_of(database: Path) -> Path:
    return Path(f"{database}-mark")


def read(database: Path) -> Mark | None:
    """None if it is missing or damaged."""
    return _read(path_of(database))


def of_house(database: Path, house_id: str | None) -> Mark | None:
    marks = map(_read, (path_of(database), _set_aside(database)))
    return next((each for each in marks if each and each.house_id == house_id), None)


def _set_aside(database: Path) -> Path:
    """Where a mark waits while another house, such as an empty one, has its house's place."""
    return Path(f"{database}-mark.before")


def _read(path: Path) -> Mark | None:
    try:
        with path.open("rb") as file:
            version, house_id, *figures = json.loads(file.read(_BYTES))
        if version == _VERSION:
            return Mark(house_id, *(Progress(*map(int, each)) for each in figures))
    except (FileNotFoundError, TypeError, ValueError):
        return None
    raise StoreError("its mark was made by a newer puntobanco")


def is_held(database: Path) -> bool:
    """Whether a server is running on it, even one whose database has been deleted."""
    if sys.platform == "win32":  # which can't delete or rename a file that is open
        with suppress(FileNotFoundError):
            try:
                path_of(database).replace(path_of(database))
            except PermissionError:
                return True
        return False
    import fcntl

    with suppress(FileNotFoundError), path_of(database).open("rb") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
    return False


class HeldMark:
    """A server's hold on the mark, for as long as it runs."""

    def __init__(self, database: Path, mark: Mark) -> None:
        self._path = path_of(database)
        self._lock = threading.RLock()
        if (last := read(database)) and last.house_id != mark.house_id:
            self._path.replace(_set_aside(database))
        self._create(mark)

    def write(self, mark: Mark) -> None:
        """Only after a commit, so it is never ahead. A power cut can only leave it behind."""
        with self._lock:
            self.put_back()
            self._put(mark)

    def put_back(self) -> None:
        """Write it again if it was deleted."""
        with self._lock:
            if not self._file.closed and not os.fstat(self._file.fileno()).st_nlink:
                deleted = self._file
                self._create(self.latest)
                deleted.close()

    def close(self) -> None:
        self._file.close()

    def _create(self, mark: Mark) -> None:
        self._path.touch(mode=0o600)
        self._file = self._path.open("r+b", buffering=0)
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(self._file, fcntl.LOCK_SH)
        self._put(mark)
        os.fsync(self._file.fileno())

    def _put(self, mark: Mark) -> None:
        self._file.seek(0)
        self._file.write(json.dumps([_VERSION, *mark]).encode().ljust(_BYTES))
        self.latest = mark
