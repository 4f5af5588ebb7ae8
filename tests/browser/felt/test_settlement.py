"""What a result does to the felt: lights, and chips that move."""

import pytest
from playwright.sync_api import expect

from tests.support.pages.shared_page import SharedPage, salon_served, stack_shared_shoe
from tests.support.pages.table_page import SIX_CARDS, TIE, TablePage, stack_shoes

# Where each spot's moving chips end, as the sign of their way down the screen.
WAYS = """() => Object.fromEntries([...document.querySelectorAll(".payout")].map((chips) => {
    const end = chips.getAnimations()[0].effect.getKeyframes().at(-1).translate;
    const way = Math.sign(Number.parseFloat(end.split(" ")[1]));
    return [chips.parentElement.dataset.spot, [chips.childElementCount, way]];
}))"""


def lit(page):
    return {spot.get_attribute("data-spot") for spot in page.locator(".spot.won").all()}


def test_the_spots_that_won_are_lit_whatever_was_backed(desktop, url, monkeypatch):
    stack_shoes(monkeypatch, SIX_CARDS, TIE)
    table = TablePage(desktop, url).enter()
    table.play("player")
    assert lit(desktop) == {"banker", "banker_pair"}
    table.bet("banker", 5)
    assert lit(desktop) == set()
    table.deal()
    expect(table.spot("banker")).to_contain_text("Push")
    assert lit(desktop) == {"tie"}

    table.press("#balance")
    expect(desktop).to_have_url(f"{url}/wallet")


def test_a_watcher_sees_them_lit(desktop, sqlite_url, monkeypatch):
    stack_shared_shoe(monkeypatch, SIX_CARDS)
    with salon_served(sqlite_url) as salon:
        player = salon.program()
        salon.shuffle(player)
        watcher = SharedPage(desktop, salon.url).watch()
        salon.bet(player, {"player": 500}).raise_for_status()
        salon.ready(player).raise_for_status()
        expect(watcher.call).to_contain_text("Banker wins")
        assert lit(desktop) == {"banker", "banker_pair"}


@pytest.mark.parametrize(
    ("speed", "ways"), [("normal", {"banker": [2, 1], "tie": [1, -1]}), ("instant", {})]
)
def test_winnings_are_pushed_and_losses_swept(desktop, url, monkeypatch, speed, ways):
    stack_shoes(monkeypatch, SIX_CARDS)
    table = TablePage(desktop, url).enter(speed=speed)
    devtools = desktop.context.new_cdp_session(desktop)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    table.keys(*"3b1td")
    if ways:
        expect(desktop.locator(".dealt").first).to_be_attached()
        table.keys("Escape")
    expect(table.net).to_be_visible()
    assert desktop.evaluate(WAYS) == ways

    devtools.send("Animation.setPlaybackRate", {"playbackRate": 10})
    expect(desktop.locator(".payout")).to_have_count(0)
    expect(table.spot("tie").locator(".spot-result")).to_have_css("opacity", "1")
