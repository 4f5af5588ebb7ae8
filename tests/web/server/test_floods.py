"""One caller who asks for a great deal at once."""

import re
import select
import socket
from contextlib import ExitStack

import pytest

from puntobanco.web.middleware.turns import Turns
from tests.support.accounts import refusal
from tests.support.client import Player
from tests.support.clock import Clock
from tests.support.raw_http import connect, get
from tests.support.rooms import Room, until
from tests.support.server import serving


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def url(sqlite_url, clock):
    with serving(sqlite_url, clock=clock, rate_limits=True) as url:
        yield url


@pytest.fixture
def burst(url):
    """Send a request on many connections at once, and give the connections."""
    with ExitStack() as stack:

        def send(request, times):
            connections = [stack.enter_context(connect(url)) for _ in range(times)]
            for connection in connections:
                connection.sendall(request)
            return connections

        yield send


def test_a_burst_of_streams_stops_at_the_limit(url, burst):
    watchers = burst(get(b"/api/v1/rooms/salon/events"), 300)
    statuses = sorted(each.recv(12)[-3:] for each in watchers)
    assert statuses == [b"200"] * 200 + [b"429"] * 100


def test_a_stream_that_is_refused_gives_its_place_back(url, burst):
    lost = burst(get(b"/api/v1/rooms/nowhere/events"), 200)
    assert {each.recv(12)[-3:] for each in lost} == {b"404"}
    with Player(url) as ann, Room(ann, "salon").events() as events:
        until(events, bool)


def test_a_player_goes_ahead_of_a_crowd_of_replays(url, clock, burst):
    with Player(url) as ann:
        ann.rotate().raise_for_status()
        room = Room.opened_by(ann)
        room.shuffle(ann)
        for _ in range(30):
            room.ready(ann).raise_for_status()
            room.look()
            clock.advance(seconds=12)
        replays = burst(get(b"/api/v1/rooms/%s/events?after=0" % room.id.encode()), 200)
        replays[0].recv(1, socket.MSG_PEEK)  # they have begun
        ann.deal({"banker": 100}).raise_for_status()
        ann.balance()
        begun, _, _ = select.select(replays, [], [], 0)
        assert len(begun) < 150
        with replays[-1].makefile("rb") as last:
            assert any(line == b"event: coup\n" for line in last)


def test_only_a_known_players_writes_are_free_for_their_address(url, monkeypatch):
    charged = []
    monkeypatch.setattr(Turns, "charge", lambda _, line, _seconds: charged.append(line))

    def lines_charged(client, path, **options):
        charged.clear()
        client.post(path, **options)
        return set(charged)

    with Player(url) as ann, Player(url, "made-up") as stranger:
        ann.rotate().raise_for_status()
        [own] = lines_charged(ann, "/seeds/rotate", json=[], headers={"Cookie": "junk=1"})
        assert own in lines_charged(ann, "/restores/compare", json={"held": []})
        for path in ("/seeds/rotate", "/restores/compare", "/nowhere"):
            assert len(lines_charged(stranger, path, json={"held": []})) == 2, path


def test_seals_and_shares_wait_in_other_lines_than_bets(url, monkeypatch):
    entered, enter = [], Turns.enter
    monkeypatch.setattr(Turns, "enter", lambda *args: entered.append(args[1]) or enter(*args))

    def lines_of(route):
        entered.clear()
        ann.put(f"/rooms/salon/{route}", json={})
        return set(entered)

    with Player(url) as ann:
        bets, seal, share = map(lines_of, ("bets", "seal", "share"))
    assert seal == share
    assert (len(seal), seal & bets) == (2, set())
    assert all(line.is_rationed for line in seal)


def test_every_write_is_counted_but_those_that_protect_a_player(url):
    with Player(url) as ann, connect(url) as connection, connection.makefile("rb") as answers:
        rotate = b"POST /api/v1/seeds/rotate HTTP/1.1\r\nHost: a\r\nContent-Length: 2\r\n"
        rotate += b"Authorization: Bearer %s\r\n\r\n{}" % ann.token.encode()
        connection.sendall(rotate * 1_001 + get(b"/healthz", b"Connection: close\r\n"))
        statuses = re.findall(rb"HTTP/1.1 (\d+)", answers.read())
        assert statuses[:-1] == [b"422"] * 1_000 + [b"429"]

        for answer in (ann.rotate(), ann.top_up(100), ann.deal({"banker": 100})):
            assert refusal(answer) == (429, "rate_limited")
        ann.put("/limits/loss/day", json={"amount_cents": 100}).raise_for_status()
        ann.put("/reality-check", json={"minutes": 15}).raise_for_status()
        ann.post("/breaks", json={"hours": 24}).raise_for_status()
        ann.post("/exclusions", json={"months": 6}).raise_for_status()
        ann.post("/sign-out", json={}).raise_for_status()


def test_a_request_that_only_waits_does_not_hold_up_the_next(url, burst):
    [waiting] = burst(b"POST /api/v1/players HTTP/1.1\r\nHost: a\r\nContent-Length: 14\r\n\r\n", 1)
    with Player(url):
        waiting.sendall(b'{"adult":true}')
    assert waiting.recv(12) == b"HTTP/1.1 201"


def test_downloads_follow_one_another_and_arrive_whole(url, burst):
    with Player(url) as ann:
        ann.rotate().raise_for_status()
        ann.deal({"banker": 100}).raise_for_status()
        headers = b"Authorization: Bearer %s\r\nConnection: close\r\n" % ann.token.encode()
        abandoned, *downloads = burst(get(b"/api/v1/coups/export", headers), 5)
        abandoned.close()
        for download in downloads:
            with download.makefile("rb") as answer:
                assert answer.read().endswith(b"\r\n0\r\n\r\n")
