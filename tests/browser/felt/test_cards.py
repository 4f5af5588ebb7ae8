from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import puntobanco

STATIC = Path(puntobanco.__file__).parent / "web" / "static"
NUMBERS = ["ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
RANKS = dict(zip("A23456789TJQK", [*NUMBERS, "jack", "queen", "king"], strict=True))
SUITS = {"s": "spades", "h": "hearts", "d": "diamonds", "c": "clubs"}
DECK = [rank + suit for suit in SUITS for rank in RANKS]

# Pips in the left, middle and right columns, and how many of them are upside down.
LAYOUTS = {
    "A": ([0, 1, 0], 0),
    "2": ([0, 2, 0], 1),
    "3": ([0, 3, 0], 1),
    "4": ([2, 0, 2], 2),
    "5": ([2, 1, 2], 2),
    "6": ([3, 0, 3], 2),
    "7": ([3, 1, 3], 2),
    "8": ([3, 2, 3], 3),
    "9": ([4, 1, 4], 4),
    "T": ([4, 2, 4], 5),
}

SHEET = (
    '<!doctype html><link rel="stylesheet" href="/css/parts/cards.css">'
    '<script type="module" src="/js/cards/playing-card.js"></script>'
    '<img src="/shoe.svg"><playing-card id="spare"></playing-card>'
) + "".join(f'<playing-card card="{card}"></playing-card>' for card in DECK)
POLICY = "default-src 'self'; require-trusted-types-for 'script'"

PIPS = """cards => Object.fromEntries(cards.map(card => [
    card.getAttribute("card"),
    [...card.querySelectorAll(".design > path")].map(pip => {
        const { a, e } = pip.transform.baseVal.consolidate()?.matrix ?? new DOMMatrix();
        return { column: Math.sign(e), inverted: a < 0, colour: pip.getAttribute("fill") };
    }),
]))"""


@pytest.fixture
def sheet(desktop):
    """The whole deck, a face-down card and the shoe, under a strict policy."""

    def answer(route):
        if path := urlsplit(route.request.url).path.lstrip("/"):
            route.fulfill(path=STATIC / path)
        else:
            headers = {"Content-Security-Policy": POLICY}
            route.fulfill(body=SHEET, content_type="text/html", headers=headers)

    desktop.route("**/*", answer)
    desktop.goto("http://cards.test/")
    expect(desktop.locator("playing-card > svg")).to_have_count(53)
    return desktop


def test_number_cards_have_the_usual_pips_in_their_suits_colour(sheet):
    drawn = sheet.locator("[card]").evaluate_all(PIPS)
    for card in (card for card in DECK if card[0] in LAYOUTS and card != "As"):
        pips = drawn[card]
        columns = [sum(pip["column"] == side for pip in pips) for side in (-1, 0, 1)]
        assert (columns, sum(pip["inverted"] for pip in pips)) == LAYOUTS[card[0]], card
        reds = {bytes.fromhex(pip["colour"][1:])[0] > 127 for pip in pips}
        assert reds == {card[1] in "hd"}, card


def test_every_card_is_an_image_with_its_name(sheet):
    labels = sheet.locator("playing-card[role=img]").evaluate_all(
        "cards => cards.map(card => card.ariaLabel)"
    )
    names = [f"{RANKS[rank]} of {SUITS[suit]}".capitalize() for rank, suit in DECK]
    assert labels == ["Face-down card", *names]


def test_cards_differ_and_are_made_of_a_few_paths_with_no_text(sheet):
    drawings = sheet.locator("playing-card > svg").evaluate_all(
        "all => all.map(svg => [svg.innerHTML, [...svg.querySelectorAll('*')].map(e => e.tagName)])"
    )
    assert len({markup for markup, _ in drawings}) == 53
    assert {tag for _, tags in drawings for tag in tags} == {"g", "path"}
    assert max(len(tags) for _, tags in drawings) <= 170


def test_a_card_follows_its_attribute_and_keeps_no_trace_when_turned_back(sheet):
    card = sheet.locator("#spare")
    back = card.inner_html()
    card.evaluate("card => card.setAttribute('card', 'Qh')")
    expect(card).to_have_accessible_name("Queen of hearts")
    assert card.inner_html() == sheet.locator("[card=Qh]:not(#spare)").inner_html()

    card.evaluate("card => card.removeAttribute('card')")
    expect(card).to_have_accessible_name("Face-down card")
    assert card.inner_html() == back


def test_a_card_is_five_wide_by_seven_high(sheet):
    card = sheet.locator("#spare")
    card.evaluate("card => { card.style.width = '100px' }")
    assert card.bounding_box()["height"] == pytest.approx(140, abs=0.1)


def test_the_shoe_loads_as_an_image(sheet):
    assert sheet.locator("img").evaluate("image => image.naturalWidth") > 0
