"""A real server on the real clock, killed in each phase of a coup."""

import time

from puntobanco.house.admin.check.run import check_house
from tests.support import model
from tests.support.accounts import refusal
from tests.support.client import Player, query
from tests.support.rooms import Room
from tests.support.server import ServerProcess

TABLES = """
[[table]]
id = "quick"
name = "Quick"
extends = "salon"
shared = { betting_seconds = 300, reveal_seconds = 1 }
"""
BETS = {"banker": 1000, "tie": 100}
ANNS, BOBS = "1" * 64, "2" * 64


def wait_for(room, phase):
    while room.table()["phase"] != phase:
        time.sleep(0.05)


def test_no_bet_is_lost_or_doubled(database_url, tmp_path):
    (tmp_path / "tables.toml").write_text(TABLES)
    server = ServerProcess(database_url, "--tables", tmp_path / "tables.toml")

    def crash(meanwhile="SELECT 1"):
        server.kill()
        query(database_url, meanwhile)
        server.start()

    with server, Player(server.url) as ann, Player(server.url) as bob:
        room = Room(ann, "quick")
        room.sit(ann), room.sit(bob), room.contribute(ann, "a" * 32)
        crash()  # shuffling
        room.contribute(bob, "b" * 32)
        assert room.look()["shoe"]["contributions"] == ["a" * 32, "b" * 32]

        on = room.next_coup()
        slip = room.bet(ann, BETS, on, "first").json()["slip"]
        crash("UPDATE rooms SET deadline_ms = 1 WHERE phase = 'betting'")  # down past its window
        assert room.bet(ann, BETS, on, "first").json()["slip"] == slip

        wait_for(room, "betting")
        on = room.next_coup()
        room.bet(ann, BETS, on, ready=True).raise_for_status()
        room.ready(bob, on).raise_for_status()
        crash()  # as the coup is dealt

        wait_for(room, "betting")
        room.bet(ann, BETS, ready=True).raise_for_status()
        room.ready(bob).raise_for_status()
        assert room.table()["phase"] == "revealing"
        crash()

        wait_for(room, "betting")
        on = room.next_coup()
        room.seal(ann, ANNS).raise_for_status()
        room.seal(bob, BOBS).raise_for_status()
        room.bet(ann, BETS, ready=True).raise_for_status()
        room.ready(bob).raise_for_status()
        room.open(ann, ANNS, on).raise_for_status()
        closed = query(database_url, "SELECT signature FROM closed_lists")
        crash("UPDATE rooms SET deadline_ms = 1 WHERE phase = 'opening'")  # down past the 2 s
        assert refusal(room.open(bob, BOBS, on)) == (409, "opening_closed")
        [coup] = room.look()["coups"]
        assert [(coup["closed_list"]["signature"],)] == closed
        assert coup["draw"]["message"]["shares"] == [{"seat": 1, "share": ANNS}]

        wait_for(room, "betting")
        coups, me = ann.history(), ann.read("/me")
        assert [coup["id"] for coup in coups] == [
            each["id"] for each in room.look(after=0)["coups"]
        ]
    returned = sum(
        model.returned_cents(spot, cents, coup["player"]["cards"], coup["banker"]["cards"])
        for coup in coups
        for spot, cents in BETS.items()
    )
    assert (len(coups), me["balance_cents"], me["held_cents"]) == (4, 95_600 + returned, 0)
    assert check_house(database_url).problems == []
