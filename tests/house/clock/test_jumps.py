"""The machine's clock is set under a real server, or while it is stopped."""

import time
from datetime import datetime, timedelta

import pytest

from tests.support.client import Player
from tests.support.machine_clock import MachineClock
from tests.support.operating import eventually
from tests.support.rooms import Room
from tests.support.server import ServerProcess

SECONDS_TO_NOTICE = 1.2
on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.fixture
def machine(database_url, tmp_path, monkeypatch):
    machine = MachineClock(tmp_path, database_url)
    for name, value in machine.environment.items():
        monkeypatch.setenv(name, value)
    return machine


@pytest.fixture
def server(machine, database_url):
    with ServerProcess(database_url) as server:
        yield server


def newcomer(server):
    player = Player(server.url)
    player.rotate().raise_for_status()
    return player


def at_their_limit(server):
    player = newcomer(server)
    player.put("/limits/wager/day", json={"amount_cents": 100}).raise_for_status()
    player.deal({"banker": 100}).raise_for_status()
    return player


def on_a_break(server, hours=24):
    player = newcomer(server)
    player.post("/breaks", json={"hours": hours}).raise_for_status()
    return player


def refusal(player):
    return player.deal({"banker": 100}).json().get("code")


def is_ahead_by(player, machine, **length):
    now = datetime.fromisoformat(player.read("/safer-play")["now"])
    return abs(now - machine.true_time() - timedelta(**length)) < timedelta(seconds=30)


def test_a_jump_under_a_running_server_changes_nothing(machine, server, database_url, cli):
    with at_their_limit(server) as ann, on_a_break(server) as bob, newcomer(server) as cy:
        room = Room.opened_by(cy)
        room.shuffle(cy)
        slip = room.bet(cy, {"banker": 100}).json()["you"]["slip"]

        def assert_unmoved():
            assert is_ahead_by(cy, machine)
            assert (refusal(ann), refusal(bob), refusal(cy)) == ("wager_limit", "on_break", None)

        for days in (-1 / 24, 400):  # which would end every token and invitation
            machine.set_wrong_by(days=days)
            assert_unmoved()
            time.sleep(SECONDS_TO_NOTICE)
            assert_unmoved()
        assert room.look(cy)["you"]["slip"] == slip
        server.kill(), server.start()
        assert_unmoved()
        machine.correct()
        time.sleep(SECONDS_TO_NOTICE)
        assert_unmoved()
        room.ready(cy, on={key: slip["message"][key] for key in ("commitment", "place")})
        eventually(lambda: cy.read("/me")["held_cents"] == 0, seconds=10)
    assert cli("admin", "check", "--database", database_url).status == 0


def test_a_start_on_a_clock_that_is_ahead_takes_its_correction(machine, server, database_url, cli):
    with on_a_break(server) as bob, newcomer(server) as cy:
        server.kill()
        machine.set_wrong_by(days=30)
        server.start()
        room = Room(cy, "salon")
        room.shuffle(cy)
        room.bet(cy, {"banker": 100}).raise_for_status()
        machine.correct()
        eventually(lambda: room.look(cy)["you"]["held_cents"] == 0, seconds=10)
        assert is_ahead_by(cy, machine)
        assert (refusal(bob), refusal(cy)) == ("on_break", None)
        assert room.table()["newest_coup_id"]
    assert cli("admin", "check", "--database", database_url).status == 0


@on_sqlite
def test_dates_left_by_a_wrong_clock_make_no_later_jump_pass_for_a_correction(machine, server):
    with newcomer(server) as cy:
        server.kill()
        machine.set_wrong_by(hours=1)
        server.start()
        assert refusal(cy) is None
        machine.correct()
        eventually(lambda: is_ahead_by(cy, machine), seconds=10)
        assert refusal(cy) is None
        server.kill(), server.start()
        machine.set_wrong_by(hours=1)
        time.sleep(SECONDS_TO_NOTICE)
        assert is_ahead_by(cy, machine)


@on_sqlite
def test_a_start_on_a_clock_that_is_behind_frees_no_limit(machine, server, database_url, cli):
    with at_their_limit(server) as ann, newcomer(server) as cy:
        room = Room.opened_by(cy)
        room.shuffle(cy)
        room.bet(cy, {"banker": 100}).raise_for_status()
        server.kill()
        machine.set_wrong_by(days=-100)
        server.start()
        eventually(lambda: room.look(cy)["you"]["held_cents"] == 0, seconds=10)
        assert refusal(ann) == "wager_limit"
        ann.top_up(100).raise_for_status()
        room.sit(cy), cy.delete(f"{room.path}/seat")
        machine.correct()
        eventually(lambda: is_ahead_by(cy, machine), seconds=10)
        assert (refusal(ann), refusal(cy)) == ("wager_limit", None)
        eventually(lambda: room.table()["phase"] == "idle", seconds=10)
        assert room.sit(cy).is_success
        machine.let_pass(hours=24, minutes=1)
        assert refusal(ann) is None
    assert cli("admin", "check", "--database", database_url).status == 0


@on_sqlite
def test_a_clock_that_stands_for_a_day_is_believed_and_cuts_no_break_short(machine, server):
    with on_a_break(server, hours=48) as bob:
        machine.set_wrong_by(days=3)
        time.sleep(SECONDS_TO_NOTICE)
        machine.let_pass(hours=23)
        time.sleep(SECONDS_TO_NOTICE)
        assert is_ahead_by(bob, machine)
        machine.let_pass(hours=1)
        eventually(lambda: is_ahead_by(bob, machine, days=3), seconds=10)
        machine.let_pass(hours=23)
        assert refusal(bob) == "on_break"
        machine.let_pass(hours=1)
        assert refusal(bob) is None
