import io
import json
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest

from tests.support.played_house import play_house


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


@pytest.fixture(scope="session")
def played_houses(request, tmp_path_factory):
    """Gives the one `PlayedHouse` on a kind of database, which must be left as it is."""

    @cache
    def on(kind):
        if kind == "sqlite":
            return play_house(f"sqlite:///{tmp_path_factory.mktemp('played') / 'house.db'}")
        return play_house(request.getfixturevalue("postgres").new_database())

    return on
