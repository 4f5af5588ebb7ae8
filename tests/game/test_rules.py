from dataclasses import FrozenInstanceError, replace
from fractions import Fraction

import pytest

from puntobanco import PayLine, when
from tests.support.coups import TABLE, refused


def test_rules_are_one_frozen_value():
    assert len({TABLE, replace(TABLE), replace(TABLE, decks=6)}) == 2
    with pytest.raises(FrozenInstanceError):
        TABLE.decks = 6


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"id": ""}, "bad_rules"),
        ({"id": "High Rollers"}, "bad_rules"),
        ({"id": "table\n"}, "bad_rules"),
        ({"decks": 0}, "bad_decks"),
        ({"decks": 9}, "bad_decks"),
        ({"decks": True}, "bad_decks"),
        ({"spots": ()}, "bad_rules"),
        ({"spots": TABLE.spots * 2}, "bad_rules"),
        ({"exclusive": (("player", "dragon"),)}, "unknown_spot"),
        ({"chips_cents": (100, 0)}, "bad_rules"),
        ({"chips_cents": (2.5,)}, "bad_rules"),
    ],
)
def test_an_impossible_table_is_refused(change, code):
    with refused(code):
        replace(TABLE, **change)


@pytest.mark.parametrize(
    "change",
    [
        {"id": "Big Tie"},
        {"min_cents": 0},
        {"max_cents": 99},
        {"min_cents": 100.5},
        {"max_cents": float("inf")},
    ],
)
def test_an_impossible_spot_is_refused(change):
    with refused("bad_rules"):
        replace(TABLE.spot("tie"), **change)


@pytest.mark.parametrize(
    "change",
    [
        {"player_draws_on": frozenset({10})},
        {"player_draws_on": frozenset({5.0})},
        {"banker_after_stand": (frozenset({True}), *TABLE.drawing.banker_after_stand[1:])},
        {"banker_after_draw": (frozenset({-1}),) * 10},
        {"banker_after_draw": TABLE.drawing.banker_after_draw[:8]},
        {"banker_reads": "minds"},
    ],
)
def test_an_impossible_drawing_rule_is_refused(change):
    with refused("bad_rules"):
        replace(TABLE.drawing, **change)


@pytest.mark.parametrize(
    ("odds", "commission"), [(0.95, 0), (1, 0.05), (-1, 0), (1, 1), (1, Fraction(-1, 20))]
)
def test_a_pay_line_is_exact_and_never_costs_the_winner(odds, commission):
    with refused("bad_rules"):
        PayLine(when(winner="tie"), odds, commission)


@pytest.mark.parametrize(
    "facts",
    [
        {"colour": "red"},
        {"winner": "dealer"},
        {"margin": 10},
        {"margin": True},
        {"player_natural": 1},
    ],
)
def test_a_condition_names_only_known_facts_and_values(facts):
    with refused("bad_rules", next(iter(facts))):
        when(**facts)
