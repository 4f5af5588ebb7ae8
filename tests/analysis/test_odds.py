from dataclasses import replace
from fractions import Fraction
from math import perm

import pytest

from puntobanco import builtin_table, builtin_tables, exact_odds
from puntobanco.analysis.odds_json import odds_to_json
from tests.support.coups import CLASSIQUE, TABLE
from tests.support.table_files import MANUAL

BANKER, PLAYER, TIE = 2292252566437888, 2230518282592256, 475627426473216
SEQUENCES = perm(416, 6)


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
        (CLASSIQUE, (2251818142105856, 2238113996152832, 508466137244672)),
        (
            replace(CLASSIQUE, drawing=replace(CLASSIQUE.drawing, naturals=True)),
            (2303911950672128, 2262619363143680, 431866961687552),
        ),
    ],
    ids=["eight decks", "one deck", "classique", "classique with naturals"],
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
    edges = {name: percent(spot.house_edge) for name, spot in exact_odds(CLASSIQUE).spots.items()}
    assert edges == {"banker": "1.9784", "player": "0.2742", "tie": "8.4468"}


@pytest.mark.parametrize(
    ("table_id", "edges"),
    [
        ("ez", {"banker": "1.0183", "dragon_7": "7.6113", "panda_8": "10.1876"}),
        ("no-commission", {"banker": "1.4581", "lucky_6": "16.6836"}),
        (
            "side-bets",
            {"player_bonus": "2.6517", "banker_bonus": "9.3731", "either_pair": "13.7099"}
            | {"perfect_pair": "13.0294", "small": "5.2829", "big": "4.3457"},
        ),
    ],
)
def test_a_variant_has_its_own_edges_and_otherwise_the_usual_ones(table_id, edges):
    usual = {"player": "1.2351", "banker": "1.0579", "tie": "14.3596"}
    usual |= {"player_pair": "10.3614", "banker_pair": "10.3614"}
    spots = exact_odds(builtin_table(table_id)).spots
    assert {name: percent(spot.house_edge) for name, spot in spots.items()} == usual | edges


@pytest.mark.parametrize("table", builtin_tables().values(), ids=lambda table: table.id)
def test_the_manual_has_each_tables_best_bet(table):
    spots = exact_odds(table).spots
    best = min(table.spots, key=lambda spot: spots[spot.id].house_edge)
    (row,) = (line for line in MANUAL.splitlines() if line.startswith(f"| `{table.id}` |"))
    assert row.endswith(f"| {best.name} | {percent(spots[best.id].house_edge)}% |")


def test_json_gives_each_figure_as_a_float_and_as_a_fraction(odds):
    document = odds_to_json(odds)
    assert document["sequences"] == SEQUENCES
    assert document["outcomes"] == {"banker": BANKER, "player": PLAYER, "tie": TIE}
    pair = document["spots"]["player_pair"]
    assert (pair["house_edge"], pair["house_edge_exact"]) == (43 / 415, "43/415")
    assert pair["push_exact"] == "0/1"
    assert (pair["wins"], pair["pushes"]) == (SEQUENCES * 31 // 415, 0)
    assert Fraction(pair["variance_exact"]) == 12**2 * Fraction(31, 415) * Fraction(384, 415)
    assert pair["standard_deviation"] == pytest.approx(12 * (31 * 384) ** 0.5 / 415)
