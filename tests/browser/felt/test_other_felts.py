"""A felt fits whatever its number of spots."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from puntobanco import builtin_table, builtin_tables
from tests.browser.felt.test_felt import OVERFLOWING_SPOTS
from tests.support.pages.browser import PHONE, accessibility_violations, out_of_view
from tests.support.pages.table_page import SIX_CARDS, TablePage, stack_shoes
from tests.support.server import serving

SIZES = [(1440, 900), (1366, 768), (844, 390), (390, 844)]
IN_VIEW = [".place", "#deal", "#balance", "#call", ".road-strip .road-big_road"]


@pytest.fixture
def phone(new_device, monkeypatch):
    stack_shoes(monkeypatch, SIX_CARDS)
    return new_device(**PHONE, reduced_motion="reduce").new_page()


def misplaced(page, *selectors):
    found = {}
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        lost = out_of_view(page, *IN_VIEW, *selectors) + page.evaluate(OVERFLOWING_SPOTS)
        found |= {(width, height): lost} if lost else {}
    return found


@pytest.mark.parametrize("table_id", ["classique", "no-commission", "side-bets"])
def test_every_spot_is_in_view_with_its_chips_and_its_result(phone, url, table_id):
    table = TablePage(phone, url, f"/tables/{table_id}").enter()
    table.keys(*"3btw2w")
    assert misplaced(phone, ".spot") == {}
    if table_id == "side-bets":
        assert accessibility_violations(phone) == []
    table.keys("d")
    expect(table.net).to_be_visible()
    assert misplaced(phone, ".spot", "#net") == {}


def test_sixteen_spots_slide_within_the_felt_and_one_stands_alone(phone, sqlite_url):
    rules = builtin_table("side-bets")
    extras = [replace(rules.spot("big"), id=f"big_{n}", name=f"Big {n}") for n in range(5)]
    tables = builtin_tables() | {
        "many": replace(rules, id="many", spots=(*rules.spots, *extras)),
        "one": replace(rules, id="one", spots=(extras[4],), exclusive=()),
    }
    with serving(sqlite_url, tables) as url:
        TablePage(phone, url).enter()
        for table_id in ("many", "one"):
            table = TablePage(phone, url, f"/tables/{table_id}").open().wait_for("betting")
            assert misplaced(phone, ".band") == {}
            table.play("big_4")
            expect(table.net).to_have_text("Net +$2.70")
