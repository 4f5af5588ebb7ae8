"""What the other pages make of a shared table."""

from playwright.sync_api import expect

from tests.support.browser import DESKTOP
from tests.support.shared_page import SharedPage, salon_served
from tests.support.table_page import dollars


def test_history_and_wallet_wait_for_a_coups_cards(new_device, sqlite_url):
    device = new_device(**DESKTOP, reduced_motion="reduce")
    with salon_served(sqlite_url) as salon:
        table = SharedPage(device.new_page(), salon.url).watch(squeeze=True).sit("Ana")
        table.stake("banker", 25)
        table.deal()
        expect(table.page.locator(".squeeze-card")).to_be_visible()
        with table.api() as player:
            player.post(
                "/top-ups", json={"amount_cents": 1000}, headers={"Idempotency-Key": "more"}
            ).raise_for_status()
            [coup] = player.history()

        other = device.new_page()
        other.goto(f"{salon.url}/history")
        expect(other.locator("#totals dd")).to_have_text(["0", "$0.00", "$0.00", "$0.00"])
        expect(other.locator("#unshown a")).to_have_attribute("href", "/tables/club")
        assert other.locator("#coups tbody tr").count() == 0

        other.goto(f"{salon.url}/wallet")
        balances = other.locator("#entries tbody td:last-child")
        expect(balances).to_have_text(["$985.00", "$975.00", "$1,000.00"])
        expect(other.locator("#held strong")).to_have_text("$25.00")

        table.keys("Escape")
        paid = dollars(98_500 + coup["returned_cents"])
        expect(other.locator("#balance")).to_have_text(paid)
        expect(other.locator("#held")).to_be_hidden()

        # A table that is closed with chips down hides their coup only until it would have shown it.
        salon.end_phase(table)
        table.stake("player", 5)
        table.page.goto(f"{salon.url}/history")
        expect(table.page.locator("#totals dd").first).to_have_text("1")
        expect(table.page.locator("#unshown")).to_contain_text("until its cards are shown")
        salon.end_phase(table)
        table.page.evaluate("const now = Date.now; Date.now = () => now() + 120_000; null")
        expect(table.page.locator("#totals dd").first).to_have_text("2")
