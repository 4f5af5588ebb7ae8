import pytest

from puntobanco import DECK, Card, parse_cards, total
from tests.support import model
from tests.support.coups import refused, texts


def test_a_deck_runs_spades_hearts_diamonds_clubs_each_from_two_to_ace():
    assert texts(DECK) == model.DECK


def test_an_ace_is_one_and_tens_and_courts_are_nothing_in_every_suit():
    assert [card.value for card in DECK] == [2, 3, 4, 5, 6, 7, 8, 9, 0, 0, 0, 0, 1] * 4


@pytest.mark.parametrize(("cards", "expected"), [("7s 8d", 5), ("Kh 9c", 9), ("6s 4s Qd", 0)])
def test_a_total_is_the_sum_modulo_ten(cards, expected):
    assert total(parse_cards(cards)) == expected


def test_every_card_reads_back_from_its_text():
    assert tuple(Card.parse(text) for text in model.DECK) == DECK


@pytest.mark.parametrize("text", ["Ts", "TS", "ts", "10s", "10S", "10♠", "T♤", "10♠\ufe0f", " Ts "])
def test_a_card_is_read_as_people_write_it(text):
    assert Card.parse(text) == Card("T", "s")


def test_cards_are_separated_by_spaces_or_commas():
    assert texts(parse_cards(" As,Td, 9h\t2♣\r\n")) == ["As", "Td", "9h", "2c"]


@pytest.mark.parametrize("text", ["", "A", "1s", "11s", "Ax", "sA", "AsKd"])
def test_other_text_is_not_a_card(text):
    with refused("bad_card", repr(text)):
        Card.parse(text)


@pytest.mark.parametrize(("rank", "suit"), [("1", "s"), ("A", "x"), ("", "s"), ("23", "s")])
def test_a_card_needs_a_real_rank_and_suit(rank, suit):
    with refused("bad_card"):
        Card(rank, suit)


def test_a_message_quotes_bad_input_briefly_and_on_one_line():
    with refused("bad_card") as caught:
        Card.parse("x\n\x1b" + "y" * 10_000)
    assert str(caught.value).isprintable()
    assert len(str(caught.value)) < 150
