"""Friends at one shared table, from the first shuffle to the next."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import model
from tests.support.browser import DESKTOP, PHONE, accessibility_violations, out_of_view
from tests.support.shared_page import SharedPage, salon_served
from tests.support.table_page import dollars

START_CENTS = 100_000
BETS = {"Ana": ("banker", 25), "Bruno": ("player", 100), "Chen": ("tie", 5)}
IN_VIEW = [".place", ".spot", "#deal", "#balance", "#call", "#gauge", "#leave", ".rail-seats li"]


@pytest.fixture
def short_shoe(sqlite_url):
    """One deck, cut so deep that it has two to four coups."""
    with salon_served(sqlite_url, decks=1, cut=39) as salon:
        yield salon


def test_three_players_see_one_coup_and_are_each_paid_though_one_reloads(new_device, short_shoe):
    salon = short_shoe
    ana, bruno, chen = tables = [
        SharedPage(new_device(**device, reduced_motion="reduce").new_page(), salon.url)
        for device in (DESKTOP, PHONE, DESKTOP)
    ]
    # The shuffle waits for everyone seated, so a program holds it while the first two sit down.
    program = salon.seat("Program")
    ana.watch().sit("Ana")
    bruno.watch(squeeze=True).sit("Bruno")
    expect(ana.hint).to_contain_text("2 of 3 seated have contributed")
    program.delete(f"{salon.path}/seat").raise_for_status()
    expect(ana.page.locator("#ceremony")).to_contain_text("burnt unseen")
    shown = ana.page.locator("#ceremony [card]").get_attribute("card")
    expect(ana.page.locator("#gauge")).to_have_attribute("data-part", "used")
    chen.watch().sit("Chen")
    expect(chen.notice).to_contain_text("You contributed nothing to this shoe")

    for table, (spot, chip) in zip(tables, BETS.values(), strict=True):
        table.stake(spot, chip)
    expect(chen.spot("banker").locator(".crowd")).to_contain_text("$25")
    expect(chen.spot("player").locator(".crowd")).to_contain_text("$100")
    bruno.keys("=")
    edges = bruno.page.locator("#edges-basis")
    expect(edges).to_have_text("1 card seen")
    assert out_of_view(bruno.page, *IN_VIEW) == []
    assert accessibility_violations(bruno.page) == []
    for table in tables:
        table.deal()

    # Bruno has the first card in his hand. Nothing tells him the result, even after a reload.
    for reloaded in (False, True):
        if reloaded:
            bruno.page.reload()
        expect(bruno.page.locator(".squeeze-card")).to_be_visible()
        expect(edges).to_have_text("1 card seen")
        expect(bruno.page.locator("#session [data-session=net]")).to_have_text("$0.00")
        assert (bruno.balance.inner_text(), bruno.stakes()) == ("$900.00", {"player": "$100"})
        assert (bruno.faces.count(), bruno.coups.text_content()) == (0, "No coups yet")
        left = 52 - 1 - (model.value(shown) or 10)
        expect(bruno.page.locator("#gauge")).to_contain_text(f"{left} cards")
    bruno.keys("Escape")
    for table in tables:
        expect(table.net).to_be_visible()
    seen = [(table.hands(), table.balance.inner_text()) for table in tables]
    expect(edges).to_have_text(f"{1 + bruno.faces.count()} cards seen")

    # The rest of the shoe is sat out, and its seed then says what the cards had to be.
    first = salon.look()["shoe"]
    while not salon.end_phase(*tables)["shoe"]["cut_card_out"]:
        salon.end_phase(*tables)
    expect(ana.call).to_have_text("Last coup of the shoe")
    expect(ana.page.locator("#cut-card")).to_be_visible()
    salon.end_phase(*tables)
    server_seed = salon.end_phase(*tables)["shoe"]["previous"]["server_seed"]
    cards = model.shoe(server_seed, first["client_seed"], 0, decks=1)
    assert (model.commitment(server_seed), cards[0]) == (first["commitment"], shown)
    hands = list(model.play(cards[52 - left :]))
    balances = [
        dollars(START_CENTS - chip * 100 + model.returned_cents(spot, chip * 100, *hands))
        for spot, chip in BETS.values()
    ]
    assert seen == [(hands, balance) for balance in balances]

    for table, balance in zip(tables, balances, strict=True):
        expect(table.page.locator("#gauge")).to_contain_text("Shoe 2")
        expect(table.page.locator("#gauge")).to_have_attribute("data-part", "used")
        expect(table.coups).to_have_text("No coups yet")
        expect(table.page.locator("#shield")).to_have_text(re.compile(r"1 of 1\s+verified"))
        expect(table.balance).to_have_text(balance)

    ana.page.goto(f"{salon.url}/history")
    ana.page.get_by_role("button", name="Replay the coup").click()
    ana.page.get_by_role("link", name="Verify this shoe").click()
    expect(ana.page.get_by_role("main")).to_contain_text("This coup is verified")
    for joined in (*first["contributions"], first["client_seed"]):
        expect(ana.page.get_by_role("main")).to_contain_text(joined)
