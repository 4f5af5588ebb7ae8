from concurrent.futures import ThreadPoolExecutor

import pytest

from puntobanco.house.policy import Policy
from tests.support.client import Player
from tests.support.clock import Clock
from tests.support.pages.table_page import BANKER_NATURAL, stack_shoes
from tests.support.server import serving

BET = {"banker": 1000}


@pytest.fixture(autouse=True)
def banker_always_wins(monkeypatch):
    stack_shoes(monkeypatch, BANKER_NATURAL)


def play_for(player, clock, minutes):
    """A bet now and every 20 minutes, stopping just short of the time."""
    for _ in range(minutes // 20):
        player.deal(BET).raise_for_status()
        clock.advance(minutes=20)
    clock.advance(milliseconds=-1)


def test_a_session_ends_after_30_minutes_without_a_bet(player, clock):
    assert player.read("/safer-play")["session"] is None
    player.deal(BET)
    clock.advance(minutes=30, milliseconds=-1)
    player.deal({"player": 300})
    session = player.read("/safer-play")["session"]
    assert (session["played_seconds"], session["staked_cents"]) == (1799, 1300)
    assert session["net_cents"] == 950 - 300

    clock.advance(minutes=30)
    assert player.read("/safer-play")["session"] is None
    player.deal({"player": 100})
    session = player.read("/safer-play")["session"]
    assert (session["played_seconds"], session["net_cents"]) == (0, -100)


def test_a_session_limit_stops_every_deal_until_the_session_has_ended(player, clock):
    player.put("/limits/session", json={"minutes": 40})
    player.put("/reality-check", json={"minutes": 240})
    play_for(player, clock, 40)
    assert player.deal(BET).is_success
    ends = clock.later(minutes=30)
    clock.advance(milliseconds=1)

    with ThreadPoolExecutor(20) as threads:
        refusals = list(threads.map(lambda _: player.deal(BET).json(), range(20)))
    assert {(each["code"], each["frees_at"]) for each in refusals} == {("session_limit", ends)}
    clock.advance(minutes=30, milliseconds=-2)
    assert player.deal(BET).status_code == 403
    clock.advance(milliseconds=1)
    assert player.deal(BET).is_success


def test_a_reality_check_falls_due_each_hour_and_must_be_answered(player, clock):
    for hour in (1, 2):
        play_for(player, clock, 60)
        player.post("/reality-check")  # too early to count
        assert player.deal(BET).is_success
        clock.advance(milliseconds=1)
        assert player.deal(BET).json()["code"] == "reality_check_due"
        assert player.post("/reality-check").json() == {
            "played_seconds": 3600 * hour,
            "staked_cents": 4000 * hour,
            "net_cents": 3800 * hour,
        }


def test_a_due_check_survives_a_longer_interval_and_the_end_of_the_session(player, clock):
    player.deal(BET)
    player.put("/reality-check", json={"minutes": 10})
    clock.advance(minutes=10)
    player.put("/reality-check", json={"minutes": 240})
    clock.advance(days=1)

    assert player.read("/safer-play")["reality_check"]["due"]
    assert player.deal(BET).json()["code"] == "reality_check_due"
    player.post("/reality-check")
    assert player.deal(BET).is_success


def test_no_check_is_due_for_a_session_that_ended_before_it(player, clock):
    player.deal(BET)
    clock.advance(days=1)
    assert player.deal(BET).is_success


def test_the_regulated_pace_leaves_5_seconds_between_deals(database_url):
    clock = Clock()
    with (
        serving(database_url, clock=clock, policy=Policy("regulated")) as url,
        Player(url) as player,
    ):
        player.rotate()
        coup = player.deal(BET, key="k").json()
        assert player.deal(BET, key="k").json() == coup
        clock.advance(seconds=5, milliseconds=-1)
        refusal = player.deal(BET)
        assert (refusal.status_code, refusal.headers["Retry-After"]) == (429, "1")
        clock.advance(milliseconds=1)
        assert player.deal(BET).is_success
