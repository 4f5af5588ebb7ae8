import random

import pytest

from puntobanco import parse_cards, play_coup
from tests.support import model
from tests.support.coups import CLASSIQUE, TABLE, deal, refused, texts


@pytest.mark.parametrize(
    ("player", "banker", "shoe", "used"),
    [
        pytest.param("4s 3d", "2h 5c", "4s 2h 3d 5c 9s 8h", 4, id="both stand"),
        pytest.param("As 3d 9s", "2h 5c", "As 2h 3d 5c 9s 8h", 5, id="Player draws"),
        pytest.param("4s 3d", "2h Kc 9s", "4s 2h 3d Kc 9s 8h", 5, id="Banker gets the fifth"),
        pytest.param("As 3d 9s", "2h Kc 8h", "As 2h 3d Kc 9s 8h", 6, id="both draw"),
    ],
)
def test_cards_go_player_banker_player_banker_then_as_needed(player, banker, shoe, used):
    remaining = iter(parse_cards(shoe))
    coup = play_coup(TABLE, remaining)
    assert texts(coup.player.cards) == player.split()
    assert texts(coup.banker.cards) == banker.split()
    assert texts(coup.cards) == shoe.split()[:used]
    assert texts(remaining) == shoe.split()[used:]


def test_random_coups_match_the_model():
    chance = random.Random(1)
    for _ in range(2000):
        cards = chance.choices(model.DECK, k=6)
        player, banker = model.play(cards)
        coup = deal(" ".join(cards))
        assert (texts(coup.player.cards), texts(coup.banker.cards)) == (player, banker)
        assert (coup.player.total, coup.banker.total) == (model.total(player), model.total(banker))
        assert coup.winner == model.winner(player, banker)


def test_the_steps_deal_four_cards_then_show_player_then_banker():
    steps = [
        (step.action, step.side, step.card and str(step.card), step.total, step.rule)
        for step in deal("2s Ah Ts Ad Ts 3c").steps
    ]
    assert steps == [
        ("deal", "player", "2s", 2, "A card to Player"),
        ("deal", "banker", "Ah", 1, "A card to Banker"),
        ("deal", "player", "Ts", 2, "A card to Player"),
        ("deal", "banker", "Ad", 2, "A card to Banker"),
        ("show", "player", None, 2, "Player has 2"),
        ("show", "banker", None, 2, "Banker has 2"),
        ("draw", "player", "Ts", 2, "Player has 2: draws"),
        ("draw", "banker", "3c", 5, "Banker has 2 and Player drew a 10: draws"),
        ("result", None, None, None, "Banker wins, 5 to 2"),
    ]


def said_after_the_show(cards, table=TABLE):
    return [f"{step.action} | {step.rule}" for step in deal(cards, table).steps[6:]]


def test_a_natural_is_called_and_nobody_takes_a_turn():
    assert said_after_the_show("Ks 6d Qs 3c") == [
        "natural | Banker has a natural 9: no more cards",
        "result | Banker wins, 9 to 0",
    ]


def test_two_naturals_are_both_called():
    assert said_after_the_show("9s 8d Qs Kc") == [
        "natural | Player has a natural 9: no more cards",
        "natural | Banker has a natural 8: no more cards",
        "result | Player wins, 9 to 8",
    ]


def test_standing_is_a_step_with_its_reason():
    assert said_after_the_show("7s 7d Qs Kc") == [
        "stand | Player has 7: stands",
        "stand | Banker has 7 and Player stood on 7: stands",
        "result | Tie, 7 to 7",
    ]


@pytest.mark.parametrize(
    ("rank", "spoken"),
    {"A": "an ace", "2": "a 2", "8": "an 8", "J": "a jack", "Q": "a queen", "K": "a king"}.items(),
)
def test_players_third_card_is_named_in_plain_words(rank, spoken):
    said = said_after_the_show(f"2s 7d Qs Kc {rank}h")
    assert said[1] == f"stand | Banker has 7 and Player drew {spoken}: stands"


def test_another_table_speaks_in_its_own_names_and_of_its_own_rule():
    assert said_after_the_show("5s 9d Qs Kc 4h", CLASSIQUE) == [
        "draw | Punto has 5: draws",
        "stand | Banco has 9 and Punto drew to 9: stands",
        "result | Égalité, 9 to 9",
    ]
    opening = [step.rule for step in deal("5s 9d Qs Kc 4h", CLASSIQUE).steps[2:6]]
    assert opening == ["A card to Punto", "A card to Banco", "Punto has 5", "Banco has 9"]


@pytest.mark.parametrize("count", range(6))
def test_a_coup_that_runs_out_of_cards_is_refused(count):
    with refused("too_few_cards", f"the {count} cards"):
        play_coup(TABLE, parse_cards("Ks Kh Kd Kc Qs Qh")[:count])


def test_text_in_place_of_cards_points_to_the_parser():
    with pytest.raises(TypeError, match="parse_cards"):
        play_coup(TABLE, ["As", "2s", "3s", "4s"])
