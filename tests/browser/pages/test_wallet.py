from playwright.sync_api import expect

from tests.support.clock import Clock
from tests.support.histories import deal_history
from tests.support.pages.browser import PHONE, accessibility_violations
from tests.support.pages.table_page import BANKER_NATURAL, TablePage, stack_shoes
from tests.support.rooms import Room
from tests.support.server import serving


class WalletPage:
    def __init__(self, page, url):
        page.goto(f"{url}/wallet")
        self.page = page
        self.balance = page.locator("#balance")
        self.amount = page.get_by_label("Amount in dollars")
        self.fault = page.locator("#amount-fault")
        self.outcome = page.locator(".form-outcome")
        self.rows = page.locator("#entries tbody tr")

    def top_up(self, typed):
        self.amount.fill(typed)
        self.page.get_by_role("button", name="Add play money").click()

    def expect_row(self, place, *cells):
        expect(self.rows.nth(place).locator("td")).to_have_text(list(cells))


def test_a_top_up_is_read_as_typed_and_held_to_limits_and_breaks(new_device, url, expected_errors):
    expected_errors += ["403", "422"]
    page = new_device(**PHONE).new_page()
    with TablePage(page, url).enter().api() as player:
        player.put("/limits/top_up/day", json={"amount_cents": 150_000}).raise_for_status()
        wallet = WalletPage(page, url)
        expect(wallet.balance).to_have_text("$1,000.00")
        expect(wallet.amount).to_be_empty()
        for typed, balance in (("$1,000", "$2,000.00"), (" 12,50 ", "$2,012.50")):
            wallet.top_up(typed)
            expect(wallet.balance).to_have_text(balance)
            expect(wallet.amount).to_be_empty()
        wallet.expect_row(0, "Top-up", "+$12.50", "$2,012.50")
        expect(page.locator("#allowances")).to_contain_text("$1,500 a day has $487.50 left")
        for typed, words in (("1.000", "two decimals"), (".5", "from $1.00"), ("500", "frees up")):
            wallet.top_up(typed)
            expect(wallet.fault).to_contain_text(words)
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        assert accessibility_violations(page) == []

        player.post("/breaks", json={"hours": 24}).raise_for_status()
        page.reload()
        expect(page.locator("#top-ups-stopped")).to_contain_text("You are on a break")
        expect(wallet.amount).to_be_hidden()


def test_a_top_up_whose_answer_is_lost_is_added_once(desktop, url, expected_errors):
    def lose_answer(route):
        route.fetch()
        route.abort()

    expected_errors.append("ERR_FAILED")
    TablePage(desktop, url).enter()
    wallet = WalletPage(desktop, url)
    desktop.route("**/top-ups", lose_answer, times=1)
    wallet.top_up("25")
    expect(wallet.outcome).to_contain_text("No answer came")
    desktop.reload()
    desktop.get_by_role("button", name="Try again").click()
    expect(wallet.outcome).to_have_text("$25.00 added.")
    expect(wallet.balance).to_have_text("$1,025.00")
    wallet.top_up("25")
    expect(wallet.balance).to_have_text("$1,050.00")


def test_the_statement_is_paged_and_keeps_an_unshown_deal_out(desktop, url, monkeypatch):
    stack_shoes(monkeypatch, BANKER_NATURAL)
    table = TablePage(desktop, url).enter(speed="normal").stop_time()
    table.bet("banker", 100)
    with desktop.expect_response("**/coups"):
        table.deal()
    with table.api() as player:
        deal_history(player, monkeypatch, "B" * 13)

    page = desktop.context.new_page()
    wallet = WalletPage(page, url)
    expect(page.locator("#unshown")).to_contain_text("has not been shown yet")
    expect(wallet.balance).to_have_text("$1,012.35")
    expect(wallet.rows).to_have_count(25)
    wallet.expect_row(0, "Return Replay", "+$1.95", "$1,012.35")
    page.get_by_role("button", name="Older").click()
    expect(wallet.rows).to_have_count(2)
    wallet.expect_row(0, "Stake Replay", "−$1.00", "$999.00")
    wallet.expect_row(1, "Starting balance", "+$1,000.00", "$1,000.00")
    expect(page.get_by_role("button", name="Older")).to_be_hidden()

    table.keys("Escape")
    expect(wallet.balance).to_have_text("$1,107.35")
    page.get_by_role("button", name="Older").click()
    wallet.expect_row(1, "Return Replay", "+$195.00", "$1,095.00")
    wallet.rows.nth(1).click()
    expect(page.get_by_role("dialog").locator(".coup-totals")).to_contain_text("+$95.00")


def test_a_bet_at_a_shared_table_is_shown_as_held_until_it_is_dealt(new_device, sqlite_url):
    page = new_device(**PHONE).new_page()
    with serving(sqlite_url, clock=Clock()) as url, TablePage(page, url).enter().api() as player:
        room = Room(player, "salon")
        room.shuffle(player)
        room.bet(player, {"banker": 2500}).raise_for_status()
        room.bet(player, {"banker": 1000}).raise_for_status()
        wallet = WalletPage(page, url)
        expect(wallet.balance).to_have_text("$990.00")
        expect(page.locator("#held")).to_contain_text("$10.00 more is held")
        wallet.expect_row(0, "Hold released", "+$15.00", "$990.00")
        wallet.expect_row(1, "Held for a bet", "−$25.00", "$975.00")
        expect(page.get_by_text("so you pay only once")).to_be_visible()
        assert accessibility_violations(page) == []

        room.bet(player, {"banker": 1000}, ready=True).raise_for_status()
        after = {"banker": "$1,009.50", "player": "$990.00", "tie": "$1,000.00"}
        winner = room.look()["coups"][-1]["winner"]
        page.reload()
        expect(wallet.balance).to_have_text(after[winner])
        expect(page.locator("#held")).to_be_hidden()
