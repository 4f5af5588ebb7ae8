"""All else that can happen at a table while its shares are opening."""

import time
from dataclasses import replace

import pytest

from puntobanco import builtin_tables
from puntobanco.house.accounts import rates
from tests.support import model
from tests.support.accounts import refusal
from tests.support.client import Player
from tests.support.clock import Clock
from tests.support.operating import eventually
from tests.support.rooms import Room, until
from tests.support.server import serving

ANNS, BOBS = "1" * 64, "2" * 64
BETS = {"banker": 1000}


def close_betting(room, ann, bob):
    """Both seal, and only Ann bets."""
    on = room.next_coup()
    room.seal(ann, ANNS).raise_for_status()
    room.seal(bob, BOBS).raise_for_status()
    room.bet(ann, BETS, on, "hers", ready=True).raise_for_status()
    room.ready(bob).raise_for_status()
    assert room.table()["phase"] == "opening"
    return on


def shares_used(room):
    [coup] = room.look()["coups"]
    return [each["share"] for each in coup["draw"]["message"]["shares"]]


def test_bets_and_seals_are_frozen_from_the_close(room, ann, bob, newcomer):
    on, cy = close_betting(room, ann, bob), newcomer()
    closed = room.table()["closed_list"]
    room.sit(cy).raise_for_status()
    for late in room.bet(ann, {}), room.bet(bob, BETS), room.ready(cy), room.seal(cy, ANNS):
        assert refusal(late) == (409, "betting_closed")
    assert refusal(ann.delete(f"{room.path}/seat")) == (409, "bets_held")
    assert room.bet(ann, BETS, on, "hers", ready=True).json()["you"]["held_cents"] == 1000
    assert room.table()["closed_list"] == closed


def test_a_seal_goes_with_its_seat_until_the_close(room, ann, bob):
    room.seal(bob, BOBS).raise_for_status()
    bob.delete(f"{room.path}/seat").raise_for_status()
    assert room.sit(bob).json()["you"]["seal"] is None
    room.ready(ann), room.ready(bob)
    assert room.look()["coups"][0]["draw"] is None


def test_leaving_takes_no_share_back(room, ann, bob, newcomer):
    close_betting(room, ann, bob)
    room.open(bob, BOBS).raise_for_status()
    bob.delete(f"{room.path}/seat").raise_for_status()
    assert room.sit(newcomer()).json()["you"]["seat"] == 3
    room.open(ann, ANNS).raise_for_status()
    assert shares_used(room) == [ANNS, BOBS]


def test_a_host_who_closes_the_table_still_waits_for_the_shares(room, ann, bob):
    close_betting(room, ann, bob)
    room.open(ann, ANNS).raise_for_status()
    ann.delete(room.path).raise_for_status()
    room.open(bob, BOBS).raise_for_status()
    assert shares_used(room) == [ANNS, BOBS]


def test_a_barred_player_keeps_their_share_and_their_bets(room, ann, bob, newcomer):
    close_betting(room, ann, bob)
    ann.post("/breaks", json={"hours": 48}).raise_for_status()
    room.sit(newcomer()).raise_for_status()  # which clears away lapsed seats
    room.open(bob, BOBS).raise_for_status()
    room.open(ann, ANNS).raise_for_status()
    assert shares_used(room) == [ANNS, BOBS]
    assert [coup["staked_cents"] for coup in ann.history()] == [1000]


def test_an_account_that_closes_is_paid_without_its_share(room, ann, bob, clock):
    on = close_betting(room, ann, bob)
    ann.post("/account/close", json={}).raise_for_status()
    room.open(bob, BOBS, on).raise_for_status()
    clock.advance(seconds=2)
    assert shares_used(Room(bob, room.id)) == [BOBS]
    assert ann.read("/account/data")["account"]["held_cents"] == 0


def test_seals_and_shares_keep_no_seat(room, ann, clock):
    for _ in range(12):
        if room.table()["phase"] == "betting":
            room.seal(ann, ANNS).raise_for_status()
            clock.advance(seconds=20)
            room.open(ann, ANNS).raise_for_status()
        else:
            clock.advance(seconds=12)
    assert room.table()["seats"] == []


def test_a_players_data_has_their_seals_and_no_share_before_its_coup(room, ann, bob):
    on = close_betting(room, ann, bob)
    room.open(ann, ANNS).raise_for_status()
    seal, data = model.seal(*on.values(), ANNS), ann.read("/account/data")
    assert [(each["seal"], each["opened"]) for each in data["seals"]] == [(seal, True)]
    for answer in data, room.look(ann), ann.read(f"/shoes/{on['commitment']}"):
        assert ANNS not in str(answer)
    room.open(bob, BOBS).raise_for_status()
    room.look()
    assert ann.read("/account/data")["shoes"][0]["listed"] == [
        {"place": on["place"], "seat": 1, "seal": seal, "share": ANNS}
    ]


def test_long_lists_come_in_shorter_pages(room, ann, bob, clock, monkeypatch):
    monkeypatch.setattr("puntobanco.house.rooms.coup_views.MOST_LISTED", 4)
    for _ in range(3):
        room.seal(ann, ANNS), room.seal(bob, BOBS), room.ready(ann), room.ready(bob)
        room.open(ann, ANNS), room.open(bob, BOBS)
        newest = room.table()["newest_coup_id"]
        clock.advance(seconds=12)
    assert [coup["number"] for coup in room.look(after=0)["coups"]] == [1, 2]
    with room.events(after=0) as events:
        heard = until(events, lambda table: table["newest_coup_id"] == newest)
    assert [data["number"] for name, data in heard if name == "coup"] == [1, 2, 3]


def test_the_coup_is_dealt_under_the_rules_that_it_closed_with(sqlite_url):
    clock, salon = Clock(), builtin_tables()["salon"]
    with serving(sqlite_url, clock=clock) as url, Player(url) as ann, Player(url) as bob:
        room = Room(ann, "salon")
        room.shuffle(ann, bob)
        close_betting(room, ann, bob)
        slip = room.open(ann, ANNS).json()["you"]["slip"]["message"]
    edited = {"salon": replace(salon, decks=1)}
    with serving(sqlite_url, edited, clock=clock) as url, Player(url, bob.token) as bob:
        room = Room(bob, "salon")
        room.open(bob, BOBS).raise_for_status()
        assert shares_used(room) == [ANNS, BOBS]
        with Player(url, ann.token) as ann:
            assert [coup["rules_hash"] for coup in ann.history()] == [slip["rules_hash"]]


def test_a_time_that_went_back_ends_the_wait(sqlite_url):
    clock = Clock()
    with serving(sqlite_url, clock=clock) as url, Player(url) as ann, Player(url) as bob:
        room = Room(ann, "salon")
        room.shuffle(ann, bob)
        close_betting(room, ann, bob)
        room.open(bob, BOBS).raise_for_status()
    clock.advance(seconds=-15)  # less than a betting window
    with serving(sqlite_url, clock=clock) as url, Player(url, bob.token) as bob:
        room = Room(bob, "salon")
        eventually(lambda: room.table()["phase"] == "revealing", seconds=10)
        assert shares_used(room) == [BOBS]


def test_another_servers_list_is_streamed_without_waiting_for_a_poll(database_url, monkeypatch):
    monkeypatch.setattr("puntobanco.web.live.feed.POLL_SECONDS", 600)
    clock = Clock()
    with (
        serving(database_url, clock=clock) as one,
        serving(database_url, clock=clock) as other,
        Player(one) as ann,
        Player(one) as bob,
        Player(other, bob.token) as bob_elsewhere,
    ):
        room = Room(ann, "salon")
        room.shuffle(ann, bob)
        with room.events(bob_elsewhere) as events:
            until(events, bool)
            close_betting(room, ann, bob)
            closed_at = time.monotonic()
            until(events, lambda table: table["closed_list"])
            assert time.monotonic() - closed_at < 10
        room.open(bob_elsewhere, BOBS).raise_for_status()
        room.open(ann, ANNS).raise_for_status()
        assert shares_used(room) == [ANNS, BOBS]


@pytest.mark.parametrize("flood", ["bets", "seals"])
def test_bets_and_shares_do_not_use_up_each_others_rate(sqlite_url, monkeypatch, flood):
    monkeypatch.setattr(rates, "WRITES", rates.WRITES._replace(burst=5))
    with serving(sqlite_url, rate_limits=True, clock=Clock()) as url, Player(url) as ann:
        room = Room(ann, "salon")
        room.shuffle(ann)
        send = {"bets": lambda: room.bet(ann, BETS), "seals": lambda: room.seal(ann, ANNS)}
        flooding = send.pop(flood)
        assert [flooding().status_code for _ in range(6)][-1] == 429
        assert [other().status_code for other in send.values()] == [200]
