"""Tables and stacked coups for the library's tests."""

from contextlib import contextmanager
from dataclasses import replace

import pytest

from puntobanco import DrawingRule, InputError, Names, builtin_table, parse_cards, play_coup

TABLE = builtin_table("punto-banco")

_ALWAYS, _NEVER = frozenset(range(10)), frozenset()
_UP_TO_FIVE = (*[_ALWAYS] * 4, frozenset(range(2, 8)), frozenset(range(4, 8)))

HOUSE_TABLE = replace(
    TABLE,
    id="house",
    name="Maison",
    names=Names("Punto", "Banco", "Égalité"),
    face_up=True,
    spots=tuple(
        replace(spot, name=name)
        for spot, name in zip(TABLE.spots[:3], ("Punto", "Banco", "Égalité"), strict=True)
    ),
    drawing=DrawingRule(
        naturals=False,
        player_draws_on=frozenset(range(6)),
        banker_reads="player_total",
        banker_after_stand=(*_UP_TO_FIVE, *[_NEVER] * 4),
        banker_after_draw=(*_UP_TO_FIVE, frozenset({6, 7}), *[_NEVER] * 3),
    ),
)
"""Unlike the default: French names, three spots, no naturals, and Banco reads Punto's total."""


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
