"""Tables and stacked coups for the library's tests."""

from contextlib import contextmanager
from dataclasses import replace

import pytest

from puntobanco import InputError, builtin_table, parse_cards, play_coup

TABLE = builtin_table("punto-banco")
CLASSIQUE = builtin_table("classique")
HOUSE_TABLE = replace(CLASSIQUE, id="house", name="Maison")
"""An operator's table, which no checker has built in."""


def deal(cards, table=TABLE):
    """The coup that these cards make, in the order they leave the shoe."""
    return play_coup(table, parse_cards(cards))


def texts(cards):
    return [str(card) for card in cards]


@contextmanager
def refused(code, saying=None):
    """Expect an `InputError` with this code, and these words in its message."""
    with pytest.raises(InputError) as caught:
        yield caught
    assert caught.value.code == code
    assert saying is None or saying in str(caught.value)
