import pytest
from playwright.sync_api import expect

from tests.support.pages.browser import DESKTOP, PHONE, accessibility_violations, out_of_view
from tests.support.pages.layout import PHONES
from tests.support.pages.table_page import BANKER_STANDS_ON_3, TablePage, stack_shoes

# Places on the card, as shares of its width and height.
EDGES_AND_CORNERS = [(x, y) for x in (0, 0.5, 1) for y in (0, 0.5, 1) if (x, y) != (0.5, 0.5)]
BOTTOM = (0.5, 1)
MIDDLE = (0.5, 0.5)


class Squeeze:
    """A guest who has dealt with Squeeze on, and peels by touch if the device has it."""

    def __init__(self, page, url):
        self.page = page
        self.table = TablePage(page, url).enter(squeeze=True)
        self.card = page.locator(".squeeze-card")
        self._devtools = page.context.new_cdp_session(page)
        self.table.bet("banker", 5)
        page.locator("#deal").focus()
        page.keyboard.press("Enter")
        self.expect_offer("Player's first card")

    def expect_offer(self, label):
        expect(self.card).to_have_accessible_name(f"Turn {label}")

    def drag(self, start, end):
        """Take hold of the card and move, without letting go."""
        box = self.card.bounding_box()
        first, last = (
            {"x": box["x"] + x * box["width"], "y": box["y"] + y * box["height"]}
            for x, y in (start, end)
        )
        if self.table.has_touch:
            self.touch("touchStart", first)
            self.touch("touchMove", last)
        else:
            self.page.mouse.move(**first)
            self.page.mouse.down()
            self.page.mouse.move(**last)

    def let_go(self):
        if self.table.has_touch:
            self.touch("touchEnd")
        else:
            self.page.mouse.up()

    def touch(self, kind, *points):
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def expect_face_over(self, place):
        self.page.wait_for_function(
            """([x, y]) => document.querySelector(".squeeze-paper polygon")
                .isPointInFill(new DOMPoint((x - 0.5) * 5, (y - 0.5) * 7))""",
            arg=place,
        )

    def expect_flat(self):
        self.page.wait_for_function(
            "() => document.querySelector('.squeeze-paper polygon').getBBox().height < 0.001"
        )


@pytest.fixture(autouse=True)
def shoe(monkeypatch):
    stack_shoes(monkeypatch, BANKER_STANDS_ON_3)


@pytest.fixture
def squeeze(page, url):
    return Squeeze(page, url)


@pytest.fixture
def at_desk(desktop, url):
    return Squeeze(desktop, url)


def test_every_edge_and_corner_peels_and_springs_back_and_only_the_pips_tell(squeeze):
    for x, y in EDGES_AND_CORNERS:
        squeeze.drag((x, y), MIDDLE)
        squeeze.expect_face_over((0.5 + (x - 0.5) * 0.2, 0.5 + (y - 0.5) * 0.2))
        squeeze.let_go()
        squeeze.expect_flat()
    squeeze.expect_offer("Player's first card")
    expect(squeeze.table.faces).to_have_count(0)

    squeeze.drag(BOTTOM, (0.5, 0.3))
    squeeze.expect_face_over((0.5, 0.4))
    expect(squeeze.card).to_have_css("opacity", "1")
    marks = squeeze.page.locator(".squeeze-face path").evaluate_all(
        "(paths) => paths.map((path) => path.checkVisibility({ opacityProperty: true }))"
    )
    assert marks.count(False) == 4  # a rank and a suit in each of two corners
    assert "hearts" not in squeeze.page.locator("body").aria_snapshot().lower()
    assert accessibility_violations(squeeze.page) == []


def test_a_card_turns_when_let_go_past_half_way_and_only_skip_skips(squeeze):
    squeeze.drag(BOTTOM, (0.5, 0.05))
    squeeze.let_go()
    squeeze.expect_offer("Player's second card")
    assert squeeze.table.cards("player") == ["Ah"]

    # Pulled right over, it waits for the hand to leave.
    squeeze.drag(BOTTOM, (0.5, -0.3))
    expect(squeeze.page.locator(".squeeze-face .design + *")).to_have_css("opacity", "1")
    squeeze.expect_offer("Player's second card")
    squeeze.let_go()
    squeeze.expect_offer("Banker's first card")

    beside = squeeze.page.locator("#hand-banker").bounding_box()
    squeeze.page.mouse.click(beside["x"] + beside["width"] - 1, beside["y"] + 1)
    squeeze.expect_offer("Banker's first card")
    squeeze.table.press(squeeze.page.get_by_role("button", name="Skip").first)
    expect(squeeze.table.balance).to_have_text("$1,004.75")
    expect(squeeze.page.locator(".squeeze")).to_have_count(0)


def test_taps_turn_each_card_of_a_coup_and_the_balance_waits_for_the_last(squeeze):
    for side, place in [
        ("Player", "first"),
        ("Player", "second"),
        ("Banker", "first"),
        ("Banker", "second"),
        ("Player", "third"),
    ]:
        squeeze.expect_offer(f"{side}'s {place} card")
        expect(squeeze.table.balance).not_to_have_text("$1,004.75")
        if place == "third":
            expect(squeeze.page.locator(".squeeze-caption")).to_contain_text("Player has 4: draws")
        squeeze.table.press(squeeze.card)
    expect(squeeze.table.balance).to_have_text("$1,004.75")
    expect(squeeze.page.locator(".squeeze")).to_have_count(0)


def test_arrows_peel_by_steps_and_a_held_enter_or_assistive_press_turns_one_card(at_desk):
    keys = at_desk.page.keyboard
    expect(at_desk.card).to_be_focused()
    for _ in range(3):
        keys.press("ArrowUp")
    at_desk.expect_face_over((0.5, 0.6))
    for _ in range(3):
        keys.press("ArrowDown")
    at_desk.expect_flat()
    for _ in range(7):
        keys.press("ArrowLeft")
    at_desk.expect_offer("Player's second card")

    keys.down("Enter")
    at_desk.expect_offer("Banker's first card")
    keys.down("Enter")
    assert at_desk.page.locator(".squeeze.is-turned").count() == 0
    keys.up("Enter")
    keys.press("Enter")
    at_desk.expect_offer("Banker's second card")

    at_desk.card.evaluate("(card) => card.click()")
    at_desk.expect_offer("Player's third card")


@pytest.mark.parametrize("key", ["Space", "Escape"])
def test_a_key_jumps_to_the_result_in_mid_peel_and_focus_returns(at_desk, key):
    at_desk.page.keyboard.press("ArrowUp")
    at_desk.page.keyboard.press(key)
    expect(at_desk.table.balance).to_have_text("$1,004.75")
    expect(at_desk.page.locator(".squeeze")).to_have_count(0)
    expect(at_desk.page.locator("#deal")).to_be_focused()


def test_with_reduced_motion_the_card_turns_at_once(new_device, url):
    squeeze = Squeeze(new_device(**DESKTOP, reduced_motion="reduce").new_page(), url)
    face_perimeter = squeeze.card.evaluate(
        """(card) => {
            card.click();
            return card.querySelector("polygon").getTotalLength();
        }"""
    )
    assert face_perimeter == pytest.approx(2 * (5 + 7), rel=0.03)
    squeeze.expect_offer("Player's second card")


def test_on_a_phone_the_card_has_the_screen(new_device, url):
    page = new_device(**PHONE, reduced_motion="reduce").new_page()
    squeeze = Squeeze(page, url)
    for width, height in PHONES:
        page.set_viewport_size({"width": width, "height": height})
        assert squeeze.card.bounding_box()["height"] > height * 0.55
        assert out_of_view(page, ".squeeze-card", ".squeeze-caption", "[data-skip]") == []


def test_a_tap_between_two_cards_cannot_land_on_the_docks_skip(new_device, url):
    page = new_device(**PHONE, reduced_motion="reduce").new_page()
    table = TablePage(page, url).enter(squeeze=True, speed="normal").stop_time()
    card = page.locator(".squeeze-card")
    table.keys(*"bd")
    expect(page.locator(".dealt").first).to_be_attached()
    page.clock.run_for(2_000)
    for _ in range(2):
        table.press(card)
        page.clock.run_for(700)
    expect(card).to_have_count(0)

    box = page.locator("#deal").bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.clock.run_for(1_000)
    expect(card).to_have_accessible_name("Turn Banker's first card")
