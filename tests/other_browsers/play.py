"""Playing in Firefox and WebKit, for `make browsers`. Its name keeps it out of the suite."""

from pathlib import Path

import pytest

from tests.other_browsers.drivers import ESCAPE, firefox, until, webkit
from tests.support.pages.shared_page import salon_served
from tests.support.pages.table_page import SIX_CARDS, dollars, stack_shoes
from tests.support.server import serving

SCREENSHOTS = Path(__file__).parents[2] / "build"
OUTSIDE = (5, 300)
IS_STILL = """return document.getAnimations().every((each) =>
    each.playState !== "running" || each.effect.getComputedTiming().endTime > 5000)"""


@pytest.fixture(scope="module", params=[firefox, webkit])
def engine(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as window:
        window.name = request.param.__name__
        yield window


@pytest.fixture
def url(sqlite_url):
    with serving(sqlite_url) as address:
        yield address


@pytest.fixture
def salon(sqlite_url):
    with salon_served(sqlite_url) as served:
        yield served


@pytest.fixture
def window(engine, request):
    yield engine
    until(lambda: engine.run(IS_STILL), "the animations to end")
    engine.screenshot(SCREENSHOTS / f"{request.node.originalname}-{engine.name}.png")
    assert engine.run("return errors") == []


def enter(window, url):
    window.open(url)
    window.click("#enter")
    window.wait_for("#room[data-phase=betting]")


def bet_5_on_banker(window):
    window.click("[name=chip][value='500']")
    window.click("[data-spot=banker] .spot-bet")
    window.click("#deal")


def hands(window):
    sides = (f"#hand-{side} playing-card[card]" for side in ("player", "banker"))
    return [window.texts(cards, "getAttribute('card')") for cards in sides]


def expect_balance(window, cents):
    until(lambda: window.texts("#balance") == [dollars(cents)], f"a balance of {dollars(cents)}")


def test_a_solo_coup(url, window, monkeypatch):
    stack_shoes(monkeypatch, SIX_CARDS)
    enter(window, url)
    bet_5_on_banker(window)
    expect_balance(window, 100_475)
    assert hands(window) == [["2s", "Ts", "Ts"], ["Ah", "Ad", "3c"]]
    style = "const it = getComputedStyle(document.querySelector('.spot-bet'));"
    assert window.run(f"{style} return it.userSelect ?? it.webkitUserSelect") == "none"


def test_the_check_of_a_coup(url, window):
    enter(window, url)
    bet_5_on_banker(window)
    window.wait_for("#net:not([hidden])")
    window.open(url)
    window.click("#shield[data-standing=unchecked]")
    window.wait_for("#shield[data-standing=verified]")


def test_a_shared_coup(salon, window):
    window.open(f"{salon.url}/tables/club")
    for button in ("#room[data-stage] #deal", "#enter", "#seating [name=name]"):
        window.click(button)
    window.type("ann")
    window.click("#seating .primary")
    window.wait_for("#room[data-phase=betting]")
    bet_5_on_banker(window)
    window.wait_for("#net:not([hidden])")
    [coup] = salon.look()["coups"]
    assert hands(window) == [coup[side]["cards"] for side in ("player", "banker")]
    expect_balance(window, 100_000 + {"banker": 475, "tie": 0, "player": -500}[coup["winner"]])


def test_closing_a_dialog(url, window):
    window.open(url)
    window.wait_for("#welcome[open]")
    # The page would open it again, so look for the closing itself.
    window.run("document.querySelector('#welcome').onclose = () => (window.wasClosed = true)")
    window.drag(OUTSIDE)
    window.type(3 * ESCAPE)
    assert (len(window.texts("dialog[open]")), window.run("return window.wasClosed")) == (
        1,
        None,
    )

    window.click("#enter")
    window.click("[data-opens=settings]")
    box = window.run("return document.querySelector('#settings').getBoundingClientRect().toJSON()")
    padding = round(box["left"]) + 6, round(box["top"] + box["height"] / 2)
    window.drag(padding)
    window.drag(padding, OUTSIDE)
    assert window.texts("dialog[open]", "id") == ["settings"]
    window.drag(OUTSIDE)
    until(lambda: not window.texts("dialog[open]"), "the settings to close")
