"""What a solo table shows when a deal goes astray, or another window plays."""

import pytest

from tests.support.pages.table_page import PLAYER_NATURAL, stack_shoes
from tests.support.tabs import tabs as net
from tests.support.tabs.tabs import SOLO, tabs_at

START = 100_000
ASK = "Your last bet did not reach the server. Press Deal to make it now, or Clear."


@pytest.fixture
def tabs(node, sqlite_url):
    with tabs_at(node, sqlite_url, SOLO) as opened:
        opened.open("a")
        yield opened


def deal(tabs, *fates, name="a"):
    """Bet $25 on Banker. Each sending of it meets the next fate, and the last from then on."""
    waiting = list(fates or [net.deliver])

    def network(_, request):
        fate = waiting.pop(0) if net.is_bet(request) and waiting[1:] else waiting[0]
        (fate if net.is_bet(request) else net.deliver)(tabs, request)

    tabs.network = network
    tabs.bet(name, "banker", 2500)
    tabs.do("press", name)


def test_a_coup_left_in_mid_deal_is_shown_as_that_beside_todays_balance(tabs):
    deal(tabs)
    tabs.do("close", "a")
    tabs.player.top_up(5000).raise_for_status()
    tabs.open("a")
    assert tabs["a"]["call"]["words"] == "Your last coup, already dealt"
    assert (tabs["a"]["balanceCents"], tabs["a"]["coups"]) == (START + 5000, 0)
    assert tabs["a"]["meters"]["stakedCents"] == 0
    tabs.wait(4)
    assert (tabs["a"]["balanceCents"], tabs["a"]["coups"]) == (tabs.player.balance(), 1)
    assert len(tabs.bets_sent) == 1


@pytest.mark.parametrize("is_reopened", [True, False], ids=["next visit", "same page"])
def test_a_bet_that_never_arrived_waits_for_the_players_word(tabs, is_reopened):
    deal(tabs, net.drop)
    tabs.network = net.deliver
    tabs.sleep(hours=25)
    if is_reopened:
        tabs.open("a")
    tabs.wait(40, step=2)
    assert (tabs["a"]["notices"], tabs["a"]["stakes"]) == ([ASK], {"banker": 2500})
    assert tabs.player.history() == []
    tabs.do("press", "a")
    tabs.wait(4)
    assert [coup["staked_cents"] for coup in tabs.player.history()] == [2500]


def test_a_bet_that_arrives_after_it_was_given_up_is_shown_and_not_made_twice(tabs):
    deal(tabs, net.hold)
    tabs.open("a")
    tabs.wait(3)
    assert tabs["a"]["notices"] == [ASK]
    tabs.send(tabs.held.pop())
    tabs.wait(10)
    assert tabs["a"]["notices"] == ["Your last bet reached the server after all. This is its coup."]
    tabs.wait(4)
    assert (tabs["a"]["stakes"], tabs["a"]["balanceCents"]) == ({}, tabs.player.balance())
    assert len(tabs.player.history()) == 1


def test_a_429_on_a_retry_hides_no_coup(tabs):
    deal(tabs, net.lose_the_answer, net.too_fast, net.deliver)
    tabs.wait(1)
    assert tabs["a"]["phase"] == "dealing"
    tabs.wait(6)
    [coup] = tabs.player.history()
    assert (tabs["a"]["result"]["coup"]["id"], tabs["a"]["stakes"]) == (coup["id"], {})


def test_a_slow_server_is_said_to_be_slow(tabs):
    deal(tabs, net.hold)
    tabs.wait(2.5)
    assert tabs["a"]["notices"] == ["The server is slow to answer. Waiting for it."]
    net.deliver(tabs, tabs.held.pop())
    assert tabs["a"]["notices"] == []


def test_deal_in_a_second_tab_keeps_its_chips_and_says_whose_coup_this_is(tabs):
    tabs.open("b")
    tabs.bet("b", "tie", 500)
    deal(tabs)
    tabs.do("press", "b")
    said = "This coup was dealt in another window. Your chips here were not staked."
    assert (tabs["b"]["notices"], tabs["b"]["stakes"]) == ([said], {"banker": 2500})
    tabs.wait(4)
    assert (tabs["b"]["stakes"], tabs["b"]["balanceCents"]) == ({"tie": 500}, tabs.player.balance())
    assert len(tabs.player.history()) == 1


def test_an_empty_wallet_is_told_and_the_next_chip_finds_a_top_up_elsewhere(tabs, monkeypatch):
    stack_shoes(monkeypatch, PLAYER_NATURAL)
    for _ in range(10):
        tabs.player.deal({"banker": START // 10}, table=SOLO).raise_for_status()
    tabs.open("a")
    assert tabs["a"]["notices"] == ["Your balance is $0.00."]
    tabs.player.top_up(10_000).raise_for_status()
    tabs.bet("a", "banker", 2500)
    assert (tabs["a"]["stakes"], tabs["a"]["notices"]) == ({"banker": 2500}, [])


def test_unstaked_chips_outlive_the_page_in_their_own_tab_alone(tabs):
    tabs.bet("a", "banker", 2500)
    tabs.open("a")
    tabs.open("b")
    assert (tabs["a"]["stakes"], tabs["b"]["stakes"]) == ({"banker": 2500}, {})


def test_a_press_just_after_the_result_leaves_it_uncovered(tabs):
    deal(tabs)
    tabs.wait(3.5)
    tabs.do("press", "a")
    assert (tabs["a"]["notices"], tabs["a"]["phase"]) == ([], "betting")
    tabs.wait(2)
    tabs.do("press", "a")
    assert tabs["a"]["notices"] == ["Place a bet first."]


def test_undo_goes_back_through_each_real_change(tabs):
    for spot_id, cents in [("tie", 500), ("tie", 500), ("banker", 700), ("tie", 0)]:
        tabs.bet("a", spot_id, cents)
    seen = [tabs["a"]["stakes"]]
    while tabs["a"]["usable"]["undo"]:
        tabs.do("move", "a", "undo")
        seen.append(tabs["a"]["stakes"])
    assert seen == [{"banker": 700}, {"tie": 500, "banker": 700}, {"tie": 500}, {}]
