"""The Fairness & Seeds page."""

from playwright.sync_api import expect

from tests.support import model
from tests.support.pages.browser import accessibility_violations
from tests.support.pages.table_page import TablePage
from tests.support.pages.watch_page import WatchReport

SCROLLS_SIDEWAYS = "document.documentElement.scrollWidth > innerWidth"


def test_it_shows_the_seeds_rotates_them_and_warns_of_reuse(page, url):
    page.emulate_media(reduced_motion="reduce")
    table = TablePage(page, url).enter()
    table.play()
    with table.api() as player:
        seeds = player.read("/seeds")
    page.goto(f"{url}/fairness")
    expect(page.locator("#active-nonce")).to_have_text("1")
    expect(page.locator(".proof-steps li")).to_have_count(3)
    expect(page.locator("code:visible")).to_have_count(0)
    page.get_by_text("Your seeds, and the house’s key").click()
    for selector, text in {
        "#active-commitment": seeds["active"]["commitment"],
        "#active-client-seed": seeds["active"]["client_seed"],
        "#active-nonce": "1",
        "#next-commitment": seeds["next_commitment"],
        "#public-key": seeds["public_key"],
        "#watch-headline": "1 coup still unchecked",
    }.items():
        expect(page.locator(selector)).to_have_text(text)

    seed, warning = page.locator("#client-seed"), page.locator("#reuse-warning")
    offered = seed.input_value()
    table.press("#new-seed")
    assert len({offered, seed.input_value(), seeds["active"]["client_seed"]}) == 3
    assert len(bytes.fromhex(offered)) == 16

    seed.fill(" <b>好运</b> ")
    table.press("#rotate")
    WatchReport(page).expect_verified(1)
    expect(page.locator("#active-client-seed")).to_have_text("<b>好运</b>")
    expect(page.locator("#active-commitment")).to_have_text(seeds["next_commitment"])
    past = page.locator("#past-pairs li")
    expect(past).to_contain_text("1 of 1 coup verified on this device")
    revealed = past.locator("[data-field=server_seed]").inner_text()
    assert model.commitment(revealed) == seeds["active"]["commitment"]

    expect(warning).to_be_hidden()
    seed.fill(seeds["active"]["client_seed"])
    expect(warning).to_be_visible()
    expect(page.locator("#rotate")).to_have_text("Rotate anyway")
    assert accessibility_violations(page) == []
    assert not page.evaluate(SCROLLS_SIDEWAYS)


def test_a_new_device_pages_back_checks_old_pairs_and_explains_refusals(
    desktop, new_device, url, expected_errors
):
    expected_errors.append("422")
    with TablePage(desktop, url).enter().api() as player:
        player.deal({"banker": 100}).raise_for_status()
        for number in range(6):
            player.rotate(f"seed {number}").raise_for_status()
    device = new_device(reduced_motion="reduce")
    device.add_cookies(desktop.context.cookies())
    page = device.new_page()
    page.goto(f"{url}/fairness#past")
    past = page.locator("#past-pairs li")
    expect(past).to_have_count(5)
    expect(page.locator("#active-chooser")).to_contain_text("Not chosen on this device")
    page.get_by_role("button", name="Show older seed pairs").click()
    expect(past.last).to_contain_text("Not checked on this device")
    page.get_by_role("button", name="Check it (Pair 1)").click()
    expect(past.last).to_contain_text("1 of 1 coup verified")

    page.locator("#client-seed").fill("x" * 65)
    page.locator("#rotate").click()
    expect(page.locator("#rotation-fault")).to_contain_text("1 to 64 characters, not 65")
    page.locator("#client-seed").fill("seed 0")
    page.get_by_role("button", name="Rotate anyway").click()
    expect(page.locator("#rotation-status")).to_have_text("Pair 8 is now active.")


def test_signed_out_it_shows_the_key_and_the_way_in(desktop, url):
    key = desktop.request.get(f"{url}/api/v1/key").json()["public_key"]
    desktop.goto(f"{url}/fairness")
    expect(desktop.locator("#public-key")).to_have_text(key)
    expect(desktop.get_by_role("link", name="Go to the table")).to_be_visible()
    expect(desktop.locator("#rotation")).to_have_count(0)
    assert accessibility_violations(desktop) == []
