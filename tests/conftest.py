import gc
import logging
import os
import threading
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import pytest

from puntobanco.cli.main import run
from scripts import fresh_bundles
from tests.support import tools
from tests.support.client import Player
from tests.support.postgres import running_postgres
from tests.support.server import serving

DATABASES = ["sqlite", "postgresql"]


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, as a worker often waits for an animation, a timer or a disk."""
    return (os.cpu_count() or 1) + 1


def pytest_configure():
    """Pages run the bundles, so an edit that is not in them would go untested."""
    if trouble := fresh_bundles.refresh():
        raise pytest.UsageError(trouble)


def pytest_collection_finish():
    gc.freeze()  # or every full collection would walk all that the tests have imported


def pytest_terminal_summary(terminalreporter):
    if terminalreporter.stats.get("skipped"):
        for name, found in tools.TOOLS.items():
            if not found:
                terminalreporter.write_line(tools.how_to_get(name), yellow=True)


@pytest.fixture(scope="session")
def postgres():
    with running_postgres(tools.require("PostgreSQL")) as server:
        yield server


def new_database(request, folder):
    if request.param == "sqlite":
        return f"sqlite:///{folder / 'house.db'}"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(params=DATABASES)
def database_url(request, tmp_path):
    """An empty database of each kind."""
    return new_database(request, tmp_path)


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'house.db'}"


class Site(NamedTuple):
    url: str
    database_url: str


@pytest.fixture(scope="session", params=DATABASES)
def site(request, tmp_path_factory):
    """A running server on each database, shared by tests that each bring their own players."""
    database_url = new_database(request, tmp_path_factory.mktemp("site"))
    with serving(database_url) as url:
        yield Site(url, database_url)


@pytest.fixture
def guest(site):
    """A player who has no seed pair yet."""
    with Player(site.url) as client:
        yield client


@pytest.fixture
def player(guest):
    """A player who is ready to deal."""
    guest.rotate().raise_for_status()
    return guest


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys):
    """Run `puntobanco` with these arguments."""

    def invoke(*arguments):
        # In a thread of its own, as Playwright keeps an event loop running in the main one.
        with ThreadPoolExecutor(1) as thread, pytest.MonkeyPatch.context() as patch:
            # `serve` sets the process's log, which must not outlast this test's streams.
            patch.setattr(logging.root, "handlers", logging.root.handlers[:])
            patch.setattr(threading, "excepthook", threading.excepthook)
            status = thread.submit(run, [str(argument) for argument in arguments]).result()
        return Outcome(status, *capsys.readouterr())

    return invoke
