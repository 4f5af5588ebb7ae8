"""The database goes away under a running server, and comes back."""

import sqlite3
from contextlib import closing

import pytest

from puntobanco.store.shared import rooms
from tests.support import tools
from tests.support.client import Player, query
from tests.support.operating import eventually, fetch, unavailable
from tests.support.postgres import running_postgres
from tests.support.rooms import Room, until
from tests.support.server import serving

BETS = {"banker": 100}
LISTENERS = "SELECT count(*) FROM pg_stat_activity WHERE query LIKE 'LISTEN%' AND datname = :name"


@pytest.fixture(scope="module")
def cluster():
    """Apart from the one that the other tests share."""
    with running_postgres(tools.require("PostgreSQL")) as postgres:
        yield postgres


@pytest.fixture(autouse=True)
def fresh_health(monkeypatch):
    monkeypatch.setattr("puntobanco.house.health.FRESH_SECONDS", 0)


def health(url):
    answer = fetch(f"{url}/healthz")
    return answer.status_code, answer.json()["reads"], answer.json()["writes"]


def seated(url):
    player = Player(url)
    player.rotate().raise_for_status()
    return player


def test_a_stopped_postgresql_is_a_503_and_tables_go_on_after_it(cluster, monkeypatch):
    # With no polling, only a notice can carry news from one server to the other.
    monkeypatch.setattr("puntobanco.web.live.feed.POLL_SECONDS", 600)
    url = cluster.new_database()
    with serving(url) as first, serving(url) as second, seated(first) as ann, Player(second) as bob:
        room = Room.opened_by(ann)
        room.shuffle(ann, bob)
        room.bet(ann, BETS).raise_for_status()
        with room.events(bob) as events:
            until(events, bool)
            cluster.stop("immediate")
            assert unavailable(ann.deal(BETS, "one")) == "database_unavailable"
            assert health(first) == (503, False, False)
            page = fetch(f"{first}/tables/salon", headers={"accept": "text/html"})
            assert (page.status_code, page.headers["retry-after"]) == (503, "1")
            assert "<h1" in page.text
            assert "reach its records" in page.text

            cluster.start()
            eventually(lambda: health(first) == health(second) == (200, True, True))
            eventually(lambda: query(url, LISTENERS, name=url.rpartition("/")[2]) == [(2,)])
            assert ann.deal(BETS, "one").json()["nonce"] == 0
            room.sit(ann, "Back again").raise_for_status()
            until(events, lambda table: "Back again" in str(table["seats"]))

            # No request follows, so it is a timekeeper that deals.
            query(url, "UPDATE rooms SET deadline_ms = 1 WHERE phase = 'betting'")
            eventually(lambda: query(url, "SELECT count(*) FROM wagers") == [(2,)])
            news = until(events, lambda table: table["phase"] == "revealing")
            assert [name for name, _ in news].count("coup") == 1


def test_a_restart_between_requests_fails_none(cluster):
    with serving(cluster.new_database()) as url, seated(url) as ann:
        cluster.restart()
        assert ann.deal(BETS).status_code == 200


def test_a_frozen_postgresql_is_given_up_on_and_found_again(cluster, caplog):
    with serving(cluster.new_database()) as url, seated(url) as ann:
        with cluster.frozen():
            assert health(url) == (503, False, False)
            assert unavailable(ann.deal(BETS, "one")) == "database_unavailable"
            assert unavailable(ann.get("/me")) == "database_unavailable"
        assert "not answering" in caplog.text
        assert "no answer in" not in caplog.text  # nobody waited for the whole time limit
        eventually(lambda: health(url) == (200, True, True))
        assert ann.history() == []
        assert ann.deal(BETS, "one").json()["nonce"] == 0


def test_a_locked_sqlite_file_is_still_read_and_deals_a_repeat_once(sqlite_url, tmp_path, caplog):
    with serving(sqlite_url) as url, seated(url) as ann:
        with closing(sqlite3.connect(tmp_path / "house.db")) as other_program:
            other_program.execute("BEGIN IMMEDIATE")
            assert unavailable(ann.deal(BETS, "one")) == "database_unavailable"
            assert "not answering" in caplog.text
            assert health(url) == (503, True, False)
            assert ann.balance() == 100_000
        eventually(lambda: health(url) == (200, True, True))
        assert ann.deal(BETS, "one").json()["nonce"] == 0
        assert len(ann.history()) == 1


def test_a_timekeeper_that_fails_says_so_and_starts_again(sqlite_url, monkeypatch, caplog):
    looks = []

    def deadlines(*_):
        looks.append(None)
        if len(looks) == 1:
            raise ZeroDivisionError
        return {}

    monkeypatch.setattr(rooms, "deadlines", deadlines)
    with serving(sqlite_url):
        eventually(lambda: len(looks) > 1)
    assert "ZeroDivisionError" in caplog.text
