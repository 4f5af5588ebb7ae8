import pytest

from tests.support.client import Player
from tests.support.clock import Clock
from tests.support.server import serving


def test_a_break_starts_at_once_and_cannot_be_shortened(player, clock):
    player.deal({"tie": 100})
    ends = {"ends_at": clock.later(hours=48)}
    assert player.post("/breaks", json={"hours": 48}).json() == ends
    assert player.post("/breaks", json={"hours": 24}).json() == ends

    clock.advance(hours=48, milliseconds=-1)
    for refusal in (player.deal({"tie": 100}), player.top_up(100)):
        assert (refusal.status_code, refusal.json()["code"]) == (403, "on_break")
    assert player.read("/safer-play")["stop"]["frees_at"] == ends["ends_at"]
    assert len(player.history()) == 1
    assert player.rotate().json()["revealed"]["coups"] == 1
    assert player.get("/coups/export").is_success
    clock.advance(milliseconds=1)
    assert player.deal({"tie": 100}).is_success


def test_an_exclusion_lasts_whole_calendar_months_whatever_else_is_asked(database_url):
    clock = Clock()  # 31 August
    with serving(database_url, clock=clock) as url, Player(url) as player:
        ends = player.post("/exclusions", json={"months": 6}).json()["ends_at"]
        assert ends == "2031-03-01T12:00:00.000Z"
        player.post("/breaks", json={"hours": 24})
        clock.advance(days=182, milliseconds=-1)
        assert player.top_up(100).json().items() >= {("code", "self_excluded"), ("frees_at", ends)}
        clock.advance(milliseconds=1)
        assert player.top_up(100).is_success


@pytest.mark.parametrize(
    ("path", "body", "code"),
    [
        ("/breaks", {"hours": 23}, "bad_break"),
        ("/breaks", {"hours": 1009}, "bad_break"),
        ("/exclusions", {"months": 5}, "bad_exclusion"),
        ("/exclusions", {"months": 10**20}, "bad_exclusion"),
    ],
)
def test_a_length_out_of_range_starts_nothing(player, path, body, code):
    assert player.post(path, json=body).json()["code"] == code
    assert player.read("/safer-play")["stop"] is None
