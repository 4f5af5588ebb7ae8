"""Dealing by look-up. The tables are filled by the real dealer, so there is no second rule.

A coup comes out as one number, its *code*: the index of its ending in `paying`'s arrays, flattened.
"""

from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numba import uint64
from numpy.typing import NDArray

from puntobanco.analysis.compiled import compiled, inlined
from puntobanco.analysis.paths import ENDINGS
from puntobanco.analysis.paying import PAIRS
from puntobanco.analysis.simulation.draws import Bytes
from puntobanco.game.cards import DECK
from puntobanco.game.coup import Hand, play_coup
from puntobanco.game.drawing import TOTALS
from puntobanco.game.ending import PAIRINGS, Ending
from puntobanco.game.rules import TableRules
from puntobanco.game.shoe import burn_count

Codes = NDArray[np.uint16]

CODES = len(ENDINGS) * len(PAIRS)
CARDS_OF_CODE = np.repeat([ending.cards for ending in ENDINGS], len(PAIRS)).astype(np.uint8)
FIRST_PLACE = np.array([1 + burn_count(card) for card in DECK], dtype=np.uint8)
"""By a shoe's first card, where its first coup starts."""

SIDE_BY_SIDE = 8
"""Shoes dealt in step. Where a coup starts depends on the last, and this hides the wait."""

_LENGTH_SHIFT = 12
_PAIR_SHIFT = 16


class Lookups(NamedTuple):
    player: NDArray[np.uint32]
    banker: NDArray[np.uint32]
    """By a hand's two cards: its part of an index into `endings`, and above that of the code."""
    fifth: Bytes
    sixth: Bytes
    endings: Codes
    """By both totals and the next two values: the code without pairs, and above it the cards."""


def ending_of(code: int) -> Ending:
    ending, pairs = divmod(code, len(PAIRS))
    return Ending(*ENDINGS[ending][:4], *PAIRS[pairs])


def most_coups(decks: int) -> int:
    return len(DECK) * decks // 4


@lru_cache(maxsize=16)
def lookups(rules: TableRules) -> Lookups:
    hands = [Hand(cards) for cards in product(DECK, DECK)]
    totals = np.array([hand.total for hand in hands], dtype=np.uint32)
    pairings = np.array([PAIRINGS.index(hand.pairing) for hand in hands], dtype=np.uint32)
    values = np.array([card.value for card in DECK], dtype=np.uint8)
    return Lookups(
        player=totals * 1000 + (pairings * len(PAIRINGS) << _PAIR_SHIFT),
        banker=totals * 100 + (pairings << _PAIR_SHIFT),
        fifth=values * 10,
        sixth=values,
        endings=np.array(_deal_every_value(rules), dtype=np.uint16),
    )


def _deal_every_value(rules: TableRules) -> list[int]:
    worth = {card.value: card for card in DECK}
    numbers = {ending[:4]: number for number, ending in enumerate(ENDINGS)}
    dealt: dict[tuple[int, ...], Ending] = {}
    found = []
    for values in product(TOTALS, repeat=4):
        # A coup that leaves the fifth or sixth card unused ends the same whatever it is.
        ending = dealt.get(values[:2]) or dealt.get(values[:3])
        if ending is None:
            cards = [worth[value] for value in (*values[:2], 0, 0, *values[2:])]
            ending = play_coup(rules, cards).ending
            dealt[values[: ending.cards - 2]] = ending
        found.append(numbers[ending[:4]] * len(PAIRS) + (ending.cards << _LENGTH_SHIFT))
    return found


@inlined
def _coup(tables: Lookups, cards: Bytes, at: Any) -> Any:
    """The code of the coup that starts at this index, and how many cards it takes."""
    deck = uint64(52)
    hands = uint64(
        tables.player[uint64(cards[at]) * deck + cards[at + uint64(2)]]
        + tables.banker[uint64(cards[at + uint64(1)]) * deck + cards[at + uint64(3)]]
    )
    thirds = uint64(tables.fifth[cards[at + uint64(4)]] + tables.sixth[cards[at + uint64(5)]])
    found = uint64(tables.endings[(hands & uint64((1 << _PAIR_SHIFT) - 1)) + thirds])
    code = (found & uint64((1 << _LENGTH_SHIFT) - 1)) + (hands >> uint64(_PAIR_SHIFT))
    return code, found >> uint64(_LENGTH_SHIFT)


@compiled
def deal_openings(tables: Lookups, openings: Bytes, codes: Codes) -> None:
    """One coup from each row of six cards."""
    cards = openings.ravel()
    for row in range(len(openings)):
        codes[row], _ = _coup(tables, cards, uint64(row * 6))


@compiled
def deal_shoes(tables: Lookups, shoes: Bytes, cut: int, codes: Codes, coups: Bytes) -> None:
    """Deal through each row of `shoes`, into the first `coups[row]` codes of that row."""
    count, size = shoes.shape
    cards = shoes.ravel()
    places = np.empty(SIDE_BY_SIDE, dtype=np.uint64)
    for first in range(0, count, SIDE_BY_SIDE):
        lanes = min(SIDE_BY_SIDE, count - first)
        for lane in range(lanes):
            places[lane] = (first + lane) * size + FIRST_PLACE[shoes[first + lane, 0]]

        # Deal in step for as long as no shoe can reach its cut card, and then look again.
        dealt = 0
        while True:
            nearest = size
            for lane in range(lanes):
                nearest = min(nearest, (first + lane + 1) * size - cut - np.int64(places[lane]))
            safe = (nearest + 5) // 6
            if safe <= 0:
                break
            for coup in range(dealt, dealt + safe):
                for lane in range(lanes):
                    code, taken = _coup(tables, cards, places[uint64(lane)])
                    codes[uint64(first + lane), uint64(coup)] = code
                    places[uint64(lane)] += taken
            dealt += safe

        for lane in range(lanes):
            row, place, coup = first + lane, places[lane], dealt
            last = False
            while not last:
                last = place >= uint64((row + 1) * size - cut)
                codes[row, coup], taken = _coup(tables, cards, place)
                place += taken
                coup += 1
            coups[row] = coup
