"""The deal: its order, its words, its result, and hurrying it."""

from itertools import groupby

from playwright.sync_api import expect

from tests.support.pages.table_page import (
    BANKER_NATURAL,
    BANKER_STANDS_ON_3,
    PLAYER_NATURAL,
    SIX_CARDS,
    TIE,
    TablePage,
    stack_shoes,
)

# Notes what the table shows after every change, and counts the movements that it starts.
WATCH = """() => {
    const text = (selector) => document.querySelector(selector).textContent;
    const hand = (side) => [...document.querySelectorAll(`#hand-${side} .dealt`)]
        .map((card) => card.querySelector("[card]")?.getAttribute("card") ?? "##").join(" ");
    window.seen = [];
    new MutationObserver(() => seen.push({
        cards: `${hand("player")}|${hand("banker")}`,
        call: text("#call"),
        balance: text("#balance"),
        bankerWins: text("[data-count=banker]"),
    })).observe(document.querySelector("#room"), { subtree: true, childList: true });

    window.movements = 0;
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...how) {
        movements++;
        return animate.apply(this, how);
    };
}"""


def changes(seen, name):
    return [value for value, _ in groupby(moment[name] for moment in seen)]


def test_cards_rules_and_result_come_in_order_and_are_announced(page, url, monkeypatch):
    stack_shoes(monkeypatch, BANKER_STANDS_ON_3)
    table = TablePage(page, url).enter(speed="fast")
    table.keys("3", "b")
    page.evaluate(WATCH)
    table.deal()
    table.expect_coups(1)

    seen = page.evaluate("seen")
    assert changes(seen, "cards") == [
        *("|", "##|", "##|##", "## ##|##", "## ##|## ##"),
        *("Ah ##|## ##", "Ah 3s|## ##", "Ah 3s|Qd ##", "Ah 3s|Qd 3c"),
        *("Ah 3s ##|Qd 3c", "Ah 3s 8d|Qd 3c"),
    ]
    rule, result = "Banker has 3 and Player drew an 8: stands", "Banker wins, 3 to 2"
    assert changes(seen, "call")[-3:] == ["Player has 4: draws", rule, result]
    early = {
        (moment["balance"], moment["bankerWins"]) for moment in seen if moment["call"] != result
    }
    assert early == {("$1,000.00", "0")}
    assert page.evaluate("movements") > 0

    first, _, third = (card.bounding_box() for card in page.locator("#hand-player .dealt").all())
    assert first["height"] > first["width"]
    assert third["width"] > third["height"]
    expect(page.locator(".hand-total")).to_have_text(["2", "3"])
    expect(page.get_by_role("log").locator("p")).to_contain_text(
        [
            *("$25.00 chip", "$25.00 on Banker", "No more bets"),
            *("Player: ace of hearts", "Player: three of spades", "Banker: queen of diamonds"),
            *("Banker: three of clubs", "Player has 4: draws", "Player: eight of diamonds"),
            *(rule, result, "Banker bet. Stake $25.00. Commission $1.25. Returned $48.75."),
            "Net +$23.75. Balance $1,023.75.",
        ]
    )


def test_each_spot_is_settled_and_only_a_net_gain_is_celebrated(page, url, monkeypatch):
    stack_shoes(monkeypatch, SIX_CARDS, SIX_CARDS, PLAYER_NATURAL, TIE)
    table = TablePage(page, url).enter()

    def settles(keys, net, **spots):
        table.keys(*keys, "d")
        expect(table.net).to_have_text(f"Net {net}")
        expect(page.locator(".settled")).to_have_count(len(spots))
        for spot_id, figures in spots.items():
            expect(table.spot(spot_id).locator(".spot-result")).to_have_text(figures)
        return page.locator(".felt .gain").count()

    lost = "Stake $25.00 Returned $0.00"
    pair = "Stake $1.00 Returned $12.00"
    won = "Stake $25.00 Commission $1.25 Returned $48.75"
    assert settles("3bt1w", "+$9.75", banker=won, tie=lost, banker_pair=pair) == 3
    assert settles("3p1w", "−$14.00", player=lost, banker_pair=pair) == 0
    assert settles("3pt", "$0.00", player="Stake $25.00 Returned $50.00", tie=lost) == 0
    assert settles("3b", "$0.00", banker="Stake $25.00 Push $25.00") == 0
    expect(table.balance).to_have_text("$995.75")
    # Though each Instant coup says all its lines at once, none is dropped before it can be read.
    expect(page.get_by_role("log")).to_contain_text("Player: five of hearts")


def test_space_or_a_tap_jumps_to_the_result_and_places_no_chip(page, url, monkeypatch):
    stack_shoes(monkeypatch, BANKER_NATURAL)
    table = TablePage(page, url).enter(speed="normal").stop_time()
    skips = [
        lambda: table.keys("Space"),
        lambda: table.press(table.spot("tie")),
        lambda: table.spot("tie").dblclick(),
        lambda: table.press(page.get_by_role("button", name="Skip")),
    ]
    for dealt, skip in enumerate(skips, start=1):
        table.keys("b", "d")
        expect(page.locator(".dealt")).to_have_count(1)
        table.keys("t", "x", "c")
        assert table.stakes() == {"banker": "$1"}
        skip()
        table.expect_coups(dealt)
        assert table.stakes() == {}
        expect(table.call).to_have_text("Banker wins, 9 to 0")
    table.press(table.spot("tie"))
    assert table.stakes() == {"tie": "$1"}


def test_a_held_key_or_a_double_click_deals_once(desktop, url):
    table = TablePage(desktop, url).enter()
    desktop.locator("#deal").focus()
    for dealt, key in enumerate(["Space", "d", "Enter"], start=1):
        table.keys("b")
        desktop.keyboard.down(key)
        table.expect_coups(dealt)
        table.keys("r")
        for _ in range(3):
            desktop.keyboard.down(key)
        desktop.keyboard.up(key)
        assert table.stakes()
        table.wait_for("betting").expect_coups(dealt)

    desktop.locator("#deal").hover()
    for clicks in (1, 2):
        desktop.mouse.down(click_count=clicks)
        desktop.mouse.up(click_count=clicks)
        table.expect_coups(4)
    assert table.notice.text_content() == ""


def test_settings_persist_and_reduced_motion_moves_nothing(page, url):
    table = TablePage(page, url).enter(speed="normal")
    expect(page.locator("#sound")).to_have_attribute("aria-pressed", "false")
    table.press("[data-opens=settings]")
    chosen = [
        page.locator(f"#settings [{it}]") for it in ("value=fast", "name=squeeze", "name=sound")
    ]
    for setting in chosen:
        table.press(setting)
    page.emulate_media(reduced_motion="reduce")
    table.open().wait_for("betting")
    for setting in chosen:
        expect(setting).to_be_checked()

    table.keys("z", "m")
    expect(page.locator("#settings [type=checkbox]:checked")).to_have_count(1)
    page.evaluate(WATCH)
    table.keys("b", "d")
    expect(table.faces.first).to_be_visible()
    table.keys("s")
    expect(page.locator("[value=instant]")).to_be_checked()
    table.expect_coups(1)
    assert page.evaluate("movements + document.getAnimations().length") == 0
