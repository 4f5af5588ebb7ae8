"""A real server process that can be killed and started again in a moment."""

import os
import re
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

TABLES = Path(__file__).with_name("tables.toml")


class Server:
    def __init__(self, database_url, clock, plant=None, workers=1):
        self.pid = self.url = None
        self.port = None
        """None while it is down. Each start takes a free one, as the old may have been taken."""
        self.log = []
        command = [sys.executable, "-m", "tests.faults.launcher", plant or "", "serve"]
        command += ["--database", database_url, "--tables", TABLES, "--workers", str(workers)]
        command += ["--host", "127.0.0.1", "--port", "0", "--no-rate-limit"]
        self._launcher = subprocess.Popen(
            command,
            cwd=Path(__file__).parents[2],
            # A fork must start from one thread.
            env=os.environ | clock.environment | {"OPENBLAS_NUM_THREADS": "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,  # a file would run out of room with the database
            text=True,
        )
        self._logging = threading.Thread(target=self.log.extend, args=[self._launcher.stderr])
        self._logging.start()

    def start(self, in_reach=True):
        print(file=self._launcher.stdin, flush=True)
        self.pid = self._read(r"^started (\d+)")
        port = self._read(r"http://127\.0\.0\.1:(\d+)/")
        self.url, self.port = f"http://127.0.0.1:{port}", port if in_reach else None

    def workers(self):
        tasks = Path(f"/proc/{self.pid}/task").iterdir()
        children = [int(pid) for task in tasks for pid in _read_proc(task / "children").split()]
        return {
            pid
            for pid in children
            if is_running(pid) and "resource_tracker" not in _read_proc(f"/proc/{pid}/cmdline")
        }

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


def is_running(pid):
    return bool(_read_proc(f"/proc/{pid}/cmdline"))  # which a zombie's is not


def is_up(pid):
    """It has opened the database, whose work is done on threads."""
    return len(list(Path(f"/proc/{pid}/task").iterdir())) > 1


def open_files(pid):
    return len(list(Path(f"/proc/{pid}/fd").iterdir()))


def _read_proc(path):
    with suppress(FileNotFoundError, ProcessLookupError):
        return Path(path).read_text()
    return ""
