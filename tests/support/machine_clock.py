"""A clock that a test can set, for real server processes and their PostgreSQL database."""

import os
import struct
from datetime import UTC, datetime, timedelta
from pathlib import Path

from tests.support.client import query

_STAND_IN = """
    CREATE SCHEMA shifted;
    CREATE SCHEMA unsearched;
    CREATE TABLE unsearched.shift AS SELECT interval '0' AS length;
    CREATE FUNCTION shifted.clock_timestamp() RETURNS timestamptz LANGUAGE sql
        AS 'SELECT pg_catalog.clock_timestamp() + length FROM unsearched.shift';
    ALTER DATABASE {} SET search_path = public, shifted, pg_catalog
"""


class MachineClock:
    """It holds for processes that start with `environment`. The machine's own is never set."""

    def __init__(self, folder, database_url):
        self._file, self._database_url = Path(folder, "shifted-time"), database_url
        self._file.write_bytes(bytes(16))
        self._wrong = self._passed = timedelta()
        self._is_postgresql = database_url.startswith("postgresql")
        if self._is_postgresql:
            query(database_url, _STAND_IN.format(database_url.rpartition("/")[2]))
        paths = str(Path(__file__).with_name("shifted_time")), os.environ.get("PYTHONPATH")
        self.environment = {
            "SHIFTED_TIME": str(self._file),
            "PYTHONPATH": os.pathsep.join(filter(None, paths)),
        }

    def true_time(self):
        return datetime.now(UTC) + self._passed

    def set_wrong_by(self, **length):
        self._wrong = timedelta(**length)
        self._save()

    def correct(self):
        self.set_wrong_by()

    def let_pass(self, **length):
        """As when the machine sleeps."""
        self._passed += timedelta(**length)
        self._save()

    def _save(self):
        shifts_ns = (int(each.total_seconds()) * 10**9 for each in (self._wrong, self._passed))
        with self._file.open("r+b") as file:
            file.write(struct.pack("2q", *shifts_ns))
        if self._is_postgresql:
            shift = "UPDATE unsearched.shift SET length = make_interval(secs => :seconds)"
            query(self._database_url, shift, seconds=(self._wrong + self._passed).total_seconds())
