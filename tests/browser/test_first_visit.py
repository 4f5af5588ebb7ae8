from playwright.sync_api import expect

from tests.support import model
from tests.support.client import Player
from tests.support.server import ServerProcess


def test_a_guest_bets_deals_and_keeps_the_right_balance_across_a_restart(page, sqlite_url):
    with ServerProcess(sqlite_url) as server:
        page.goto(server.url)
        page.get_by_role("button", name="I am 18 or over").click()
        expect(page.locator("#balance")).to_have_text("$1,000.00")
        page.get_by_label("$25.00").check()
        page.locator("[data-spot=banker]").click()
        page.locator("#deal").click()
        expect(page.locator("#call")).to_contain_text(" to ")

        with Player(server.url, page.context.cookies()[0]["value"]) as player:
            pair = player.rotate().json()["revealed"]
        hands = model.play(model.shoe(pair["server_seed"], pair["client_seed"], 0))
        balance = 100_000 - 2500 + model.returned_cents("banker", 2500, *hands)
        expect(page.locator("#balance")).to_have_text(f"${balance / 100:,.2f}")

        server.kill()
        server.start()
        page.reload()
        expect(page.locator("#balance")).to_have_text(f"${balance / 100:,.2f}")
