"""A browser after its guest has excluded themselves and signed out."""

from playwright.sync_api import expect

from tests.support.accounts import PASSWORD, claim
from tests.support.client import Player
from tests.support.clock import Clock
from tests.support.pages.browser import PHONE, accessibility_violations
from tests.support.pages.table_page import TablePage
from tests.support.server import serving


def test_the_door_stays_shut_but_to_someone_with_an_account(
    new_device, sqlite_url, expected_errors
):
    expected_errors.append("403")
    device = new_device(**PHONE, timezone_id="Asia/Tokyo")
    with serving(sqlite_url, clock=Clock()) as url, Player(url) as other:
        page = device.new_page()
        with TablePage(page, url).enter().api() as guest:
            guest.post("/exclusions", json={"months": 6}).raise_for_status()
        page.goto(f"{url}/account")
        page.get_by_role("button", name="Sign out").click()
        page.get_by_role("button", name="Leave it behind").click()
        expect(page.locator(".other-door")).to_contain_text("until Mar 1, 2031, 9:00")

        # As in a tab whose welcome was opened before the exclusion.
        cookies = device.cookies()
        device.clear_cookies()
        page.goto(f"{url}/tables/ez")
        device.add_cookies(cookies)
        page.get_by_role("button", name="I am 18 or over").click()
        expect(page.locator(".lead")).to_contain_text("until Mar 1, 2031, 9:00")
        expect(page.locator(".organisations a").first).to_be_visible()
        assert accessibility_violations(page) == []

        other.rotate().raise_for_status()
        other.deal({"tie": 100}).raise_for_status()
        page.get_by_role("link", name="sign in").click()
        page.get_by_label("Name").fill(claim(other))
        page.get_by_label("Password", exact=True).fill(PASSWORD)
        page.get_by_role("button", name="Sign in").click()
        TablePage(page, url).wait_for("betting")
        expect(page).to_have_url(f"{url}/tables/ez")
