"""What the tests need to know about any number of shoes, in a fixed amount of memory.

Everything is a whole number, so the order in which batches are added changes nothing.
"""

from operator import add
from typing import Any, NamedTuple

import numpy as np
from numba import int16, int32, uint64
from numpy.typing import NDArray

from puntobanco.analysis.certification.lanes import Shoes
from puntobanco.analysis.compiled import compiled, inlined
from puntobanco.analysis.simulation import dealer
from puntobanco.game.cards import DECK
from puntobanco.game.coup import MAX_COUP_CARDS
from puntobanco.game.rules import TableRules

Counts = NDArray[np.int64]

CARDS = len(DECK)
LAGS = 8
_CHUNK = 256
"""Shoes turned into columns at a time, few enough to stay in the processor's cache."""


class Sums(NamedTuple):
    """A card's *score* is -51, -49 … 51 by its place in `DECK`, so a shoe's add up to 0."""

    shoes: int
    places: Counts
    """By position and card, how often it was there."""
    lags: Counts
    """Products of scores 1 to `LAGS` positions apart, with the shoe as a ring."""
    stretches: Counts
    """By stretch of 52 positions and two positions in it, later first: products of scores."""
    turns: Counts
    """How often the next card scores lower, and how often its score has the other sign."""
    nonces: Counts
    nonce_pairs: int
    clients: Counts
    client_pairs: int
    """By position, products of scores from two related shoes; and how many such pairs."""
    codes: Counts
    """How the first coup ended, by the simulator's code."""

    def plus(self, other: "Sums") -> "Sums":
        return Sums._make(map(add, self, other))


def add_up(rules: TableRules, shoes: Shoes) -> Sums:
    """Row `k` is taken to have nonce `k // 2`, and the first or second client seed by turns."""
    count, size = shoes.shape
    places, lags, stretches, turns, nonces, clients = (
        np.zeros(shape, dtype=np.int64)
        for shape in ((size, CARDS), LAGS, (rules.decks, CARDS, CARDS), 2, size, size)
    )
    scores = np.empty((size + LAGS, _CHUNK), dtype=np.int16)
    _within_shoes(shoes, scores, places, lags, stretches, turns)
    _between_shoes(shoes, 2, 1, nonces)
    _between_shoes(shoes, 1, 2, clients)
    codes = np.empty(count, dtype=np.uint16)
    dealer.deal_openings(dealer.lookups(rules), shoes[:, :MAX_COUP_CARDS].copy(), codes)
    return Sums(
        shoes=count,
        places=places,
        lags=lags,
        stretches=stretches,
        turns=turns,
        nonces=nonces,
        nonce_pairs=max(count - 2, 0),
        clients=clients,
        client_pairs=count // 2,
        codes=np.bincount(codes, minlength=dealer.CODES),
    )


@inlined
def _score(card: Any) -> Any:
    return int16(2 * card - (CARDS - 1))


@compiled
def _products(scores: NDArray[np.int16], first: int, second: int) -> Any:
    total = int32(0)
    for shoe in range(scores.shape[1]):
        total = int32(total + scores[uint64(first), shoe] * scores[uint64(second), shoe])
    return total


@inlined
def _fill_columns(shoes: Shoes, scores: NDArray[np.int16], places: Counts) -> None:
    count, size = shoes.shape
    for position in range(size):
        for shoe in range(count):
            card = shoes[shoe, position]
            places[position, card] += 1
            scores[position, shoe] = _score(card)
        # In a short chunk, scores of 0 add nothing to any sum.
        for shoe in range(count, _CHUNK):
            scores[position, shoe] = 0
    for position in range(LAGS):
        for shoe in range(_CHUNK):
            scores[size + position, shoe] = scores[position, shoe]


@compiled
def _within_shoes(
    shoes: Shoes,
    scores: NDArray[np.int16],
    places: Counts,
    lags: Counts,
    stretches: Counts,
    turns: Counts,
) -> None:
    count, size = shoes.shape
    for start in range(0, count, _CHUNK):
        _fill_columns(shoes[start : start + _CHUNK], scores, places)
        for position in range(size):
            for lag in range(LAGS):
                lags[lag] += _products(scores, position, position + lag + 1)
            stretch, later = divmod(position, CARDS)
            for earlier in range(later):
                other = stretch * CARDS + earlier
                stretches[stretch, later, earlier] += _products(scores, position, other)
        for position in range(size - 1):
            falls = crossings = int32(0)
            for shoe in range(scores.shape[1]):
                this, following = scores[position, shoe], scores[position + 1, shoe]
                falls = int32(falls + (following < this))
                crossings = int32(crossings + ((following ^ this) < 0))
            turns[0] += falls
            turns[1] += crossings


@compiled
def _between_shoes(shoes: Shoes, apart: int, step: int, sums: Counts) -> None:
    for pair in range((len(shoes) - apart + step - 1) // step):
        first, second = shoes[pair * step], shoes[pair * step + apart]
        for position in range(len(sums)):
            sums[position] += int16(_score(first[position]) * _score(second[position]))
