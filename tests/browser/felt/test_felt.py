"""What the table page shows, where, and to whom."""

import pytest
from playwright.sync_api import expect

from tests.support.pages.browser import DESKTOP, PHONE, accessibility_violations, out_of_view
from tests.support.pages.table_page import SIX_CARDS, TIE, TablePage, stack_shoes

SCREENS = {
    "desktop": (DESKTOP, [(1440, 900), (1366, 768), (1024, 700)]),
    "touch": (PHONE, [(390, 844), (844, 390), (375, 664), (320, 640), (667, 375), (820, 1180)]),
}
ALWAYS_IN_VIEW = [
    *(".place", ".spot", ".tray .chip", ".action", "#deal", "#balance", "#call", ".shoe"),
    *("#shield", "#session dd", ".play-money", ".masthead-tools", ".road-strip .road-big_road"),
]
OVERFLOWING_SPOTS = """() => [...document.querySelectorAll(".spot-bet")].filter((spot) => {
    const room = spot.getBoundingClientRect();
    return [...spot.children].map((part) => part.getBoundingClientRect()).some((part) =>
        part.width && (part.top < room.top || part.bottom > room.bottom ||
            part.left < room.left || part.right > room.right));
}).map((spot) => spot.parentElement.dataset.spot)"""


@pytest.mark.parametrize(("device", "sizes"), SCREENS.values(), ids=SCREENS)
def test_everything_is_in_view_without_scrolling(new_device, url, monkeypatch, device, sizes):
    stack_shoes(monkeypatch, SIX_CARDS, TIE)
    page = new_device(**device, reduced_motion="reduce").new_page()
    table = TablePage(page, url).enter()

    def misplaced(*also):
        found = {}
        for width, height in sizes:
            page.set_viewport_size({"width": width, "height": height})
            lost = out_of_view(page, *ALWAYS_IN_VIEW, *also) + page.evaluate(OVERFLOWING_SPOTS)
            found |= {(width, height): lost} if lost else {}
        return found

    table.keys(*"4b3btqw2btqw1btqw")
    assert misplaced(".stack") == {}
    table.keys("d")
    expect(table.net).to_be_visible()
    assert misplaced(".dealt", "#net") == {}
    table.keys(*"4p1td")
    expect(table.spot("player")).to_contain_text("Push")
    assert misplaced(".dealt", "#net") == {}


def test_the_felt_says_what_it_pays_under_a_strict_policy(page, url):
    elsewhere = []
    page.on("request", lambda sent: sent.url.startswith(url) or elsewhere.append(sent.url))
    policy = page.goto(url).headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy

    table = TablePage(page, url)
    table.keys("Escape", "Escape")
    expect(page.get_by_role("dialog")).to_contain_text("$1,000 of play money")
    table.enter().play("tie")
    expect(page.get_by_text("Play money · 18+")).to_be_visible()
    table.keys("b", "c")
    for spot_id, printed in {
        "player": "Player pays 1:1 $1–$500",
        "banker": "Banker pays 0.95:1 $1–$500",
        "tie": "Tie pays 8:1 $1–$100",
        "player_pair": "Player Pair pays 11:1 $1–$50",
        "banker_pair": "Banker Pair pays 11:1 $1–$50",
    }.items():
        button = table.spot(spot_id).locator(".spot-bet")
        expect(button).to_have_accessible_name(printed, ignore_case=True)
    assert elsewhere == []


def test_axe_finds_nothing_in_any_phase_or_dialog(page, url, monkeypatch):
    stack_shoes(monkeypatch, SIX_CARDS)
    page.emulate_media(reduced_motion="reduce")
    table = TablePage(page, url).open()
    found = {}

    def check(moment, visible):
        expect(page.locator(visible).first).to_be_visible()
        found[moment] = accessibility_violations(page)

    check("welcome", "#welcome")
    table.enter(squeeze=True).keys(*"3btw", "p")
    check("betting, with a refusal", "#notice")
    table.keys("d")
    check("dealing", ".squeeze-card")
    table.keys("Escape")
    check("result", "#net")
    for keys, visible in [("a x Enter", "#exact-fault"), (",", "#settings"), ("?", "#shortcuts")]:
        table.keys(*keys.split())
        check(visible, visible)
        table.keys("Escape")
    assert {moment: faults for moment, faults in found.items() if faults} == {}
