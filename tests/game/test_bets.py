from dataclasses import replace

import pytest

from puntobanco import check_bets
from tests.support.coups import CLASSIQUE, TABLE, refused

MAXIMUMS = {"player": 500, "banker": 500, "tie": 100, "player_pair": 50, "banker_pair": 50}


@pytest.mark.parametrize(("spot", "dollars"), MAXIMUMS.items())
def test_each_spot_stands_alone_from_one_dollar_to_its_maximum(spot, dollars):
    for stake in (100, 101, dollars * 100):
        assert check_bets(TABLE, {spot: stake}) == {spot: stake}
    for stake in (1, 99):
        with refused("stake_below_minimum", "$1.00"):
            check_bets(TABLE, {spot: stake})
    with refused("stake_above_maximum", f"${dollars}.00"):
        check_bets(TABLE, {spot: dollars * 100 + 1})


def test_limits_hold_for_each_spot_and_not_for_their_sum():
    bets = {spot: dollars * 100 for spot, dollars in MAXIMUMS.items() if spot != "player"}
    assert check_bets(TABLE, bets) == bets


def test_zero_is_no_bet_there_and_the_rest_come_in_the_tables_order():
    stakes = check_bets(TABLE, {"tie": 200, "player": 0, "banker": 100})
    assert list(stakes.items()) == [("banker", 100), ("tie", 200)]


@pytest.mark.parametrize(
    ("bets", "code", "saying"),
    [
        ({}, "no_bet", "at least one spot"),
        ({"player": 0, "tie": 0}, "no_bet", "at least one spot"),
        ({"player": 100, "banker": 100}, "opposing_bets", "Player and Banker"),
        ({"dragon": 100}, "unknown_spot", "'dragon'"),
        ({"dragon": 0, "tie": 100}, "unknown_spot", "player, banker, tie"),
        ({"tie": -100}, "stake_negative", "Tie"),
        ({"player": 200, "tie": -100}, "stake_negative", "Tie"),
        ({"tie": 100.5}, "stake_fractional", "whole cents"),
        ({"tie": 100.0}, "stake_fractional", "whole cents"),
        ({"tie": float("nan")}, "stake_fractional", "whole cents"),
        ({"tie": "100"}, "stake_is_text", "whole cents"),
        ({"tie": True}, "stake_is_boolean", "whole cents"),
        ({"tie": False, "player": 100}, "stake_is_boolean", "whole cents"),
        ({"tie": None}, "stake_not_a_number", "whole cents"),
        ({"tie": [100]}, "stake_not_a_number", "whole cents"),
        ({"tie": 10**30}, "stake_above_maximum", "$100.00"),
    ],
)
def test_each_bad_bet_has_its_own_code(bets, code, saying):
    with refused(code, saying):
        check_bets(TABLE, bets)


def test_another_table_refuses_by_its_own_spots_and_names():
    with refused("opposing_bets", "Punto and Banco"):
        check_bets(CLASSIQUE, {"player": 100, "banker": 100})
    with refused("unknown_spot"):
        check_bets(CLASSIQUE, {"player_pair": 100})


def test_a_table_may_allow_both_sides_at_once():
    bets = {"player": 100, "banker": 100}
    assert check_bets(replace(TABLE, exclusive=()), bets) == bets
