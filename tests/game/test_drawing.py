"""Every cell of the drawing rule, through the dealer."""

from itertools import product

import pytest

from tests.support.coups import CLASSIQUE, TABLE, deal

RANK_WORTH = "KA23456789"

# D draws and S stands, against a third card worth 0 to 9.
BANKER_AGAINST_THIRD_CARD = {
    0: "DDDDDDDDDD",
    1: "DDDDDDDDDD",
    2: "DDDDDDDDDD",
    3: "DDDDDDDDSD",
    4: "SSDDDDDDSS",
    5: "SSSSDDDDSS",
    6: "SSSSSSDDSS",
    7: "SSSSSSSSSS",
}


def moves(player, banker, fifth=0, table=TABLE):
    """What Player and then Banker do, from these two-card totals and this fifth card's value."""
    first, second, third = (RANK_WORTH[value] for value in (player, banker, fifth))
    coup = deal(f"{first}s {second}h Td Qc {third}s 5d", table)
    return "".join("D" if len(hand.cards) == 3 else "S" for hand in (coup.player, coup.banker))


@pytest.mark.parametrize("natural", [8, 9])
def test_a_natural_on_either_side_ends_the_coup(natural):
    for other in range(10):
        assert moves(natural, other) == moves(other, natural) == "SS"


@pytest.mark.parametrize("banker", range(8))
def test_player_draws_on_0_to_5_and_stands_on_6_and_7(banker):
    assert "".join(moves(player, banker)[0] for player in range(8)) == "DDDDDDSS"


@pytest.mark.parametrize("player", [6, 7])
def test_when_player_stood_banker_draws_on_0_to_5_whatever_comes_next(player):
    for fifth in range(10):
        assert "".join(moves(player, banker, fifth)[1] for banker in range(8)) == "DDDDDDSS"


@pytest.mark.parametrize(("banker", "row"), BANKER_AGAINST_THIRD_CARD.items())
def test_when_player_drew_banker_goes_by_that_card(banker, row):
    for player in range(6):
        assert "".join(moves(player, banker, third)[1] for third in range(10)) == row


def test_banker_reads_the_third_card_and_not_players_total():
    assert moves(player=5, banker=3, fifth=3) == "DD"  # a total of 8
    assert moves(player=5, banker=3, fifth=8) == "DS"  # a card worth 8


def test_a_table_can_drop_naturals_and_have_banker_read_players_total():
    for player, banker, fifth in product(range(10), repeat=3):
        drew = player <= 5
        final = (player + fifth) % 10 if drew else player
        banker_draws = (
            banker <= 3
            or (banker == 4 and 2 <= final <= 7)
            or (banker == 5 and 4 <= final <= 7)
            or (banker == 6 and drew and final in (6, 7))
        )
        expected = "SD"[drew] + "SD"[banker_draws]
        assert moves(player, banker, fifth, CLASSIQUE) == expected, (player, banker, fifth)
