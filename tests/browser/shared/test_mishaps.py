"""A shared table when a bet is late, a stream drops, a limit is met or tabs are many."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.pages.browser import DESKTOP
from tests.support.pages.shared_page import SharedPage, salon_served
from tests.support.pages.table_page import dollars

# Lets a test count and break the page's streams.
STREAMS = """window.streams = [];
window.EventSource = class extends EventSource {
    constructor(address) {
        super(address);
        streams.push(this);
    }
};"""
OPEN_STREAMS = "streams.filter((stream) => stream.readyState !== EventSource.CLOSED).length"


@pytest.fixture
def salon(sqlite_url):
    with salon_served(sqlite_url) as served:
        yield served


@pytest.fixture
def table(new_device, salon):
    device = new_device(**DESKTOP, reduced_motion="reduce")
    device.add_init_script(STREAMS)
    return SharedPage(device.new_page(), salon.url).watch().sit("Ana").wait_for("betting")


@pytest.fixture
def player(table):
    with table.api() as same:
        yield same


def held_up(table, spot_id, chip):
    """Bet, and stop the request on its way to the house."""
    routes = []
    table.page.route("**/bets", lambda route: routes.append(route), times=1)
    with table.page.expect_request("**/bets"):
        table.bet(spot_id, chip)
    while not routes:
        table.page.wait_for_timeout(10)
    return routes[0]


def test_chips_are_the_houses_only_once_accepted(table, player, salon, expected_errors):
    expected_errors += ["409", "403"]
    page = table.page

    # A bet that is still on its way when time runs out.
    late = held_up(table, "banker", 25)
    expect(table.spot("banker")).to_have_class(re.compile("unconfirmed"))
    salon.end_phase(table)
    assert salon.end_phase(table)["table"]["phase"] == "betting"
    expect(table.hint).to_have_text("Sending your bets…")
    late.continue_()
    expect(table.notice).to_have_text("That bet came after “no more bets”, so nothing was staked.")
    expect(table.coups).to_have_text("1 coup")
    assert (table.stakes(), salon.look(player)["you"]["bets"]) == ({}, {})
    assert player.balance() == 100_000

    # One whose answer a reload cuts off is sent again, and held once.
    unanswered = held_up(table, "tie", 5)
    assert unanswered.fetch().ok
    with page.expect_request("**/bets") as again:
        page.reload()
    assert again.value.headers["idempotency-key"] == unanswered.request.headers["idempotency-key"]
    expect(table.hint).to_contain_text("$5.00 accepted")
    expect(table.spot("tie").locator(".spot-bet")).to_have_accessible_name(re.compile("accepted$"))

    # One that a limit refuses goes back to what the house holds.
    player.put("/limits/wager/day", json={"amount_cents": 1000}).raise_for_status()
    table.bet("player", 25)
    expect(table.notice).to_contain_text("wager limit")
    assert (table.stakes(), table.balance.inner_text()) == ({"tie": "$5"}, "$995.00")

    table.press("#leave")
    expect(table.button).to_have_text("Take a seat")
    expect(table.balance).to_have_text("$1,000.00")
    assert salon.table()["seats"] == []


def test_coups_dealt_while_the_stream_is_down_are_each_counted_once(table, salon, expected_errors):
    expected_errors.append("ERR_INTERNET_DISCONNECTED")
    page = table.page
    table.stake("banker", 25)
    page.context.set_offline(True)
    page.evaluate("streams.at(-1).dispatchEvent(new Event('error'))")
    for _ in range(4):
        salon.end_phase(table)
    page.context.set_offline(False)

    with table.api() as player:
        [coup] = player.history()
        net_cents = coup["returned_cents"] - 2500
        expect(table.coups).to_have_text("All 2 coups")
        expect(table.notice).to_contain_text("Your bets on coup 1 were settled meanwhile")
        expect(table.balance).to_have_text(dollars(100_000 + net_cents))
        page.wait_for_function("() => streams.at(-1).readyState === EventSource.OPEN")
        expect(table.call).to_have_text("Place your bets")
        table.deal()
        expect(table.coups).to_have_text("All 3 coups")
        assert page.locator("#announcer p", has_text="Banker bet.").count() == 1

        player.post("/breaks", json={"hours": 24}).raise_for_status()
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(page.locator("#closure")).to_contain_text("You are on a break")


def test_the_next_window_ends_a_squeeze_and_a_reality_check_holds_up_bets(table, player, salon):
    page = table.page
    player.put("/reality-check", json={"minutes": 5}).raise_for_status()
    table.keys("z", "3", "p", "Space")
    expect(page.locator(".squeeze-card")).to_be_focused()
    salon.end_phase(table)
    table.wait_for("betting")
    said = re.compile(r"Player bet\..*Net .*Place your bets\. \d+ seconds")
    expect(page.locator("#announcer")).to_contain_text(said)

    for _ in range(6):
        salon.end_phase(table)
    expect(table.coups).to_have_text("All 4 coups")
    expect(page.locator("#reality-check")).to_contain_text("$25.00")
    page.get_by_role("button", name="Keep playing").click()
    table.stake("banker", 5)


def test_many_tabs_share_three_streams_and_the_rest_keep_up_by_asking(table):
    device = table.page.context
    tabs = [table, *(SharedPage(device.new_page(), table.url).watch() for _ in range(3))]
    for tab, streams in zip(tabs, (0, 1, 1, 1), strict=True):
        tab.page.wait_for_function(f"() => {OPEN_STREAMS} === {streams}")
    tabs[3].stake("player", 5)
    for tab in tabs:
        expect(tab.total_bet).to_have_text("$5.00")

    tabs[1].page.evaluate(
        """() => {
            Object.defineProperty(document, "hidden", { value: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }"""
    )
    for tab, streams in zip(tabs, (1, 0, 1, 1), strict=True):
        tab.page.wait_for_function(f"() => {OPEN_STREAMS} === {streams}")
