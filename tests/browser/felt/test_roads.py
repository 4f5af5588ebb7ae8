import random
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from puntobanco import Names, builtin_table
from tests.support.histories import deal_history
from tests.support.models import roads_model as model
from tests.support.pages.browser import (
    DESKTOP,
    PHONE,
    SMALL_SCREENS,
    accessibility_violations,
    tiny_text,
)
from tests.support.pages.shared_page import SharedPage
from tests.support.pages.table_page import PLAYER_NATURAL, TablePage, stack_shoes
from tests.support.server import serving

SIZES = [(1440, 900), (1366, 768), (820, 1180), (390, 844), (844, 390)]
CELL = 20
PATH_STYLES = {"banker": "red", "player": "blue"}


class Board:
    """The strip under the felt, or the one in the dialog."""

    def __init__(self, page, within=".road-strip"):
        self.root = page.locator(within)
        self.span = self.root.locator(".road-span")
        self.plate = self.root.get_by_role("listbox")
        self.beads = self.root.get_by_role("option")

    def road(self, name):
        return self.root.locator(f"[data-road={name}]")

    def places(self, road, style):
        """The cells that one kind of mark is drawn in."""
        path = self.road(road).locator(f"path.{style}:not(.cue)").get_attribute("d")
        return {(int(x) // CELL, int(y) // CELL) for x, y in re.findall(r"M(\d+) (\d+)", path)}

    def marks(self, road):
        kind = "win." if road == "big_road" else ""
        return {at: color for color in ("red", "blue") for at in self.places(road, kind + color)}

    def shape(self, road, color):
        """The outline that is on show for a colour's marks."""
        kind = ".win" if road == "big_road" else ""
        [path] = self.road(road).locator(f"{kind}.{color}").filter(visible=True).all()
        return re.split(r"M\d+ \d+", path.get_attribute("d"))[1]

    def counts(self):
        return [int(text) for text in self.root.locator("[data-count]").all_text_contents()]


def modelled(history, road):
    """Each mark's colour by its place, oldest first."""
    return {
        (cell["column"], cell["row"]): cell.get("color") or PATH_STYLES[cell["winner"]]
        for cell in model.board(history)[road]
    }


def seated(page, url, monkeypatch, history, pairs=None):
    """From an empty board to one with this history behind us. Also gives the coups' ids."""
    table, board = TablePage(page, url).enter(), Board(page)
    expect(board.span).to_have_text("No coups yet")
    expect(board.plate).to_have_count(0)
    assert (board.counts(), board.marks("big_road")) == ([0] * 5, {})
    with table.api() as player:
        ids = deal_history(player, monkeypatch, history, pairs)
    table.open().wait_for("betting")
    expect(board.span).to_contain_text("coup")
    expect(board.span).not_to_have_text("No coups yet")
    return table, ids


def open_all(table):
    table.press(table.page.get_by_role("button", name="All roads, explained"))
    return Board(table.page, "#all-roads")


def test_the_dialog_has_roads_counts_asks_a_warning_and_beads_to_open(page, url, monkeypatch):
    history = "TTBBBBBBBBPBBTPPPPPPP"
    pairs = [(at == 2, at == 13) for at in range(len(history))]
    table, ids = seated(page, url, monkeypatch, history, pairs)
    expect(Board(page).root.get_by_text("forecast nothing")).to_be_in_viewport(ratio=1)
    assert Board(page).marks("big_road") == modelled(history, "big_road")
    assert accessibility_violations(page) == []

    board = open_all(table)

    expect(board.span).to_have_text("All 21 coups")
    expect(board.beads).to_have_text(list(history))
    expect(board.beads.nth(13)).to_have_accessible_name("Coup 14: Tie, Banker pair")
    for road in ("big_road", *model.DERIVED):
        assert board.marks(road) == modelled(history, road)
    assert board.places("big_road", "tied") == {(0, 0), (2, 1)}
    expect(board.road("big_road").locator("text")).to_have_text(["2"])
    assert board.places("big_road", "pair.blue") == {(0, 0)}
    assert board.places("big_road", "pair.red") == {(2, 1)}
    expect(board.road("big_road")).to_have_accessible_name(
        "Big Road, newest first: 7 Player, 2 Banker, 1 Player, 8 Banker"
    )
    assert board.counts() == [8, 10, 3, 1, 1]
    for letter in "BP":
        ask = board.root.locator(f"[data-ask={model.WINNERS[letter]}]")
        expect(ask).to_have_accessible_name(", ".join(model.ask(history, letter)))
    expect(board.root).to_contain_text("They forecast nothing")
    assert accessibility_violations(page) == []

    with page.expect_response(f"**/coups/{ids[10]}"):
        table.press(board.beads.nth(10))
    expect(page.locator("#coup-dialog")).to_contain_text("Player wins")


def test_red_and_blue_share_a_shape_unless_the_cue_is_on(desktop, url, monkeypatch):
    table, _ = seated(desktop, url, monkeypatch, "BBBBBBBBPBBPPPPPPPBPPB")
    board, roads = Board(desktop), ("big_road", *model.DERIVED)

    def differing():
        expect(board.road("big_road").locator(".win.red")).to_be_visible()
        return [board.shape(road, "red") != board.shape(road, "blue") for road in roads]

    assert differing() == [False] * 4
    desktop.emulate_media(forced_colors="active")
    assert differing() == [True] * 4
    desktop.emulate_media(forced_colors="none")

    table.press("[data-opens=settings]")
    desktop.get_by_role("checkbox", name="Shapes on the roads").check()
    assert differing() == [True] * 4
    table.open().wait_for("betting")
    assert differing() == [True] * 4
    desktop.goto(f"{url}/tables/punto-banco/rules")
    board = Board(desktop, ".road-examples")
    assert differing() == [True] * 4


def test_one_tap_on_any_phone_shows_the_whole_bead_plate(new_device, url, monkeypatch):
    page = new_device(**PHONE).new_page()
    table, _ = seated(page, url, monkeypatch, "BPTTBBPBPPPB")
    for screen in SMALL_SCREENS:
        page.set_viewport_size(screen)
        expect(page.locator(".road-open")).to_be_in_viewport(ratio=0.99)
        page.locator(".road-strip").tap()
        board = Board(page, "#all-roads")
        expect(board.beads).to_have_count(12)
        expect(board.plate).to_be_in_viewport(ratio=0.99)
        assert tiny_text(page, "#roads") == []
        assert board.road("small_road").bounding_box()["height"] >= 6 * 16
        board.root.get_by_text("Ask roads").scroll_into_view_if_needed()
        page.keyboard.press("Escape")

    # At a shared table the house edges can take the strip's place.
    SharedPage(page, url, "/tables/salon").watch().press("#edges-toggle")
    expect(page.locator(".edges")).to_be_visible()
    expect(open_all(table).root.locator(".beads")).to_be_in_viewport(ratio=0.99)


def test_beads_take_one_tab_stop_and_arrows_move_among_them(desktop, url, monkeypatch):
    _, ids = seated(desktop, url, monkeypatch, "BPTBPPBPB")
    board = Board(desktop)
    chosen = board.root.get_by_role("option", selected=True)
    desktop.get_by_role("button", name="All roads, explained").focus()
    desktop.keyboard.press("Shift+Tab")
    expect(board.plate).to_be_focused()

    moves = [("End", 9), ("ArrowLeft", 3), ("ArrowDown", 4), ("Home", 1), ("ArrowUp", 1)]
    for key, number in [*moves, ("ArrowRight", 7)]:
        desktop.keyboard.press(key)
        expect(chosen).to_have_accessible_name(re.compile(f"^Coup {number}:"))
        expect(board.plate).to_have_attribute("aria-activedescendant", chosen.get_attribute("id"))
    with desktop.expect_response(f"**/coups/{ids[6]}"):
        desktop.keyboard.press("Enter")
    expect(desktop.locator("#coup-dialog")).to_contain_text("Banker wins")
    desktop.keyboard.press("Escape")
    expect(board.plate).to_be_focused()
    desktop.keyboard.press("Shift+Tab")
    expect(board.root.locator(":focus")).to_have_count(0)


def test_space_still_deals_after_a_bead_was_clicked(desktop, url, monkeypatch):
    table, _ = seated(desktop, url, monkeypatch, "B")
    table.bet("banker", 5)
    Board(desktop).beads.click()
    expect(desktop.locator("#coup-dialog")).to_be_visible()
    desktop.keyboard.press("Escape")
    desktop.keyboard.press("Space")
    expect(Board(desktop).beads).to_have_count(2)


def test_a_long_history_is_followed_at_every_size_and_no_mark_moves(desktop, url, monkeypatch):
    history = model.streaky(random.Random(1), 30) + "BPPBBBPBP" * 11
    table, ids = seated(desktop, url, monkeypatch, history)
    board = Board(desktop)
    stack_shoes(monkeypatch, PLAYER_NATURAL)
    table.play()
    history += "P"
    expect(board.beads.last).to_have_accessible_name("Coup 130: Player won")
    expect(board.span).to_have_text("Last 120 coups")
    expect(board.beads).to_have_count(120)
    expect(board.beads.last).to_be_in_viewport(ratio=0.99)

    # Coups 11 and 129 stay in the rows they were drawn in, though coup 10 has left.
    top, side = board.plate.bounding_box()["y"], board.plate.bounding_box()["height"] / 6
    for number in (11, 129):
        bead = board.root.locator(f"[data-coup='{ids[number - 1]}']")
        assert round((bead.bounding_box()["y"] - top) / side) == (number - 1) % 6

    for width, height in SIZES:
        desktop.set_viewport_size({"width": width, "height": height})
        desktop.evaluate(
            "new Promise((r) => requestAnimationFrame(() => requestAnimationFrame(r)))"
        )
        for road in ("big_road", *model.DERIVED) if width > 1300 else ("big_road",):
            expect(board.road(road)).to_be_in_viewport(ratio=0.99)
            assert_shows_the_newest_columns(board.marks(road), modelled(history, road))
        assert board.root.evaluate("(e) => e.scrollHeight <= e.clientHeight")
        assert desktop.evaluate("document.documentElement.scrollWidth") == width


def assert_shows_the_newest_columns(shown, whole):
    first = max(column for column, _ in whole) - max(column for column, _ in shown)
    assert first > 0
    assert shown == {(c - first, row): color for (c, row), color in whole.items() if c >= first}


@pytest.mark.parametrize("names", [Names("Punto", "Banco", "Égalité"), Names("<b>", "Tie", "Tin")])
def test_the_board_uses_the_tables_own_names(new_device, sqlite_url, monkeypatch, names):
    rules = replace(builtin_table("punto-banco"), names=names)
    letters = ["P", "B", "É"] if names.tie == "Égalité" else ["P", "B", "T"]
    with serving(sqlite_url, {rules.id: rules}) as url:
        page = new_device(**DESKTOP).new_page()
        seated(page, url, monkeypatch, "PBT")
        board = Board(page)
        expect(board.beads).to_have_text(letters)
        expect(board.beads.first).to_have_accessible_name(f"Coup 1: {names.player} won")
        key = zip(letters, (names.player, names.banker, names.tie), strict=True)
        expect(board.root.locator("dt")).to_contain_text([short + name for short, name in key])
        page.close()
