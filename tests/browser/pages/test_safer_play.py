"""Setting limits and taking time away, and the responsible gambling page."""

import pytest
from playwright.sync_api import expect

from tests.support.clock import Clock
from tests.support.pages.browser import DESKTOP, PHONE, accessibility_violations
from tests.support.pages.table_page import BANKER_NATURAL, TablePage, stack_shoes
from tests.support.server import serving

FITS = "document.documentElement.scrollWidth <= innerWidth"


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def house_url(sqlite_url, clock, monkeypatch):
    stack_shoes(monkeypatch, BANKER_NATURAL)
    with serving(sqlite_url, clock=clock) as url:
        yield url


def set_limit(page, name, typed):
    row = page.locator(f"[data-limit='{name}']")
    row.locator(".limit-edit").click()
    page.locator("#editor-amount").fill(typed)
    page.keyboard.press("Enter")
    return row


def test_limits_are_set_tightened_and_slowly_loosened(
    new_device, house_url, clock, expected_errors
):
    expected_errors.append("422")
    page = new_device(**DESKTOP, timezone_id="Asia/Tokyo", reduced_motion="reduce").new_page()
    table = TablePage(page, house_url).enter()
    table.play("player", 25)
    page.get_by_role("link", name="Safer play").click()
    expect(page.get_by_text("No limit")).to_have_count(10)

    for name, typed, fault in [("loss/day", "ten", "two decimals"), ("session", "0", "1 to 1,440")]:
        set_limit(page, name, typed)
        expect(page.locator("#editor-fault")).to_contain_text(fault)
        page.keyboard.press("Escape")
    for name, typed, shown in [
        ("loss/day", "$1,000", "$1,000 $975.00 left"),
        ("loss/day", " 40.5 ", "$40.50 $15.50 left"),
        ("wager/week", "99,50", "$99.50 $74.50 left"),
        ("top_up/month", "0", "$0 $0.00 left"),
        ("session", "1.5 Hours", "1 h 30 min 1 h 30 min left"),
        ("reality-check", "15", "15 min"),
    ]:
        expect(set_limit(page, name, typed).locator(".limit-state")).to_have_text(shown)

    loss = set_limit(page, "loss/day", "80")
    expect(loss).to_contain_text("raise it to $80. You can confirm that from Sep 1, 2030, 9:00")
    expect(loss.locator(".limit-confirm")).to_be_hidden()
    wager = page.locator("[data-limit='wager/week']")
    wager.locator(".limit-edit").click()
    page.get_by_role("button", name="Remove the limit").click()
    expect(wager).to_contain_text("You asked to remove it")

    clock.advance(hours=24)
    page.reload()
    expect(loss.locator(".limit-amount")).to_have_text("$40.50")
    assert accessibility_violations(page) == []
    loss.locator(".limit-confirm").click()
    expect(loss.locator(".limit-amount")).to_have_text("$80")
    wager.locator(".limit-cancel").click()
    expect(page.locator(".limit-pending:visible")).to_have_count(0)
    with table.api() as player:
        seen = player.read("/safer-play")
    assert seen["limits"]["wager"]["week"]["amount_cents"] == 9950
    assert (seen["session_limit"]["minutes"], seen["reality_check"]["minutes"]) == (90, 15)


def test_a_break_and_an_exclusion_each_take_one_confirmation(new_device, house_url, clock):
    page = new_device(**PHONE, timezone_id="UTC", reduced_motion="reduce").new_page()
    table = TablePage(page, house_url).enter()
    page.goto(f"{house_url}/safer-play")
    question, stopped = page.get_by_role("dialog"), page.locator("#stopped")

    page.get_by_role("button", name="Exclude myself").tap()
    expect(question).to_contain_text("Exclude yourself for 6 months?")
    page.keyboard.press("Enter")
    expect(question).to_be_hidden()
    page.get_by_label("Length of the break").select_option("1 week")
    page.get_by_role("button", name="Take a break").tap()
    expect(question).to_contain_text("can’t be undone")
    assert accessibility_violations(page) == []
    page.get_by_role("button", name="Start my break").tap()
    expect(stopped).to_be_in_viewport()
    expect(stopped).to_contain_text("You are on a break")
    expect(stopped).to_contain_text("until Sep 7, 2030, 12:00")
    assert page.evaluate(FITS)

    page.get_by_label("Length of the exclusion").select_option("1 year")
    page.get_by_role("button", name="Exclude myself").tap()
    page.get_by_role("button", name="Start my exclusion").tap()
    expect(stopped).to_contain_text("until Aug 31, 2031")
    table.open()
    expect(page.locator("#closure")).to_contain_text("You have excluded yourself")


def test_anyone_can_read_where_to_get_help(new_device, url):
    page = new_device(**PHONE).new_page()
    page.goto(f"{url}/safer-play")
    page.get_by_role("link", name="help is at hand").tap()
    expect(page.locator(".organisations h3")).to_have_count(5)
    expect(page.get_by_role("link", name="0808 8020 133")).to_have_attribute(
        "href", "tel:08088020133"
    )
    expect(page.get_by_text("An exclusion binds an account, not a person")).to_be_visible()
    assert page.evaluate(FITS)
    assert accessibility_violations(page) == []


def test_a_stale_page_neither_asks_for_nor_confirms_a_looser_limit(
    desktop, house_url, clock, expected_errors
):
    expected_errors.append("409")
    with TablePage(desktop, house_url).enter().api() as elsewhere:

        def ask(name, *amounts):
            for cents in amounts:
                elsewhere.put(f"/limits/{name}", json={"amount_cents": cents}).raise_for_status()

        ask("loss/day", 10_000, 20_000)
        ask("wager/day", 10_000, 20_000)
        clock.advance(hours=24)
        desktop.goto(f"{house_url}/safer-play")
        expect(desktop.locator(".limit-confirm:visible")).to_have_count(2)
        ask("wager/day", None)
        clock.advance(hours=24)
        desktop.locator("[data-limit='wager/day'] .limit-confirm").click()
        expect(desktop.locator("#said")).to_contain_text("A different change")
        expect(desktop.locator("[data-limit='wager/day']")).to_contain_text("asked to remove it")
        ask("loss/day", 5_000)
        desktop.locator("[data-limit='loss/day'] .limit-cancel").click()
        expect(desktop.locator("#said")).to_contain_text("had already been changed")
        limits = elsewhere.read("/safer-play")["limits"]
    assert (limits["loss"]["day"]["amount_cents"], limits["loss"]["day"]["pending"]) == (5000, None)
    assert limits["wager"]["day"]["amount_cents"] == 10_000
