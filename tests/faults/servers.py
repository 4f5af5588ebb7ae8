"""A real server process that can be killed and started again in a moment."""

import os
import re
import signal
import subprocess
import sys
import threading
from pathlib import Path

TABLES = Path(__file__).with_name("tables.toml")


class Server:
    def __init__(self, database_url, plant=None):
        self.pid = None
        self.port = None
        """None while it is down. Each start takes a free one, as the old may have been taken."""
        self.log = []
        command = [sys.executable, "-m", "tests.faults.launcher", plant or "", "serve"]
        command += ["--database", database_url, "--tables", TABLES]
        command += ["--host", "127.0.0.1", "--port", "0", "--no-rate-limit"]
        self._launcher = subprocess.Popen(
            command,
            cwd=Path(__file__).parents[2],
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},  # a fork must start from one thread
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,  # a file would run out of room with the database
            text=True,
        )
        self._logging = threading.Thread(target=self.log.extend, args=[self._launcher.stderr])
        self._logging.start()

    def start(self):
        print(file=self._launcher.stdin, flush=True)
        self.pid = self._read(r"^started (\d+)")
        self.port = self._read(r"http://127\.0\.0\.1:(\d+)/")

    def kill(self):
        self.port = None
        os.kill(self.pid, signal.SIGKILL)
        self._read(r"^ended -(9)$")
        self.pid = None

    def limit_files(self, size):
        """Make its writes beyond this size fail, in any file. None lifts the limit."""
        import resource  # which Windows lacks

        most = resource.prlimit(self.pid, resource.RLIMIT_FSIZE)[1]
        resource.prlimit(self.pid, resource.RLIMIT_FSIZE, (most if size is None else size, most))

    def close(self):
        with self._launcher:
            try:
                if self.pid:
                    self.kill()
            finally:
                self._launcher.stdin.close()
                self._logging.join()

    def _read(self, pattern):
        for line in self._launcher.stdout:
            if found := re.search(pattern, line):
                return int(found[1])
            if line.startswith("ended"):
                break
        self.pid = None
        raise RuntimeError(f"A server ended by itself:\n{''.join(self.log[-30:])}")
