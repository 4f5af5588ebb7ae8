import pytest
from playwright.sync_api import expect

from tests.support.browser import accessibility_violations
from tests.support.own_table import ALL_TABLES
from tests.support.server import serving


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with serving(f"sqlite:///{tmp_path_factory.mktemp('lobby') / 'house.db'}", ALL_TABLES) as at:
        yield at


def test_each_table_is_shown_with_its_best_bet_and_leads_to_its_pages(page, url):
    page.goto(f"{url}/tables")
    listings = {table: page.locator(f"[data-table={table}]") for table in ALL_TABLES}
    cards = {
        table: " ".join(listing.locator(".listing-words").inner_text().split())
        for table, listing in listings.items()
    }
    for table_id, facts in {
        "punto-banco": "Limits $1–$500 Shoe 8 decks Lowest house edge 1.06% on Banker",
        "classique": "0.27% on Punto",
        "classique-1": "Shoe 1 deck Lowest",
        "ez": "1.02% on Banker",
        "no-commission": "1.24% on Player",
        "riviera": "Café <Riviera> A drawing rule of its own Banker pays 0.96:1 Tie pays 9:1",
    }.items():
        assert facts in cards[table_id]
    assert "Limits $1–$750 Shoe 2 decks" in cards["riviera"]
    for table_id, rules in ALL_TABLES.items():
        expect(listings[table_id].locator("[data-tone]")).to_have_count(len(rules.spots))
    expect(page.locator("#shared .listing h3")).to_have_text(["Salon", "Salon Classique"])
    expect(page.locator("main")).to_contain_text("is no way to win")
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
    assert accessibility_violations(page) == []

    for link, path in (("Play at", ""), ("Rules of", "/rules"), ("Odds at", "/odds")):
        target = page.get_by_role("link", name=f"{link} Café").get_attribute("href")
        assert target == f"/tables/riviera{path}"
        assert page.request.get(url + target).ok
