import io
import json
from concurrent.futures import ThreadPoolExecutor

import pytest


class Admin:
    """`puntobanco admin` on one database."""

    def __init__(self, cli, monkeypatch, database_url):
        self._cli, self._monkeypatch, self._database_url = cli, monkeypatch, database_url

    def __call__(self, *arguments, stdin=b""):
        if stdin is not None:
            self._monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        where = ["--database", self._database_url] if self._database_url else []
        # In a thread of its own, as Playwright keeps an event loop running in the main one.
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(self._cli, "admin", *arguments, *where).result()

    def json(self, *arguments, **options):
        outcome = self(*arguments, "--json", **options)
        assert (outcome.status, outcome.err) == (0, "")
        return json.loads(outcome.out)

    def refusal(self, *arguments, **options):
        outcome = self(*arguments, **options)
        assert (outcome.status, outcome.out, outcome.err.count("\n")) == (2, "", 1)
        return outcome.err


@pytest.fixture
def admin_of(cli, monkeypatch):
    return lambda database_url: Admin(cli, monkeypatch, database_url)
