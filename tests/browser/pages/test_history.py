from datetime import datetime

from playwright.sync_api import expect

from tests.support.histories import deal_history
from tests.support.pages.browser import DESKTOP, accessibility_violations
from tests.support.pages.table_page import BANKER_NATURAL, TablePage, stack_shoes
from tests.support.server import serving


class HistoryPage:
    def __init__(self, page, url, query=""):
        page.goto(f"{url}/history{query}")
        self.rows = page.locator("#coups tbody tr")
        self.totals = page.locator("#totals dd")
        self.status = page.locator("#list-status")

    def expect(self, rows, *totals):
        expect(self.totals).to_have_text(list(totals))
        expect(self.rows).to_have_count(rows)


def test_pages_and_filters_live_in_the_address(page, url, monkeypatch):
    with TablePage(page, url).enter().api() as player:
        deal_history(player, monkeypatch, "B" * 24 + "TPB")
    history = HistoryPage(page, url)
    everything = ("27", "$27.00", "$49.75", "+$22.75")
    history.expect(25, *everything)
    expect(history.rows.first).to_contain_text("Banker 9–0")
    expect(history.rows.locator("b").nth(1)).to_have_text("−$1.00")
    assert [history.rows.nth(n).locator(".coup-gain").count() for n in range(3)] == [1, 0, 0]
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
    assert accessibility_violations(page) == []

    for link, rows in (("Older", 2), ("Newer", 25), ("Older", 2)):
        page.get_by_role("link", name=link).click()
        history.expect(rows, *everything)
    page.get_by_label("Your result").select_option("Broke even")
    history.expect(1, "1", "$1.00", "$1.00", "$0.00")
    expect(page.locator(".coup-gain")).to_have_count(0)
    page.get_by_label("Winning hand").select_option(value="player")
    expect(history.status).to_have_text("No coups to show.")
    expect(page).to_have_url(f"{url}/history?winner=player&outcome=even")

    page.go_back()
    expect(page.get_by_label("Winning hand")).to_have_value("")
    page.reload()
    history.rows.locator(".winner").click()
    expect(page.get_by_role("dialog").locator(".coup-result")).to_contain_text("Tie")
    page.keyboard.press("Escape")
    expect(history.rows.get_by_role("button")).to_be_focused()
    page.get_by_role("link", name="Clear filters").click()
    history.expect(25, *everything)


def test_dates_are_the_players_own_days_even_when_the_clocks_change(
    new_device, sqlite_url, monkeypatch
):
    # In New York 3 November 2030 lasts 25 hours, from 04:00 UTC.
    moments = ["03T03:59:59.999", "03T04:00", "04T04:59:59.999", "04T05:00"]
    page = new_device(**DESKTOP, timezone_id="America/New_York").new_page()
    now = [round(datetime.fromisoformat("2030-11-01T00:00Z").timestamp() * 1000)]
    with serving(sqlite_url, clock=lambda: now[0]) as url:
        with TablePage(page, url).enter().api() as player:
            for moment, result in zip(moments, "PBTP", strict=True):
                now[0] = round(datetime.fromisoformat(f"2030-11-{moment}Z").timestamp() * 1000)
                deal_history(player, monkeypatch, result)
        history = HistoryPage(page, url, "?from=2030-11-03")
        history.expect(3, "3", "$3.00", "$2.95", "−$0.05")
        page.get_by_label("To", exact=True).press_sequentially("11032030")
        history.expect(2, "2", "$2.00", "$2.95", "+$0.95")
        expect(history.rows.locator("time small")).to_have_text(["Nov 3, 2030"] * 2)


def test_a_coup_is_left_out_until_the_table_has_shown_it(desktop, url, monkeypatch):
    stack_shoes(monkeypatch, BANKER_NATURAL)
    table = TablePage(desktop, url).enter(speed="normal").stop_time()
    table.bet("banker", 5)
    with desktop.expect_response("**/tables/*/coups"):
        table.deal()

    other_tab = desktop.context.new_page()
    history = HistoryPage(other_tab, url)
    history.expect(0, "0", "$0.00", "$0.00", "$0.00")
    expect(other_tab.locator("#unshown")).to_contain_text("has not been shown yet")

    table.keys("Escape")
    history.expect(1, "1", "$5.00", "$9.75", "+$4.75")
    expect(other_tab.locator("#unshown")).to_be_empty()


def test_a_stranger_a_newcomer_and_a_bad_address_are_each_told_why_there_is_no_list(
    desktop, url, expected_errors
):
    expected_errors.append("Failed to load resource")
    HistoryPage(desktop, url)
    expect(desktop.get_by_role("main")).to_contain_text("has not played here yet")

    TablePage(desktop, url).enter()
    expect(HistoryPage(desktop, url).status).to_have_text("No coups yet.")
    for name, extension in (("CSV", "csv"), ("JSON Lines", "jsonl")):
        with desktop.expect_download() as download:
            desktop.get_by_role("link", name=f"Export {name}").click()
        assert download.value.suggested_filename == f"puntobanco-coups.{extension}"

    for query, words in [
        ("?from=2030-02-30", "“2030-02-30” is not a date"),
        ("?from=2030-02-02&to=2030-02-01", "before the From date"),
        ("?table=<b>x</b>", "<b>x</b>"),
    ]:
        expect(HistoryPage(desktop, url, query).status).to_contain_text(words)
