"""Felts with very many spots, and with one."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.support.many_spots import TABLES
from tests.support.pages.browser import PHONE, accessibility_violations
from tests.support.pages.layout import PHONES, layout_faults
from tests.support.pages.table_page import SIX_CARDS, TablePage, stack_shoes
from tests.support.server import serving


@pytest.fixture
def phone(new_device, monkeypatch):
    stack_shoes(monkeypatch, SIX_CARDS)
    return new_device(**PHONE, reduced_motion="reduce").new_page()


def test_the_sheet_takes_bets_and_its_button_stands_for_them(phone, sqlite_url):
    with serving(sqlite_url, TABLES) as url:
        table = TablePage(phone, url, "/tables/many").enter()
        more, sheet = phone.locator("#more"), phone.get_by_role("region", name="Side bets")
        table.press(phone.get_by_role("button", name="31 more bets"))
        table.bet("banker_wins_on_5", 5)
        assert accessibility_violations(phone) == []
        table.keys("Escape")
        expect(sheet).to_be_hidden()
        expect(more.get_by_role("button")).to_be_focused()

        # Neither a key nor a typed amount needs the sheet open.
        table.keys("w", "a")
        phone.locator("#exact [name=spot]").select_option("six_cards")
        phone.locator("#exact [name=amount]").fill("2.50")
        table.keys("Enter")
        expect(more).to_contain_text("$12.50")

        table.press(more)
        table.deal()
        expect(table.net).to_have_text("Net +$90.00")
        expect(sheet).to_be_hidden()
        expect(more.locator(".spot-result")).to_have_text("Stake $12.50 Returned $102.50")
        assert accessibility_violations(phone) == []

        table.play("player")
        expect(more).to_contain_class("won")
        expect(more).to_contain_text("Banker Wins On 5, Both hands draw")
        table.keys("w", "d")
        expect(more.locator(".spot-result")).to_have_text("Stake $5.00 Returned $0.00")
        expect(more).not_to_contain_class("won")


def test_the_browser_checks_a_coup_of_many_bets_and_every_spot_has_its_odds(watch, sqlite_url):
    spots = [spot.id for spot in TABLES["many"].spots]
    with serving(sqlite_url, TABLES) as url:
        table = TablePage(watch.page, url, "/tables/many").enter()
        for spot_id in spots[1:]:
            table.spot(spot_id).locator(".spot-bet").dispatch_event("click")
        expect(table.total_bet).to_have_text("$35.00")
        table.deal()
        expect(table.net).to_be_visible()
        table.press(watch.shield)
        watch.expect_verified(1)
        watch.page.goto(f"{url}/tables/many/odds")
        expect(watch.page.locator("main")).to_contain_text("Banker Wins On 9")


def test_one_spot_stands_alone(phone, sqlite_url):
    rules = TABLES["side-bets"]
    one = replace(rules, id="one", spots=(rules.spot("big"),), exclusive=())
    with serving(sqlite_url, {"one": one}) as url:
        table = TablePage(phone, url, "/tables/one").enter()
        table.play("big")
        expect(table.net).to_have_text("Net +$2.70")
        assert layout_faults(phone, PHONES) == []
