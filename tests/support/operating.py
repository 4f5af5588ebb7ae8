"""A server as its operator sees it: its output, its log and its metrics."""

import json
import re
import subprocess
import sys
import threading
import time

import httpx
from prometheus_client.parser import text_string_to_metric_families


class WatchedServer:
    """`puntobanco serve` with metrics and an access log."""

    def __init__(self, database_url, *options):
        command = [sys.executable, "-m", "puntobanco", "serve", "--database", database_url]
        command += ["--port", "0", "--metrics-port", "0", "--access-log", *map(str, options)]
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(command, stdout=pipe, stderr=pipe, text=True)
        self._lines = []
        self._reader = threading.Thread(target=self._read_log)
        self._reader.start()

    def __enter__(self):
        self.greeting = "".join(self.process.stdout.readline() for _ in range(3))
        self.url, self.metrics_url = re.findall(r"http://127\.0\.0\.1:\d+", self.greeting)
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.wait()
        self.process.stdout.close()
        self.process.stderr.close()

    def wait(self):
        """Until it has ended, and every worker too: they share its log. Gives what it printed."""
        self._reader.join(60)
        assert not self._reader.is_alive()
        self.process.wait()
        return self.process.stdout.read()

    @property
    def log(self):
        return [json.loads(line) for line in list(self._lines)]

    def samples(self, name):
        text = fetch(f"{self.metrics_url}/metrics").text
        families = text_string_to_metric_families(text)
        return [each for family in families for each in family.samples if each.name == name]

    def metric(self, name, **labels):
        samples = self.samples(f"puntobanco_{name}")
        return sum(each.value for each in samples if labels.items() <= each.labels.items())

    def _read_log(self):
        for line in self.process.stderr:
            self._lines.append(line)


def fetch(url, method="GET", **options):
    return httpx.request(method, url, timeout=30, verify=False, trust_env=False, **options)


def eventually(attempt, seconds=60):
    """The first true result."""
    deadline = time.monotonic() + seconds
    while not (result := attempt()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


def unavailable(answer):
    """The code of a 503 problem that says when to come back."""
    assert (answer.status_code, answer.headers["content-type"]) == (503, "application/problem+json")
    assert int(answer.headers["retry-after"]) > 0
    return answer.json()["code"]
