"""Limits, the session, reality checks, breaks and the regulated pace, at the table."""

import pytest
from playwright.sync_api import expect

from puntobanco.house.policy import Policy
from tests.support.clock import Clock
from tests.support.pages.browser import accessibility_violations, out_of_view
from tests.support.pages.table_page import BANKER_NATURAL, TablePage, stack_shoes
from tests.support.server import serving


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def policy():
    return Policy()


@pytest.fixture
def table(desktop, sqlite_url, clock, policy, monkeypatch):
    """Banker always wins here, and the page's timers can be moved on."""
    stack_shoes(monkeypatch, BANKER_NATURAL)
    desktop.emulate_media(reduced_motion="reduce")
    desktop.clock.install()
    with serving(sqlite_url, clock=clock, policy=policy) as url:
        yield TablePage(desktop, url)
        desktop.goto("about:blank")


@pytest.fixture
def wait(table, clock, expected_errors):
    """Let minutes pass, on the server and in the page."""
    expected_errors.append("net::ERR_BLOCKED_BY_CLIENT")

    def advance(minutes):
        # After a pause the table checks its coups, which these stacked cards would fail.
        table.page.route("**/seeds/rotate", lambda route: route.abort("blockedbyclient"))
        clock.advance(minutes=minutes)
        table.page.clock.fast_forward(minutes * 60_000 + 1000)

    return advance


def expect_session(table, time, net):
    expect(table.page.locator("#session dd")).to_have_text([time, net])


def test_limits_set_at_the_door_hold_from_the_first_bet(table, wait, expected_errors):
    expected_errors += ["403", "422"]
    page = table.open().page
    page.get_by_text("Set your limits first").click()
    fault, enter = page.locator("#welcome-fault"), page.locator("#enter")
    page.get_by_label("Lose at most").fill("1.000")
    enter.click()
    expect(fault).to_contain_text("at most two decimals")
    assert accessibility_violations(page) == []
    page.get_by_label("Lose at most").fill(" $30,50 ")
    page.get_by_label("Minutes a session").fill("25 hours")
    enter.click()
    expect(fault).to_contain_text("1 to 1,440 minutes")
    page.get_by_label("Minutes a session").fill("20 min")
    enter.click()

    table.wait_for("betting").keys(*"ss3pd")
    expect_session(table, "0 min", "−$25.00")
    wait(10)
    expect_session(table, "10 min", "−$25.00")
    table.keys("p")
    expect(table.notice).to_contain_text("your loss limit of $30.50 a day, which has $5.50 left")
    table.keys("d")
    expect(table.notice).to_contain_text("$5.50 left. Enough for this bet frees up in 23 hours 50")
    table.keys(*"c2pd")
    expect_session(table, "10 min", "−$30.00")
    table.expect_coups(2)

    wait(10)
    expect(page.locator("#closure")).to_contain_text("Your session time is up")
    table.keys(*"1pd")
    assert table.stakes() == {}
    wait(20)
    table.wait_for("betting")
    expect_session(table, "0 min", "$0.00")


def test_a_warning_says_why_more_is_left_than_the_limit(table):
    with table.enter().api() as player:
        player.put("/limits/loss/day", json={"amount_cents": 3000}).raise_for_status()
    table.open().wait_for("betting").play("banker", 5)
    table.bet("banker", 100)
    expect(table.notice).to_contain_text("$30 a day, which has $34.75 left, counting what you have")


def test_a_reality_check_comes_while_idle_and_waits_for_a_coup(table, wait):
    page = table.enter(speed="normal", squeeze=True).page
    check, card = page.locator("#reality-check"), page.locator(".squeeze-card")
    with table.api() as player:
        player.put("/reality-check", json={"minutes": 10}).raise_for_status()
    table.keys(*"3pd", "Escape")
    expect_session(table, "0 min", "−$25.00")
    wait(10)
    expect(check.locator("dd")).to_have_text(["10 min", "$25.00", "−$25.00"])
    table.keys("Escape", "Escape", "Space", "Enter")
    expect(check).to_be_visible()
    assert len({each.get_attribute("class") for each in check.locator("button").all()}) == 1
    assert accessibility_violations(page) == []
    page.get_by_role("button", name="Keep playing").click()
    expect(check).to_be_hidden()

    table.keys(*"bd")
    expect(card).to_be_visible()
    wait(10)
    expect_session(table, "20 min", "−$25.00")
    expect(check).to_be_hidden()
    table.open()
    expect(card).to_be_visible()
    expect(page.locator("#session dd").last).to_have_text("−$25.00")
    table.keys("Escape")
    expect(check.locator("dd")).to_have_text(["20 min", "$50.00", "−$1.25"])
    page.get_by_role("button", name="See my history").click()
    expect(page).to_have_url(f"{table.url}/history")
    with table.api() as player:
        assert player.read("/safer-play")["stop"] is None


def test_the_session_is_kept_without_a_request_for_each_coup(table, wait):
    asked = []
    table.enter().page.on("request", lambda sent: asked.append(sent.url.rpartition("/")[2]))
    for _ in range(4):
        table.play("banker", 100)
        wait(1)
    expect_session(table, "4 min", "+$380.00")
    assert (asked.count("coups"), asked.count("safer-play")) == (4, 1)


def test_a_break_taken_elsewhere_closes_the_table_until_it_ends(table, wait, expected_errors):
    expected_errors.append("403")
    page = table.enter().page
    table.play()
    with table.api() as player:
        player.post("/breaks", json={"hours": 24}).raise_for_status()
    table.keys(*"bd")
    expect(page.locator("#closure")).to_contain_text("You are on a break")
    expect(table.notice).to_be_empty()
    assert accessibility_violations(page) == []
    for width, height in [(390, 844), (844, 390), (320, 640), (1440, 900)]:
        page.set_viewport_size({"width": width, "height": height})
        assert out_of_view(page, "#closure a", "#session dd") == []

    table.press("#shield")
    expect(page.locator("#watch")).to_be_visible()
    expect(page.locator("#watch-check")).to_be_hidden()
    wait(24 * 60)
    table.wait_for("betting")
    with table.api() as player:
        assert [pair["coups"] for pair in player.read("/seeds/revealed")["items"]] == [1]


@pytest.mark.parametrize("policy", [Policy(pace="regulated")])
def test_at_the_regulated_pace_nothing_hurries_a_deal(table, clock, expected_errors):
    expected_errors.append("429")
    page = table.enter(speed="instant").page
    expect(page.locator("[name=speed]")).to_have_count(0)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    table.keys(*"ss3bd")
    expect(page.locator(".dealt")).to_have_count(1)
    table.keys("Space", "Escape", "d")
    table.press("#felt")
    page.locator("#deal").click(force=True)
    expect(page.locator("#deal")).to_have_text("Deal")
    page.clock.run_for(400)
    expect(page.locator(".dealt")).to_have_count(2)
    page.clock.run_for(6000)
    table.expect_coups(1)

    # The server's clock has stood still, so this deal is too soon.
    with page.expect_event("requestfinished", lambda sent: sent.method == "POST") as early:
        table.keys(*"rd")
    assert early.value.response().status == 429
    clock.advance(seconds=5)
    page.clock.resume()
    expect(page.locator(".dealt")).not_to_have_count(0)
    expect(table.notice).to_be_empty()
    with table.api() as player:
        assert len(player.history()) == 2


@pytest.mark.parametrize(
    ("policy", "ways_in"),
    [
        (Policy(guests=False), ["/sign-in", "/account"]),
        (Policy(guests=False, sign_ups=False), ["/sign-in"]),
    ],
)
def test_a_house_without_guests_offers_only_accounts(table, ways_in):
    dialog = table.open().page.get_by_role("dialog")
    expect(dialog).to_contain_text("adults with an account")
    assert [each.get_attribute("href") for each in dialog.locator(".button").all()] == ways_in
