"""However a deal is interrupted, it ends in the same one coup and the right balance."""

import pytest
from playwright.sync_api import expect

from tests.support import model
from tests.support.pages.browser import DESKTOP, launch_another
from tests.support.pages.table_page import BANKER_NATURAL, TablePage, dollars, stack_shoes
from tests.support.server import ServerProcess

DEALS = "**/tables/*/coups"


@pytest.fixture
def table(page, url, monkeypatch):
    stack_shoes(monkeypatch, BANKER_NATURAL)
    return TablePage(page, url)


def second_tab(table):
    return TablePage(table.page.context.new_page(), table.url).open()


def stop_in_mid_deal(table):
    table.keys("3", "b", "d")
    expect(table.page.locator(".dealt")).to_have_count(1)


def test_play_resumes_when_a_killed_server_is_back(page, sqlite_url, expected_errors):
    expected_errors.append("net::ERR_CONNECTION")
    with ServerProcess(sqlite_url) as server:
        table = TablePage(page, server.url).enter()
        table.play("banker", 25)
        first_balance = table.balance.inner_text()

        server.kill()
        table.bet("player", 100)
        table.deal()
        expect(table.notice).to_contain_text("The server is not answering")
        expect(table.balance).to_have_text(first_balance)
        server.start()
        table.expect_coups(2)
        expect(table.notice).to_be_empty()
        second_balance = table.balance.inner_text()
        table.open().expect_coups(2)

        with table.api() as player:
            pair = player.rotate().json()["revealed"]
    balance = 100_000
    for nonce, (spot_id, stake, shown) in enumerate(
        [("banker", 2500, first_balance), ("player", 10_000, second_balance)]
    ):
        hands = model.play(model.shoe(pair["server_seed"], pair["client_seed"], nonce))
        balance += model.returned_cents(spot_id, stake, *hands) - stake
        assert shown == dollars(balance)
    expect(table.balance).to_have_text(dollars(balance))


def test_a_lost_answer_is_asked_for_again(table, expected_errors):
    expected_errors.append("net::ERR_FAILED")
    statuses = []

    def lose_the_answer(route):
        statuses.append(route.fetch().ok)
        route.abort()

    table.enter().page.route(DEALS, lose_the_answer, times=1)
    table.play("banker", 25)
    assert statuses == [True]
    expect(table.balance).to_have_text("$1,023.75")
    table.expect_coups(1)


def test_a_reload_or_a_second_tab_replays_the_coup_and_gives_nothing_away(table):
    table.enter(speed="normal").stop_time()
    stop_in_mid_deal(table)
    tabs = [table.open(), second_tab(table)]
    for tab in tabs:
        expect(tab.page.locator(".dealt")).to_have_count(1)
        expect(tab.balance).to_have_text("$1,000.00")
        expect(tab.page.locator("[data-count=banker]").first).to_have_text("0")
        assert tab.stakes() == {"banker": "$25"}
    for tab in tabs:
        tab.keys("Space")
        expect(tab.balance).to_have_text("$1,023.75")
        tab.expect_coups(1)

    # One tab is left in its deal while the other finishes it and plays another.
    first, second = tabs
    stop_in_mid_deal(first)
    second.open().wait_for("dealing").keys("Space")
    second.expect_coups(2)
    second.keys("r", "d", "Space")
    second.expect_coups(3)
    first.keys("Space")
    first.expect_coups(3)


def test_after_play_elsewhere_nothing_is_staked_unseen(desktop, url, expected_errors):
    expected_errors.append("409")
    table = TablePage(desktop, url).enter()
    with table.api() as elsewhere:
        elsewhere.deal({"tie": 100}).raise_for_status()
    table.keys("b", "d")
    expect(table.notice).to_contain_text("You have played elsewhere")
    table.expect_coups(1)
    table.keys("d")
    table.expect_coups(2)


def test_the_client_seed_is_made_only_after_the_commitment_is_seen(desktop, url):
    desktop.add_init_script(
        """window.events = [];
        const random = crypto.getRandomValues.bind(crypto);
        crypto.getRandomValues = (bytes) => {
            events.push({ random: [...random(bytes)] });
            return bytes;
        };
        const json = Response.prototype.json;
        Response.prototype.json = async function () {
            const answer = await json.call(this);
            if (this.url.endsWith("/seeds")) events.push({ seeds: answer });
            return answer;
        };"""
    )
    table = TablePage(desktop, url).enter()
    events = desktop.evaluate("events")
    [seen_at] = [at for at, event in enumerate(events) if "seeds" in event]
    table.play()
    with table.api() as player:
        pair = player.rotate().json()["revealed"]
    assert events[seen_at]["seeds"]["next_commitment"] == model.commitment(pair["server_seed"])
    assert pair["client_seed"] in [bytes(each["random"]).hex() for each in events[seen_at + 1 :]]


def test_it_plays_over_plain_http_away_from_localhost_and_without_storage(chromium, url):
    mapping = "--host-resolver-rules=MAP table.test 127.0.0.1"
    with launch_another(chromium, mapping, "--no-proxy-server") as browser:
        page = browser.new_page(**DESKTOP)
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        table = TablePage(page, url.replace("127.0.0.1", "table.test")).enter()
        assert page.evaluate("isSecureContext") is False
        table.play()
        page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('Full'); }; }")
        table.play()
        balance = table.balance.inner_text()
        table.open().wait_for("betting")
        expect(page.locator(".road-strip .road-span")).to_contain_text("2 coups")
        expect(table.balance).to_have_text(balance)
    assert errors == []
