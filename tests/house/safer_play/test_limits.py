import random
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from tests.support.accounts import claim, sign_in
from tests.support.client import Player
from tests.support.pages.table_page import BANKER_NATURAL, PLAYER_NATURAL, stack_shoes

DAYS = {"day": 1, "week": 7, "month": 30}
MEASURES = ["top_up", "loss", "wager"]


@pytest.fixture(autouse=True)
def player_always_loses(monkeypatch):
    stack_shoes(monkeypatch, BANKER_NATURAL)


def set_limit(player, name, cents):
    return player.put(f"/limits/{name}", json={"amount_cents": cents}).raise_for_status().json()


def spend(player, measure, cents):
    if measure == "top_up":
        return player.top_up(cents)
    return player.deal({"player": cents})


@pytest.mark.parametrize("period", DAYS)
@pytest.mark.parametrize("measure", MEASURES)
def test_a_limit_holds_to_the_cent_and_frees_up_on_the_millisecond(player, clock, measure, period):
    set_limit(player, f"{measure}/{period}", 5000)
    assert spend(player, measure, 2000).is_success
    first_leaves = clock.later(days=DAYS[period])
    clock.advance(hours=1)
    assert spend(player, measure, 2000).is_success
    before = player.balance(), player.read("/seeds")

    refusal = spend(player, measure, 1001)
    assert refusal.status_code == 403
    assert refusal.json().items() >= {
        ("code", f"{measure}_limit"),
        ("period", period),
        ("left_cents", 1000),
        ("frees_at", first_leaves),
    }
    assert "$10.00 left" in refusal.json()["detail"]
    assert spend(player, measure, 3001).json()["frees_at"] == clock.later(days=DAYS[period])
    assert spend(player, measure, 5001).json()["frees_at"] is None
    assert (player.balance(), player.read("/seeds")) == before
    assert spend(player, measure, 1000).is_success

    clock.advance(days=DAYS[period], hours=-1, milliseconds=-1)
    assert spend(player, measure, 100).status_code == 403
    clock.advance(milliseconds=1)
    assert player.read("/safer-play")["limits"][measure][period]["left_cents"] == 2000
    assert spend(player, measure, 2001).status_code == 403
    assert spend(player, measure, 2000).is_success


@pytest.mark.parametrize("period", DAYS)
@pytest.mark.parametrize("measure", MEASURES)
def test_20_at_once_from_two_sign_ins_cannot_pass_a_limit(site, player, measure, period):
    set_limit(player, f"{measure}/{period}", 7500)
    name = claim(player)
    tokens = [sign_in(site.url, name).json()["token"] for _ in range(2)] * 10
    together = Barrier(len(tokens))

    def send(token):
        with Player(site.url, token) as client:
            together.wait()
            return spend(client, measure, 1000).status_code

    with ThreadPoolExecutor(len(tokens)) as threads:
        assert sorted(threads.map(send, tokens)) == [200] * 7 + [403] * 13
    assert abs(player.balance() - 100_000) == 7000


def test_returns_count_against_a_loss_but_not_against_a_wager(player, clock, monkeypatch):
    stack_shoes(monkeypatch, PLAYER_NATURAL, BANKER_NATURAL)
    set_limit(player, "loss/day", 1000)
    set_limit(player, "wager/week", 3500)
    assert player.deal({"player": 1000}).json()["returned_cents"] == 2000
    clock.advance(hours=1)
    assert player.deal({"player": 2000}).json()["returned_cents"] == 0

    # The win's stake leaves the day together with its return, and so frees nothing.
    refusal = player.deal({"player": 500}).json()
    assert (refusal["code"], refusal["frees_at"]) == ("loss_limit", clock.later(days=1))
    refusal = player.deal({"player": 501}).json()
    assert (refusal["code"], refusal["frees_at"]) == ("wager_limit", clock.later(days=7, hours=-1))


def test_a_bet_fits_every_limit_at_the_time_given_though_a_win_has_left_by_then(
    player, clock, monkeypatch
):
    stack_shoes(monkeypatch, PLAYER_NATURAL, BANKER_NATURAL)
    set_limit(player, "loss/day", 1000)
    set_limit(player, "wager/day", 2000)
    player.deal({"player": 1000})
    clock.advance(hours=1)
    player.deal({"player": 800})

    # In 23 hours the win leaves: the wager limit has room, but the loss limit no longer does.
    refusal = player.deal({"player": 500}).json()
    assert (refusal["code"], refusal["frees_at"]) == ("wager_limit", clock.later(days=1))
    refusal = player.deal({"player": 1100}).json()
    assert refusal["frees_at"] is None
    assert "more than your loss limit" in refusal["detail"]
    clock.advance(days=1, milliseconds=-1)
    assert player.deal({"player": 500}).json()["code"] == "loss_limit"
    clock.advance(milliseconds=1)
    assert player.deal({"player": 500}).is_success


def test_a_loss_that_rose_and_fell_frees_up_when_a_plain_search_says(player, clock, monkeypatch):
    chance, losses, leaves = random.Random(3), [], []
    for _ in range(30):
        won, cents = chance.random() < 0.3, chance.randrange(100, 1000)
        stack_shoes(monkeypatch, PLAYER_NATURAL if won else BANKER_NATURAL)
        player.deal({"player": cents}).raise_for_status()
        losses.append(-cents if won else cents)
        leaves.append(clock.later(days=1))
        clock.advance(seconds=1)
    assert sum(losses) > 2000
    set_limit(player, "loss/day", 2000)

    for cents in range(100, 2600, 200):
        fits = (at for gone, at in enumerate(leaves, 1) if sum(losses[gone:]) + cents <= 2000)
        assert player.deal({"player": cents}).json()["frees_at"] == next(fits, None)


def test_a_new_limit_counts_what_was_already_spent_but_a_repeat_is_still_answered(player):
    coup = player.deal({"player": 1000}, key="k").json()
    set_limit(player, "loss/day", 500)
    assert player.deal({"player": 100}).json()["left_cents"] == 0
    assert player.deal({"player": 1000}, key="k").json() == coup


@pytest.mark.parametrize("looser", [1000, None])
@pytest.mark.parametrize(("name", "unit"), [("loss/day", "amount_cents"), ("session", "minutes")])
def test_loosening_waits_24_hours_and_then_needs_confirming(player, clock, name, unit, looser):
    def put(amount):
        return player.put(f"/limits/{name}", json={unit: amount}).json()

    def confirm():
        return player.post(f"/limits/{name}/confirm").json()

    assert put(900) == {unit: 900, "pending": None}
    assert put(500) == {unit: 500, "pending": None}
    assert confirm()["code"] == "nothing_pending"
    waiting = {unit: 500, "pending": {unit: looser, "confirmable_at": clock.later(hours=24)}}
    assert put(looser) == waiting

    clock.advance(hours=24, milliseconds=-1)
    assert confirm()["code"] == "cooling_off"
    clock.advance(milliseconds=1)
    assert put(looser) == waiting
    assert confirm() == {unit: looser, "pending": None}


def test_an_unconfirmed_change_does_nothing_and_another_restarts_or_cancels_it(player, clock):
    set_limit(player, "wager/day", 100)
    set_limit(player, "wager/day", 200)
    clock.advance(hours=25)
    assert player.deal({"player": 200}).status_code == 403
    assert set_limit(player, "wager/day", 9000)["pending"]["confirmable_at"] == clock.later(days=1)
    assert set_limit(player, "wager/day", 100) == {"amount_cents": 100, "pending": None}


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("loss/day", {"amount_cents": -1}),
        ("loss/day", {"amount_cents": 10**30}),
        ("loss/day", {"amount_cents": "50"}),
        ("loss/day", {}),
        ("loss/year", {"amount_cents": 1}),
        ("session", {"minutes": 0}),
    ],
)
def test_a_bad_limit_is_refused(player, path, body):
    assert player.put(f"/limits/{path}", json=body).status_code == 422


@pytest.mark.parametrize("name", ["session", "top_up/day", "loss/week", "wager/month"])
def test_cancelling_and_confirming_never_loosen_more_than_was_meant(player, clock, name):
    unit, path = "minutes" if name == "session" else "amount_cents", f"/limits/{name}"

    def ask(*amounts):
        for amount in amounts:
            player.put(path, json={unit: amount}).raise_for_status()

    assert player.post(f"{path}/cancel").json() == {unit: None, "pending": None}
    ask(100, 200, 50, 300)
    for _ in range(2):
        assert player.post(f"{path}/cancel").json() == {unit: 50, "pending": None}

    for asked, stale, meant in [(400, "none", 400), (None, 500, "none")]:
        ask(asked)
        clock.advance(hours=24)
        assert player.post(f"{path}/confirm?to={stale}").json()["code"] == "stale_limit"
        assert player.post(f"{path}/confirm?to=ten").status_code == 422
        assert player.post(f"{path}/confirm?to={meant}").json() == {unit: asked, "pending": None}
