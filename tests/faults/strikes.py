"""Faults of processes, connections and disks.

Each strikes, mends what it broke, and says whether any request felt it.
"""

import os
import signal
import time
from pathlib import Path

import psycopg

from tests.faults.servers import is_running, is_up, open_files

_COUPS_WITHOUT_IT = 10
_END_BACKENDS = """
    SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid()
      AND backend_type = 'client backend'
"""


class Strikes:
    def __init__(self, traffic, random, database_url, postgres):
        self._traffic, self._random = traffic, random
        self._database_url, self._postgres = database_url, postgres

    def server_killed(self):
        felt = self._traffic.watch("broken")
        self._kill_and_start(self._traffic.servers[0])
        return felt()

    def parent_killed(self):
        """Its workers must stop by themselves."""
        server, felt = self._traffic.servers[-1], self._traffic.watch("broken")
        orphans = server.workers()
        self._kill_and_start(server)
        self._traffic.wait_for("orphans to stop", lambda: not any(map(is_running, orphans)))
        return felt()

    def worker_killed(self):
        """The busiest. Its parent must replace it."""
        server, felt = self._traffic.servers[-1], self._traffic.watch("broken")
        before = server.workers()
        os.kill(max(before, key=open_files), signal.SIGKILL)
        self._traffic.wait_for("a new worker", lambda: any(map(is_up, server.workers() - before)))
        return felt()

    def clients_dropped(self):
        felt = self._traffic.watch("broken")
        self._traffic.drop_connections()
        return felt()

    def database_dropped(self):
        felt = self._traffic.watch("unavailable")
        with psycopg.connect(self._database_url, autocommit=True) as connection:
            (ended,) = connection.execute(_END_BACKENDS).fetchone()
        return ended > 0 and felt()

    def database_restarted(self, mode="fast"):
        felt = self._traffic.watch("unavailable")
        self._postgres.restart(mode)
        return felt()

    def database_crashed(self):
        return self.database_restarted("immediate")

    def disk_full(self):
        """The server must recover by itself."""
        (server,) = self._traffic.servers
        was_felt = self._run_out_of_room(server)
        server.limit_files(None)
        return was_felt

    def killed_on_full_disk(self):
        (server,) = self._traffic.servers
        was_felt = self._run_out_of_room(server)
        server.kill()
        server.start()
        return was_felt

    def _kill_and_start(self, server):
        """If there is another server, play must go on before this one is back."""
        server.kill()
        if len(self._traffic.servers) > 1:
            self._traffic.wait_for_coups(_COUPS_WITHOUT_IT)
        server.start()

    def _run_out_of_room(self, server):
        """The log is written over again from its start, so the room shrinks until a write fails."""
        log = Path(self._database_url.removeprefix("sqlite:///") + "-wal")
        room, felt = self._random.randint(0, log.stat().st_size), self._traffic.watch("unavailable")
        while True:
            server.limit_files(room)
            if felt(0.1 if room else 1):
                time.sleep(self._random.uniform(0, 0.2))
                return True
            if room == 0:
                return False
            room //= 4
