"""Which pay line each ending takes, as arrays. The spots themselves decide."""

from functools import cache
from itertools import product

import numpy as np

from puntobanco.analysis.paths import ENDINGS, Integers
from puntobanco.game.ending import FACTS, PAIRINGS, Ending
from puntobanco.game.spots import Spot

PAIRS = list(product(PAIRINGS, PAIRINGS))
"""Player's pairing and Banker's. The arrays here are by `ENDINGS` and then by these."""

LOSES = -1

_PAIR_FACTS = ("player_pair", "banker_pair")


def paying_lines(spot: Spot) -> Integers:
    """The index of the line that pays, or `LOSES`."""
    # Endings that agree on every fact that the spot asks about need only one asking.
    traits = np.zeros((len(ENDINGS), len(PAIRS)), dtype=np.int64)
    for fact in {fact for line in spot.lines for fact, _ in line.condition}:
        traits = traits * len(FACTS[fact]) + fact_indices(fact)
    _, examples, alike = np.unique(traits, return_index=True, return_inverse=True)
    lines = [
        spot.line_for(Ending(*ENDINGS[ending][:4], *PAIRS[pairs]))
        for ending, pairs in (divmod(example, len(PAIRS)) for example in examples.tolist())
    ]
    numbers = {id(line): number for number, line in enumerate(spot.lines)}
    paid: Integers = np.array([numbers.get(id(line), LOSES) for line in lines])[alike]
    return paid.reshape(traits.shape)


@cache
def fact_indices(fact: str) -> Integers:
    """The index in `FACTS[fact]` of each ending's value."""
    if fact in _PAIR_FACTS:
        indices = [[PAIRINGS.index(pairs[_PAIR_FACTS.index(fact)]) for pairs in PAIRS]]
    else:
        indices = [[FACTS[fact].index(getattr(ending, fact))] for ending in ENDINGS]
    return np.broadcast_to(indices, (len(ENDINGS), len(PAIRS)))
