"""Real processes, which are signalled, killed and starved of disk."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from tests.support import model
from tests.support.client import Player, connected, query
from tests.support.operating import WatchedServer, eventually, fetch, unavailable
from tests.support.rooms import Room, until

resource = pytest.importorskip("resource")

BETS = {"banker": 100}
DEALS = "/api/v1/tables/{table_id}/coups"
PASSWORD = "hunter2 hunter2"
TABLES = """
[[table]]
id = "quick"
name = "Quick"
extends = "salon"
shared = { betting_seconds = 300, reveal_seconds = 1 }
"""


def play_a_round(room, events, *players):
    until(events, lambda table: table["phase"] == "betting")
    on = room.next_coup()
    for player in players:
        room.bet(player, BETS, on, ready=True).raise_for_status()
    while (event := next(events))[0] != "coup":
        pass
    return event[1]["id"]


def test_two_servers_share_a_player_and_a_table_and_one_outlives_the_other(postgres, tmp_path):
    (tmp_path / "tables.toml").write_text(TABLES)
    options = postgres.new_database(), "--tables", tmp_path / "tables.toml"
    starting = WatchedServer(*options, "--workers", 2), WatchedServer(*options)
    with (
        starting[0] as doomed,
        starting[1] as survivor,
        Player(doomed.url) as ann,
        Player(survivor.url, ann.token) as ann_again,
        Player(survivor.url) as bob,
    ):
        ann.rotate().raise_for_status()
        with ThreadPoolExecutor(4) as threads:  # each deal is sent to both
            answers = threads.map(
                lambda n: (ann, ann_again)[n % 2].deal(BETS, f"key {n // 2}").json(), range(40)
            )
            nonces = [answer["nonce"] for answer in answers]
        assert (nonces[::2], sorted(nonces[::2])) == (nonces[1::2], list(range(20)))

        guess = {"name": "nobody", "password": PASSWORD}
        urls = [f"{server.url}/api/v1/sign-in" for server in (doomed, survivor)] * 6
        statuses = [fetch(url, "POST", json=guess).status_code for url in urls]
        assert statuses == [401] * 10 + [429] * 2

        room = Room(bob, "quick")
        room.shuffle(ann, bob)
        with room.events(bob) as events:
            shared = [play_a_round(room, events, bob, ann)]
            doomed.process.kill()
            assert doomed.wait() == ""  # its workers have ended, and announced nothing
            shared.append(play_a_round(room, events, bob, ann_again))
        assert ann_again.deal(BETS).json()["nonce"] == 20

        coups = ann_again.history()
        assert [coup["id"] for coup in coups[20:22]] == shared
        returned = sum(
            model.returned_cents("banker", 100, coup["player"]["cards"], coup["banker"]["cards"])
            for coup in coups
        )
        assert ann_again.balance() == 100_000 - 23 * 100 + returned


def test_a_dead_worker_is_replaced_and_sigterm_finishes_a_deal(postgres):
    url = postgres.new_database()
    with_password = url.replace("puntobanco@", "puntobanco:hunter2@")
    with WatchedServer(with_password, "--workers", 2) as server, Player(server.url) as ann:
        ann.rotate().raise_for_status()
        ann.deal(BETS).raise_for_status()
        dealer = eventually(lambda: [each for each in server.log if each["route"] == DEALS])[0]
        eventually(lambda: server.metric("workers") == 2)
        os.kill(dealer["pid"], signal.SIGKILL)
        eventually(lambda: any(each.get("worker") == dealer["pid"] for each in server.log))
        ann.deal(BETS).raise_for_status()
        assert server.metric("request_seconds_count", route=DEALS, status="200") == 2

        with Room(ann, "salon").events() as events, ThreadPoolExecutor(1) as thread:
            until(events, bool)
            eventually(lambda: server.metric("streams") == 1)
            eventually(lambda: server.metric("workers") == 2)
            with connected(url) as holder:
                holder.exec_driver_sql("SELECT * FROM players FOR UPDATE")
                deal = thread.submit(ann.deal, BETS)
                eventually(lambda: query(url, "SELECT 1 FROM pg_locks WHERE NOT granted"))
                server.process.terminate()
                with pytest.raises(httpx.TransportError):
                    next(events)
            assert deal.result().json()["nonce"] == 2
        assert (server.wait(), server.process.returncode) == ("", 0)
        assert "hunter2" not in server.greeting + str(server.log)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="It limits another process's files")
def test_a_full_disk_is_survived_and_the_log_and_metrics_keep_no_secret(sqlite_url):
    with WatchedServer(sqlite_url) as server, Player(server.url) as ann:
        ann.rotate("my own words").raise_for_status()
        room = Room.opened_by(ann)
        room.sit(ann, "Annabel").raise_for_status()
        fetch(f"{server.url}/invite/{room.id}?from=Annabel").raise_for_status()
        fetch(f"{server.url}/{room.id}", "PURGE")
        ann.post("/sign-in", json={"name": "Annabel", "password": PASSWORD})
        assert fetch(f"{server.url}/metrics").status_code == 404

        limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, limits[1]))
        assert {unavailable(ann.deal(BETS, "one")) for _ in range(20)} == {"database_unavailable"}
        health = fetch(f"{server.url}/healthz").json()
        assert (health["status"], health["reads"], health["writes"]) == (503, True, False)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)
        eventually(lambda: fetch(f"{server.url}/healthz").status_code == 200)
        assert ann.deal(BETS, "one").json()["nonce"] == 0

        assert server.metric("request_seconds_count", route=DEALS, status="503") == 20
        assert server.metric("request_seconds_count", method="other", route="other") == 1
        metrics = fetch(f"{server.metrics_url}/metrics").text
        server.process.terminate()
        server.wait()
    assert 1 <= sum(each["level"] == "error" for each in server.log) < 10
    seeds = [seed for (seed,) in query(sqlite_url, "SELECT server_seed FROM seed_pairs")]
    for secret in (ann.token, room.id, PASSWORD, "Annabel", "my own words", *seeds):
        assert secret not in metrics + str(server.log)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--workers", 2], "several workers need PostgreSQL"),
        (["--workers", 0], "--workers can't be '0'"),
        (["--database", "postgresql://me:hunter2@hunter2@127.0.0.1/house"], "as %40"),
    ],
)
def test_a_setting_that_cannot_work_is_one_clear_line(cli, sqlite_url, options, words):
    outcome = cli("serve", "--port", 0, "--database", sqlite_url, *options)
    assert (outcome.status, outcome.err.count("\n")) == (2, 1)
    assert words in outcome.err
    assert "hunter2" not in outcome.err
