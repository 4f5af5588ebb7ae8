import json
from fractions import Fraction

import pytest


def test_exact_counts_and_edges_as_json(cli):
    found = json.loads(cli("odds", "--json").out)
    assert found["sequences"] == 416 * 415 * 414 * 413 * 412 * 411
    assert found["outcomes"]["banker"] == 2292252566437888
    assert found["spots"]["banker"]["house_edge"] == pytest.approx(0.010579, abs=5e-7)
    assert Fraction(found["spots"]["player_pair"]["house_edge_exact"]) == 1 - Fraction(12 * 31, 415)


def test_another_number_of_decks(cli):
    outcomes = json.loads(cli("odds", "--decks", 1, "--json").out)["outcomes"]
    assert outcomes == {"banker": 6737232640, "player": 6548674432, "tie": 1372227328}


def test_the_table_for_people(cli):
    out = cli("odds").out
    for edge in ("1.2351%", "1.0579%", "14.3596%", "10.3614%"):
        assert edge in out


@pytest.mark.parametrize("decks", [0, 9])
def test_an_impossible_shoe(cli, decks):
    assert cli("odds", "--decks", decks) == (
        2,
        "",
        f"puntobanco: A shoe holds 1 to 8 decks, not '{decks}'.\n",
    )
