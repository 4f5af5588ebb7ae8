import random
from dataclasses import replace
from fractions import Fraction

import pytest

from puntobanco import PayLine, Spot, settle, when
from tests.support import model
from tests.support.coups import TABLE, deal, refused

PLAYER_WINS = "9s 7h Kd Qc"
BANKER_WINS = "7s 9h Kd Qc"
TIE = "8s 8h Kd Qc"
PLAYER_PAIR = "4s 9h 4d Qc"
BANKER_PAIR = "9s 4h Kd 4c"
TIE_OF_PAIRS = "4s 9h 4s 9c"


def settled(cards, spot, stake_cents=1000, table=TABLE):
    return settle(table, deal(cards, table), {spot: stake_cents})[spot]


@pytest.mark.parametrize(
    ("cards", "returns"),
    [
        # Player, Banker, Tie, Player Pair, Banker Pair
        (PLAYER_WINS, [2000, 0, 0, 0, 0]),
        (BANKER_WINS, [0, 1950, 0, 0, 0]),
        (TIE, [1000, 1000, 9000, 0, 0]),
        (PLAYER_PAIR, [0, 1950, 0, 12000, 0]),
        (BANKER_PAIR, [2000, 0, 0, 0, 12000]),
        (TIE_OF_PAIRS, [1000, 1000, 9000, 12000, 12000]),
    ],
)
def test_what_ten_dollars_returns_on_each_spot(cards, returns):
    assert [settled(cards, spot).returned_cents for spot in model.SPOTS] == returns


@pytest.mark.parametrize(
    ("stake", "commission", "returned"),
    [(100, 5, 195), (101, 6, 196), (250, 13, 487), (1000, 50, 1950), (1050, 53, 2047)],
)
def test_bankers_winnings_are_rounded_down_to_the_cent(stake, commission, returned):
    assert settled(BANKER_WINS, "banker", stake) == (stake, "win", commission, returned)


def test_money_is_whole_cents_at_every_remainder_of_the_commission():
    for stake in [*range(100, 300), *range(49_900, 50_001)]:
        bet = settled(BANKER_WINS, "banker", stake)
        assert bet.returned_cents == stake + stake * 95 // 100
        assert bet.returned_cents + bet.commission_cents == 2 * stake
        assert type(bet.returned_cents) is type(bet.commission_cents) is int


@pytest.mark.parametrize("spot", ["player", "banker"])
def test_a_tie_gives_the_whole_stake_back(spot):
    assert settled(TIE, spot, 1050) == (1050, "push", 0, 1050)


def test_a_lost_bet_returns_nothing_and_owes_no_commission():
    assert settled(PLAYER_WINS, "banker") == (1000, "lose", 0, 0)


@pytest.mark.parametrize(
    "cards",
    [
        pytest.param("Ks Th Qs Jh 2d 3d", id="equal values"),
        pytest.param("2s 3h Ks Qh 2d 3d", id="a match with the third card"),
        pytest.param("9s 9h Ks Kh", id="a match across the hands"),
    ],
)
@pytest.mark.parametrize("spot", ["player_pair", "banker_pair"])
def test_a_pair_is_a_hands_first_two_cards_in_one_rank(cards, spot):
    assert settled(cards, spot).outcome == "lose"


def test_random_bets_settle_as_in_the_model():
    chance = random.Random(2)
    for _ in range(1000):
        cards = chance.choices(model.DECK, k=6)
        spots = [chance.choice(model.SPOTS[:2]), *model.SPOTS[2:]]
        bets = {spot: chance.randint(100, 5000) for spot in spots}
        paid = settle(TABLE, deal(" ".join(cards)), bets)
        assert {spot: bet.returned_cents for spot, bet in paid.items()} == {
            spot: model.returned_cents(spot, stake, *model.play(cards))
            for spot, stake in bets.items()
        }


def test_any_spot_pays_its_first_matching_line_rounded_down():
    lines = (
        PayLine(when(winner="banker", banker_total=6), Fraction(1, 2)),
        PayLine(when(winner="banker"), Fraction(1)),
    )
    table = replace(TABLE, spots=(Spot("bank", "Bank", lines, 1, 999),), exclusive=())
    assert settled("Ks 6h Kd Qc Kh", "bank", 101, table) == (101, "win", 0, 151)
    assert settled(BANKER_WINS, "bank", 101, table) == (101, "win", 0, 202)


def test_a_bet_that_the_table_would_refuse_is_not_settled():
    with refused("stake_above_maximum"):
        settled(TIE, "tie", 10_001)
