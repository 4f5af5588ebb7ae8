from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.support.browser import accessibility_violations
from tests.support.table_page import SIX_CARDS, TIE, TablePage, stack_shoes


@pytest.fixture
def dealt(url, monkeypatch):
    """Deal a coup for the page's player from elsewhere."""

    def deal(page, shoe, bets):
        stack_shoes(monkeypatch, shoe)
        with TablePage(page, url).enter().api() as player:
            return player.deal(bets).raise_for_status().json()

    return deal


def open_coup(page, coup_id):
    page.evaluate("async (id) => (await import('/static/js/coup/dialog.js')).openCoup(id)", coup_id)
    return page.get_by_role("dialog", name="Past coup")


def test_a_past_coup_shows_its_time_cards_rules_and_money(page, dealt):
    coup = dealt(page, SIX_CARDS, {"banker": 1050, "tie": 100, "banker_pair": 200})
    dialog = open_coup(page, coup["id"])

    cards = [card.get_attribute("card") for card in dialog.locator("playing-card").all()]
    assert cards == ["2s", "Ts", "Ts", "Ah", "Ad", "3c"]
    expect(dialog.locator("time")).to_contain_text(
        str(datetime.fromisoformat(coup["dealt_at"]).year)
    )
    expect(dialog.get_by_role("listitem").last).to_have_text(
        "Banker has 2 and Player drew a 10: draws"
    )
    assert [" ".join(row.split()) for row in dialog.locator("tbody tr").all_inner_texts()] == [
        "Banker won $10.50 $0.53 $20.47",
        "Tie lost $1.00 $0.00 $0.00",
        "Banker Pair won $2.00 $0.00 $24.00",
    ]
    expect(dialog.get_by_role("definition")).to_have_text(["+$30.97", "$1,030.97"])
    expect(dialog.locator(".coup-gain")).to_be_visible()
    assert dialog.evaluate("(box) => box.scrollWidth <= box.clientWidth")
    assert accessibility_violations(page) == []


@pytest.mark.parametrize(("pair_cents", "net"), [(800, "$0.00"), (900, "−$1.00")])
def test_a_winning_spot_is_not_celebrated_when_the_coup_gains_nothing(
    desktop, dealt, pair_cents, net
):
    dialog = open_coup(desktop, dealt(desktop, TIE, {"tie": 100, "player_pair": pair_cents})["id"])
    expect(dialog.get_by_role("definition").first).to_have_text(net)
    expect(dialog.locator(".coup-gain")).to_have_count(0)


def test_a_coup_that_cannot_be_fetched_says_why(desktop, dealt, expected_errors):
    expected_errors.append("Failed to load resource")
    coup = dealt(desktop, TIE, {"tie": 100})
    expect(open_coup(desktop, coup["id"]).get_by_role("table")).to_be_visible()

    desktop.route("**/api/v1/coups/*", lambda route: route.abort())
    dialog = open_coup(desktop, coup["id"])
    expect(dialog.get_by_role("status")).to_have_text("The server can't be reached.")
    expect(dialog.get_by_role("table")).to_have_count(0)
