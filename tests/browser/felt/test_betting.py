"""Placing bets, by pointer and by key."""

from dataclasses import replace

from playwright.sync_api import expect

from puntobanco import builtin_table
from tests.support.pages.table_page import BANKER_NATURAL, TablePage, stack_shoes
from tests.support.server import serving


def type_amount(table, text, spot_id):
    table.page.get_by_label("Amount in dollars and cents").fill(text)
    table.page.locator("#exact select").select_option(spot_id)
    table.press(table.page.get_by_role("button", name="Set the bet"))


def test_chips_stack_up_and_can_be_taken_back_repeated_and_doubled(page, url, monkeypatch):
    stack_shoes(monkeypatch, BANKER_NATURAL)
    table = TablePage(page, url).enter()
    expect(page.locator(".tray .chip")).to_have_text(["$1", "$5", "$25", "$100", "$500"])
    table.bet("banker", 25, 5)
    table.bet("tie", 1)
    assert table.stakes() == {"banker": "$30", "tie": "$1"}
    stack = table.spot("banker").locator(".chip")
    assert [chip.get_attribute("data-rank") for chip in stack.all()] == ["2", "1"]
    expect(table.total_bet).to_have_text("$31.00")

    for control, stakes in [
        ("#double", {"banker": "$60", "tie": "$2"}),
        ("[aria-label='Take the bet off Banker']", {"tie": "$2"}),
        ("#clear", {}),
        ("#undo", {"tie": "$2"}),
        ("#undo", {"banker": "$60", "tie": "$2"}),
    ]:
        table.press(control)
        assert table.stakes() == stakes

    table.deal()
    expect(table.balance).to_have_text("$1,055.00")
    assert table.stakes() == {}
    expect(page.locator("#double")).to_be_disabled()
    table.open().wait_for("betting").press("#rebet")
    assert table.stakes() == {"banker": "$60", "tie": "$2"}


def test_a_bet_is_typed_to_the_cent_and_a_refusal_is_explained_at_once(page, url, monkeypatch):
    stack_shoes(monkeypatch, BANKER_NATURAL)
    table = TablePage(page, url).enter()
    table.deal()
    expect(table.notice).to_have_text("Place a bet first.")

    table.press("#amount")
    for text, fault in [
        ("1.234", "at most two decimals"),
        ("0.99", "The minimum on Banker is $1.00."),
        ("500.01", "The maximum on Banker is $500.00."),
    ]:
        type_amount(table, text, "banker")
        expect(page.locator("#exact-fault")).to_contain_text(fault)
    type_amount(table, "$12.50", "banker")

    table.bet("player", 5)
    expect(table.notice).to_have_text("You can't bet on Player and Banker together.")
    table.bet("tie", 500)
    expect(table.notice).to_have_text("The maximum on Tie is $100.00.")
    assert table.stakes() == {"banker": "$12.50"}
    table.deal()
    expect(table.net).to_contain_text("+$11.8")
    table.expect_coups(1)


def test_a_bet_beyond_the_balance_or_under_the_minimum_is_never_sent(desktop, sqlite_url):
    rules = builtin_table("punto-banco")
    spots = tuple(replace(spot, min_cents=500, max_cents=500_000) for spot in rules.spots)
    with serving(sqlite_url, {rules.id: replace(rules, spots=spots)}) as url:
        table = TablePage(desktop, url).enter()
        table.keys("1", "t")
        expect(table.notice).to_have_text("The minimum on Tie is $5.00.")
        table.keys("5", "b", "b")
        expect(table.notice).to_have_text("That would bet $1,001.00, and you have $1,000.00.")
        table.keys("d")
        expect(table.notice).to_have_text("The minimum on Tie is $5.00.")
        table.expect_coups(0)


def test_the_chosen_chip_and_unstaked_bets_are_there_after_a_visit_to_the_rules(desktop, url):
    table = TablePage(desktop, url).enter()
    table.bet("banker", 25)
    desktop.get_by_role("navigation").get_by_role("link", name="Rules").click()
    desktop.get_by_role("navigation").get_by_role("link", name="Table").click()
    table.wait_for("betting").keys("b")
    assert table.stakes() == {"banker": "$50"}


def test_every_shortcut_works_whatever_was_pressed_last(page, url, monkeypatch):
    stack_shoes(monkeypatch, BANKER_NATURAL)
    table = TablePage(page, url).enter()
    table.press("[name=chip][value='2500']")
    for keys, stakes in [
        ("p", {"player": "$25"}),
        ("Shift+P 2 b t", {"banker": "$5", "tie": "$5"}),
        ("c 1 q w", {"player_pair": "$1", "banker_pair": "$1"}),
        ("u x", {"player_pair": "$2"}),
        ("a 7 . 2 5 Enter", {"player_pair": "$7.25"}),
        ("Control+b", {"player_pair": "$7.25"}),
    ]:
        table.keys(*keys.split())
        assert table.stakes() == stakes
    table.keys("d")
    table.expect_coups(1)
    table.keys("r")
    table.press("#double")
    table.keys("Space")
    expect(table.balance).to_have_text("$978.25")

    for key, title in [("?", "How to play"), (",", "Settings"), ("o", "Roads"), (".", "")]:
        table.keys(key)
        expect(page.get_by_role("dialog", name=title)).to_be_visible()
        table.keys("b", "Escape")
        assert table.stakes() == {}

    offered = page.locator("[aria-keyshortcuts]:not([name=chip])").evaluate_all(
        "(all) => all.flatMap((control) => control.ariaKeyShortcuts.split(/[ +]/))"
    )
    assert set(offered) <= set(page.locator("#shortcuts kbd").all_text_contents())


def test_with_shortcuts_off_the_table_is_played_by_tabbing(desktop, url):
    table = TablePage(desktop, url).enter(shortcuts=False)

    def tab_to(selector):
        for _ in range(60):
            table.keys("Tab")
            if desktop.locator(f"{selector}:focus-visible").count():
                return
        raise AssertionError(f"Tab never reaches {selector}")

    table.keys("b")
    assert table.stakes() == {}
    tab_to("[name=chip]")
    table.keys("ArrowRight")
    tab_to("[data-spot=tie] .spot-bet")
    table.keys("Space", "Enter")
    assert table.stakes() == {"tie": "$10"}
    tab_to("#deal")
    table.keys("Space")
    table.expect_coups(1)


def test_space_on_a_control_that_was_tabbed_to_does_not_deal(desktop, url):
    table = TablePage(desktop, url).enter()
    table.bet("tie", 1)
    table.press("#undo")
    table.keys("b", "Tab", "Space", "Tab", "Space")
    expect(desktop.locator("[name=chip]:checked")).to_be_focused()
    table.keys("b", "Shift+Tab", "Tab", "Space")
    assert table.stakes() == {"banker": "$1"}
    table.expect_coups(0)
