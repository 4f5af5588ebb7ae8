import json
import re
from dataclasses import replace
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from puntobanco import builtin_table
from puntobanco.game.rules import Shared
from puntobanco.game.spots import PayLine, Spot, when
from tests.support.coups import HOUSE_TABLE, TABLE
from tests.support.pages.browser import accessibility_violations
from tests.support.server import serving

PLAYER, BANKER, TIE, *_ = TABLE.spots
SEVEN = when(winner="banker", banker_total=7, banker_cards=3)
EVEN_MONEY = (PayLine(when(winner="banker"), Fraction(1)), BANKER.lines[1])
EZ = replace(
    TABLE,
    id="ez",
    name="<i>EZ</i>",
    spots=(
        PLAYER,
        replace(BANKER, lines=(PayLine(SEVEN, Fraction(0)), *EVEN_MONEY)),
        Spot("dragon_7", "Dragon 7", (PayLine(SEVEN, Fraction(40)),), 100, 500),
    ),
)
ODD = replace(
    TABLE,
    id="odd",
    decks=1,
    drawing=replace(TABLE.drawing, player_draws_on=frozenset()),
    spots=(replace(TIE, lines=(PayLine(when(winner="tie"), Fraction(41, 2)),)),),
    exclusive=(),
)
CLUB = replace(TABLE, id="club", shared=Shared(7, betting_seconds=20, reveal_seconds=1, cut=52))


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    offered = (TABLE, HOUSE_TABLE, EZ, ODD, CLUB, *map(builtin_table, ("side-bets", "salon")))
    tables = {table.id: table for table in offered}
    with serving(f"sqlite:///{tmp_path_factory.mktemp('rules') / 'house.db'}", tables) as address:
        yield address


@pytest.fixture
def read(desktop, url):
    """Open a table's rules, and give all their words."""

    def open_rules(table_id):
        desktop.emulate_media(reduced_motion="reduce")
        desktop.goto(f"{url}/tables/{table_id}/rules")
        return " ".join(desktop.inner_text("main").split())

    return open_rules


def rows(page, caption):
    table = page.get_by_role("table", name=caption)
    return [" ".join(row.split()) for row in table.locator("tbody tr").all_inner_texts()]


def chart(page, caption):
    """Each row of a drawing chart, as its heading and the letters shown."""
    return [re.sub(r"[a-z ]", "", row) for row in rows(page, caption)]


def test_the_page_is_accessible_and_never_scrolls_sideways(page, url):
    for path in ("/tables/house/rules", "/tables/salon/rules", "/rules"):
        page.goto(url + path)
        page.locator("details").evaluate_all("(all) => all.map((each) => (each.open = true))")
        assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
    assert accessibility_violations(page) == []


def test_the_contents_lead_to_every_section(page, url):
    page.emulate_media(reduced_motion="reduce")
    page.goto(f"{url}/rules")
    links = page.get_by_role("navigation", name="Contents").get_by_role("link")
    assert links.all_inner_texts() == page.locator("section > h2").all_inner_texts()
    links.get_by_text("The exact odds").click()
    expect(page.get_by_role("heading", name="The exact odds")).to_be_in_viewport()


def test_the_drawing_charts_are_the_standard_rule(read, desktop):
    assert not re.search("not the standard drawing rule|French", read("punto-banco"))
    assert chart(desktop, "Player’s two-card total") == ["DDDDDDSSNN"]
    assert chart(desktop, "When Banker draws") == [
        *(f"{total}DDDDDDDDDDD" for total in range(3)),
        "3DDDDDDDDDSD",
        "4DSSDDDDDDSS",
        "5DSSSSDDDDSS",
        "6SSSSSSSDDSS",
        "7SSSSSSSSSSS",
    ]


def test_payouts_and_odds_are_the_published_ones(read, desktop):
    read("punto-banco")
    assert rows(desktop, "Pay table") == [
        "Player $1 to $500 Player wins 1:1 $20.00",
        "The hands tie Push $10.00",
        "Banker $1 to $500 Banker wins 0.95:1 $19.50",
        "The hands tie Push $10.00",
        "Tie $1 to $100 The hands tie 8:1 $90.00",
        "Player Pair $1 to $50 Player’s first two cards share a rank 11:1 $120.00",
        "Banker Pair $1 to $50 Banker’s first two cards share a rank 11:1 $120.00",
    ]
    assert rows(desktop, "A win on Banker") == [
        "$1.00 $0.05 $0.95 $1.95",
        "$1.01 $0.06 $0.95 $1.96",
        "$2.50 $0.13 $2.37 $4.87",
        "$10.00 $0.50 $9.50 $19.50",
        "$10.50 $0.53 $9.97 $20.47",
    ]
    assert rows(desktop, "Chances and cost") == [
        "Player 44.62% 9.52% 45.86% 1.2351% 98.76%",
        "Banker Lowest edge 45.86% 9.52% 44.62% 1.0579% 98.94%",
        "Tie 9.52% never 90.48% 14.3596% 85.64%",
        "Player Pair 7.47% never 92.53% 10.3614% 89.64%",
        "Banker Pair 7.47% never 92.53% 10.3614% 89.64%",
    ]
    desktop.get_by_text("exact fractions").press("Enter")
    assert "Player Pair 31/415 43/415" in rows(desktop, "Exact chance")


def test_a_beginner_is_told_what_matters(read):
    words = read("punto-banco")
    for lesson in (
        "Player and Banker are only labels",
        "nobody makes a decision",
        "7 + 8 = 15, so 5",
        "a commission of 5% of",
        "wins more often: 45.86% of coups against 44.62%",
        "would favour you by 1.24%",
        "The other 9.52% is a push",
        "The only strategy is the choice of bet At this table the best is Banker",
        "Roads forecast nothing",
    ):
        assert lesson in words
    assert "cut card" not in words


def test_a_shared_table_explains_its_window_and_its_shoe(read, desktop, url):
    words = read("club")
    for truth in (
        "This table has 7 seats",
        "Bets are open for 20 seconds",
        "Bets open again 1 second later",
        "a ten or a court card counts 10",
        "starts with 52 cards left, or fewer",
        "They are the figures of a full shoe",
        "each new shoe starts them empty",
        "with a random contribution",
        "could leave one out",
    ):
        assert truth in words
    words += desktop.request.get(f"{url}/tables/club/odds").text()
    for falsehood in ("anew", "fresh shoe", "newly shuffled", "Rotating", "change nothing"):
        assert falsehood not in words


def test_the_test_vectors_are_the_published_ones(read, desktop):
    assert "60e05bd1b195af2f94112fa7197a5c88289058840ce7c6df9693756bc6250f55" in read("punto-banco")
    assert rows(desktop, "Shoes from server seed") == [
        "a 6 8 2c 7s Ac Kd 4c 4s",
        "a 6 6 6c 9d 7h 7d Jd 5s",
        "a 6 1 4c Jh 5d 6s 8c 7d",
        "好运:8 0 8 2c Js 7s 9d 5h 6c",
        "player-client-seed_01 4 8 2s Ah Ts Ad Ts 3c",
    ]


@pytest.mark.parametrize("table_id", ["punto-banco", "salon"])
def test_the_printed_command_deals_the_worked_coup(read, desktop, cli, table_id):
    read(table_id)
    coup = json.loads(cli(*desktop.text_content(".command").split()[1:], "--json").out)
    for side in ("player", "banker"):
        cards = desktop.locator(f"#example li[data-tone={side}]:has(p)").last.get_by_role("img")
        assert [card.get_attribute("card") for card in cards.all()] == coup[side]["cards"]


def test_every_example_road_is_drawn(read, desktop):
    read("punto-banco")
    for road in ("Big Road", "Big Eye Boy", "Small Road", "Cockroach Pig"):
        expect(desktop.get_by_role("img", name=road).locator("path.red").first).to_be_visible()


def test_a_table_with_a_house_rule_reads_in_its_own_terms(read, desktop):
    words = read("house")
    assert not re.search("Player|Banker|face down|A natural ends it", desktop.content())
    assert "This is not the standard drawing rule A two-card 8 or 9 does not end" in words
    assert "the French game from which punto banco descends" in words
    assert "has stood: With 0 to 3, Banco always draws. With 4 or 5, Banco draws if" in words
    assert "the best is Punto" in words
    assert chart(desktop, "Punto’s two-card total") == ["DDDDDDSSSS"]
    assert chart(desktop, "When Banco draws")[3:8] == [
        "3DDDDDDDDDDDDDD",
        "4DDSSSSDDDDDDSS",
        "5DDSSSSSSDDDDSS",
        "6SSSSSSSSSSDDSS",
        "7SSSSSSSSSSSSSS",
    ]
    edges = [row.split()[-2] for row in rows(desktop, "Chances and cost")]
    assert edges == ["0.2742%", "1.9784%", "8.4468%"]


def test_a_table_without_commission_says_so(read, desktop):
    words = read("ez")
    assert "How to play <i>EZ</i>" in words
    assert "takes no commission" in words
    assert "nothing is ever rounded" in words
    assert rows(desktop, "Pay table")[2:] == [
        "Banker $1 to $500 Banker wins with a three-card 7 Push $10.00",
        "Banker wins 1:1 $20.00",
        "The hands tie Push $10.00",
        "Dragon 7 $1 to $5 Banker wins with a three-card 7 40:1 $205.00 on $5",
    ]
    edges = [row.split()[-2] for row in rows(desktop, "Chances and cost")]
    assert edges == ["1.2351%", "1.0183%", "7.6113%"]


def test_a_line_does_not_promise_what_an_earlier_one_takes(read):
    words = read("side-bets")
    assert "Player wins with a natural 1:1" in words
    assert "Player wins by 9 points without a natural 30:1" in words


def test_nothing_is_said_that_an_odd_table_makes_false(read):
    words = read("odd")
    for truth in ("1 deck ", "shoe of 52 cards", "Player always stands", "you gain about"):
        assert truth in words
    for falsehood in ("add up to 100%", "surer you are to lose", "has drawn", "puntobanco verify"):
        assert falsehood not in words
