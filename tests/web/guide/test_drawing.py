from dataclasses import replace

from puntobanco.web.guide.drawing import drawing_guide
from tests.support.coups import CLASSIQUE, TABLE

STANDARD = TABLE.drawing


def differences(rules):
    return [f"{here} {standard}" for here, standard in drawing_guide(rules).differences]


def told(**changes):
    return differences(replace(TABLE, drawing=replace(STANDARD, **changes)))


def with_row(grid, total, row):
    return (*grid[:total], frozenset(row), *grid[total + 1 :])


def test_a_house_rule_is_told_against_the_standard_one():
    assert differences(CLASSIQUE) == [
        "A two-card 8 or 9 does not end the coup. Under the standard rule it does.",
        "Banco looks at Punto’s new total. Under the standard rule it looks at Punto’s third card.",
        "With 3, after Punto draws, Banco always draws. "
        "Under the standard rule it draws unless Punto’s third card is worth 8.",
    ]


def test_a_change_to_players_rule_is_told():
    assert told(player_draws_on=frozenset(range(5))) == [
        "Player draws on 0 to 4 and stands on 5 to 7. "
        "Under the standard rule it draws on 0 to 5 and stands on 6 or 7."
    ]


def test_a_change_to_what_banker_does_after_a_stand_is_told():
    assert told(banker_after_stand=with_row(STANDARD.banker_after_stand, 6, {7})) == [
        "With 6, after Player stands, Banker draws if Player has 7. "
        "Under the standard rule it always stands."
    ]


def test_a_change_that_no_coup_can_reach_is_no_difference():
    assert told(banker_after_stand=with_row(STANDARD.banker_after_stand, 5, {6, 7})) == []
    assert told(banker_after_draw=with_row(STANDARD.banker_after_draw, 9, {1})) == []
