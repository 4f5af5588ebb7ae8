"""The `shared` key of a table file."""

import pytest

from puntobanco import Shared, load_tables, rules_from_json, rules_hash, rules_to_json
from tests.support.coups import refused
from tests.support.table_files import MINE, saved

USUAL = Shared(seats=50, betting_seconds=15, reveal_seconds=12, cut=16)
HEIR = '\n[[table]]\nid = "heir"\nextends = "mine"\n'


@pytest.mark.parametrize(
    ("written", "shared"),
    [
        ("", None),
        ("shared = false", None),
        ("shared = true", USUAL),
        ("shared = True", USUAL),
        ("[table.shared]", USUAL),
        ('shared = { seats = 7.0, cut = "52" }', Shared(7, 15, 12, 52)),
        ("[table.shared]\nbetting_seconds = 300\nreveal_seconds = 1", Shared(50, 300, 1, 16)),
        ("decks = 1\nshared.cut = 41", Shared(50, 15, 12, 41)),
    ],
)
def test_it_is_a_switch_or_the_settings_that_differ(tmp_path, written, shared):
    rules = load_tables(saved(tmp_path, MINE + written))["mine"]
    assert rules.shared == shared
    assert rules_from_json(rules_to_json(rules)) == rules


@pytest.mark.parametrize(
    ("written", "shared"),
    [
        ("", Shared(7, 15, 12, 52)),
        ("shared = true", Shared(7, 15, 12, 52)),
        ("shared.seats = 9", Shared(9, 15, 12, 52)),
        ("decks = 1\nshared.cut = 14", Shared(7, 15, 12, 14)),
        ("decks = 1\nshared = false", None),
    ],
)
def test_it_is_inherited(tmp_path, written, shared):
    file = saved(tmp_path, MINE + "shared = { seats = 7, cut = 52 }" + HEIR + written)
    assert load_tables(file)["heir"].shared == shared


def test_its_settings_are_part_of_the_hash(tmp_path):
    ways = ("", "shared = false", "shared = true", "shared.cut = 17")
    absent, off, *on = (rules_hash(load_tables(saved(tmp_path, MINE + w))["mine"]) for w in ways)
    assert absent == off
    assert len({off, *on}) == 3


@pytest.mark.parametrize(
    ("written", "key", "fix"),
    [
        ('shared = "yes"', "shared", "true or false"),
        ("shared = 7", "shared", "{ seats = 7 }"),
        ("[[table.shared]]", "shared", "{ seats = 7 }"),
        ("shared.seat = 7", "shared.seat", "Did you mean 'seats'?"),
        ("shared.seats = 0", "shared.seats", "1 to 200"),
        ("shared.seats = true", "shared.seats", "1 to 200"),
        ("shared.betting_seconds = 301", "shared.betting_seconds", "1 to 300"),
        ("shared.reveal_seconds = 1.5", "shared.reveal_seconds", "1 to 60"),
        ("shared.cut = 13", "shared.cut", "14 to 405 cards"),
        ("shared.cut = [16]", "shared.cut", "14 to 405 cards"),
        ("shared.cut = 52" + HEIR + "decks = 1", "shared.cut", "14 to 41 cards, not '52'"),
    ],
)
def test_a_wrong_value_is_named_with_its_fix(tmp_path, written, key, fix):
    with refused("bad_table_file") as caught:
        load_tables(saved(tmp_path, MINE + written))
    assert f", key {key}: " in caught.value.message
    assert fix in caught.value.message


def test_only_a_solo_table_may_take_the_id_of_a_built_in_shared_one(tmp_path, cli):
    salon = MINE.replace("mine", "salon")
    file = saved(tmp_path, salon + "decks = 6" + HEIR.replace("mine", "salon"))
    tables = load_tables(file)
    assert [(tables[each].decks, tables[each].shared) for each in ("salon", "heir")] == [
        (6, None)
    ] * 2
    assert "It adds: salon, heir." in " ".join(cli("tables", file).out.split())
    for clash in (salon + "shared = true", salon + salon, MINE + "shared = true\n" + MINE):
        with refused("bad_table_file") as caught:
            load_tables(saved(tmp_path, clash))
        assert "Another table has this id" in caught.value.message
