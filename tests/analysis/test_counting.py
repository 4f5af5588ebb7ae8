"""The fast count, held to dealing out every sequence of a small shoe."""

import random
from collections import Counter

import numpy as np
import pytest

from puntobanco import DECK, Ending, parse_cards
from puntobanco.analysis.counting import EndingCounter
from puntobanco.analysis.paths import ENDINGS
from puntobanco.analysis.paying import PAIRS
from tests.support.coups import CLASSIQUE, TABLE
from tests.support.models.brute_force import dealt_out

either_table = pytest.mark.parametrize("table", [TABLE, CLASSIQUE], ids=lambda table: table.id)


def count_endings(drawing, shoe):
    counter = EndingCounter(drawing, np.arange(len(ENDINGS)))
    counts = counter.count([shoe[card] for card in DECK])
    return {
        Ending(*ENDINGS[ending][:4], *PAIRS[pairs]): counts[ending, pairs]
        for ending, pairs in np.argwhere(counts)
    }


def shoe_of(**counts):
    return Counter({parse_cards(card)[0]: count for card, count in counts.items()})


@either_table
@pytest.mark.parametrize(
    "shoe",
    [
        pytest.param(shoe_of(Ks=8), id="one card repeated"),
        pytest.param(shoe_of(Ks=5, Kh=3, Ts=4), id="one value in two ranks and two suits"),
        pytest.param(shoe_of(Ks=2, Kh=1, Qs=2, Jd=1, Tc=1), id="tens and courts"),
        pytest.param(Counter(parse_cards("3s 3s 3s 3s 3h 3h 8d 8d 8d")), id="both hands double 3"),
        pytest.param(Counter(parse_cards("4s 4s 4h 9d 9d As As")), id="pairs that are naturals"),
        pytest.param(Counter(parse_cards("As 2h 3d 5c 6s Kh")), id="the last six cards"),
    ],
)
def test_the_count_equals_dealing_out_an_awkward_shoe(table, shoe):
    assert count_endings(table.drawing, shoe) == dealt_out(table, shoe)[0]


@either_table
@pytest.mark.parametrize("seed", range(4))
def test_the_count_equals_dealing_out_a_random_shoe(table, seed):
    chance = random.Random(seed)
    ranks = chance.sample("23456789TJQKA", 3)
    cards = chance.sample([card for card in DECK if card.rank in ranks], 4)
    shoe = Counter({card: chance.randint(2, 8) for card in cards})
    assert count_endings(table.drawing, shoe) == dealt_out(table, shoe)[0]
