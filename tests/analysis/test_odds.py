from dataclasses import replace
from fractions import Fraction
from math import perm

import pytest

from puntobanco import PayLine, Spot, exact_odds, when
from puntobanco.analysis.odds_json import odds_to_json
from tests.support.coups import HOUSE_TABLE, TABLE

BANKER, PLAYER, TIE = 2292252566437888, 2230518282592256, 475627426473216
SEQUENCES = perm(416, 6)
PAIR = ("mixed", "perfect")


@pytest.fixture(scope="module")
def odds():
    return exact_odds(TABLE)


def percent(share, places=4):
    return f"{float(share) * 100:.{places}f}"


@pytest.mark.parametrize(
    ("table", "counts"),
    [
        (TABLE, (BANKER, PLAYER, TIE)),
        (replace(TABLE, decks=1), (6737232640, 6548674432, 1372227328)),
        (HOUSE_TABLE, (2251818142105856, 2238113996152832, 508466137244672)),
        (
            replace(HOUSE_TABLE, drawing=replace(HOUSE_TABLE.drawing, naturals=True)),
            (2303911950672128, 2262619363143680, 431866961687552),
        ),
    ],
    ids=["eight decks", "one deck", "house rule", "house rule with naturals"],
)
def test_every_six_card_sequence_is_counted(table, counts):
    counted = exact_odds(table)
    assert counted.outcomes == dict(zip(("banker", "player", "tie"), counts, strict=True))
    assert counted.sequences == perm(52 * table.decks, 6)


@pytest.mark.parametrize(
    ("spot", "wins", "edge"),
    [
        ("player", "44.62", "1.2351"),
        ("banker", "45.86", "1.0579"),
        ("tie", "9.52", "14.3596"),
        ("player_pair", "7.47", "10.3614"),
        ("banker_pair", "7.47", "10.3614"),
    ],
)
def test_each_spot_has_its_published_chance_and_edge(odds, spot, wins, edge):
    figures = odds.spots[spot]
    assert (percent(figures.win, 2), percent(figures.house_edge)) == (wins, edge)
    assert figures.win + figures.push + figures.lose == 1
    assert figures.return_to_player + figures.house_edge == 1


def test_edges_are_exact_fractions_with_pushes_included(odds):
    assert odds.spots["player"].house_edge == Fraction(BANKER - PLAYER, SEQUENCES)
    assert odds.spots["banker"].house_edge == Fraction(20 * PLAYER - 19 * BANKER, 20 * SEQUENCES)
    assert odds.spots["tie"].house_edge == Fraction(SEQUENCES - 9 * TIE, SEQUENCES)
    assert odds.spots["banker"].push == odds.spots["player"].push == Fraction(TIE, SEQUENCES)


@pytest.mark.parametrize(("decks", "chance"), [(8, "31/415"), (6, "23/311"), (1, "3/51")])
def test_the_chance_of_a_pair_follows_the_decks(decks, chance):
    spots = exact_odds(replace(TABLE, decks=decks)).spots
    assert spots["player_pair"].win == spots["banker_pair"].win == Fraction(chance)


def test_the_best_bet_differs_by_table():
    edges = {name: percent(spot.house_edge) for name, spot in exact_odds(HOUSE_TABLE).spots.items()}
    assert edges == {"banker": "1.9784", "player": "0.2742", "tie": "8.4468"}


def pays(odds, **facts):
    return PayLine(when(**facts), Fraction(odds))


def bonus(side):
    natural = {f"{side}_natural": True}
    margins = {9: 30, 8: 10, 7: 6, 6: 4, 5: 2, 4: 1}
    return [
        pays(1, winner=side, **natural),
        pays(0, winner="tie", **natural),
        *(pays(odds, winner=side, margin=margin) for margin, odds in margins.items()),
    ]


@pytest.mark.parametrize(
    ("edge", "lines"),
    [
        ("7.6113", [pays(40, winner="banker", banker_total=7, banker_cards=3)]),
        ("10.1876", [pays(25, winner="player", player_total=8, player_cards=3)]),
        ("2.6517", bonus("player")),
        ("9.3731", bonus("banker")),
        ("13.7099", [pays(5, player_pair=PAIR), pays(5, banker_pair=PAIR)]),
        ("13.0294", [pays(25, player_pair="perfect"), pays(25, banker_pair="perfect")]),
        ("4.3457", [pays("0.54", cards=(5, 6))]),
    ],
    ids=["dragon 7", "panda 8", "player bonus", "banker bonus", "either pair", "perfect", "big"],
)
def test_a_side_bet_written_as_data_has_its_published_edge(edge, lines):
    table = replace(TABLE, spots=(Spot("side", "Side", tuple(lines), 100, 5000),), exclusive=())
    assert percent(exact_odds(table).spots["side"].house_edge) == edge


def test_json_gives_each_figure_as_a_float_and_as_a_fraction(odds):
    document = odds_to_json(odds)
    assert document["sequences"] == SEQUENCES
    assert document["outcomes"] == {"banker": BANKER, "player": PLAYER, "tie": TIE}
    pair = document["spots"]["player_pair"]
    assert (pair["house_edge"], pair["house_edge_exact"]) == (43 / 415, "43/415")
    assert pair["push_exact"] == "0/1"
