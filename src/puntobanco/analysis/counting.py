"""Counting how many ordered six-card sequences lead to each ending of a coup.

The drawing rule looks only at values, and the number of ways to draw some values does not depend
on their order. So the rule is walked once to list every way a coup can go (its *paths*), and for
any shoe the count is then a sum over those paths of a weight for each multiset of values.

Pairs depend on rank and suit. Given the values, which cards fill them is independent of the rest
of the coup, so each path also records whether a hand opened with two equal values, and its count
is split afterwards among the pairings that those values allow.

Eight decks give under 2**53 sequences, so 64-bit integers hold every number exactly.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement, product

import numpy as np
from numpy.typing import NDArray

from puntobanco.game.cards import DECK, RANKS, SUITS, Card
from puntobanco.game.coup import MAX_COUP_CARDS
from puntobanco.game.drawing import TOTALS, DrawingRule
from puntobanco.game.ending import PAIRINGS, Ending
from puntobanco.game.errors import InputError
from puntobanco.game.rules import MAX_DECKS

Integers = NDArray[np.int64]

_UNEQUAL = 10
"""In place of a doubled value: the hand opened with two different values."""
_UNDEALT = 10
"""In place of a third card's value: the hand stood."""
_BASE = MAX_COUP_CARDS + 1
_CODES = np.array([*(_BASE**value for value in TOTALS), 0])
"""A multiset of values is the sum of its codes: one digit for each value."""
_RANK_VALUES = np.array([Card(rank, SUITS[0]).value for rank in RANKS])


@dataclass(frozen=True)
class _Paths:
    """Every path, sorted into cells that share an ending and both hands' doubled values."""

    multisets: Integers  # for each multiset, how many of each value, then of undealt cards
    multiset_of_path: Integers
    first_path_of_cell: Integers
    doubles_of_cell: Integers
    first_cell_of_ending: Integers
    endings: tuple[Ending, ...]


def count_endings(drawing: DrawingRule, shoe: Mapping[Card, int]) -> dict[Ending, int]:
    """For each ending, the ordered six-card sequences from these cards that lead to it."""
    if any(count not in range(MAX_DECKS + 1) for count in shoe.values()):
        raise InputError("bad_shoe", f"A shoe holds 0 to {MAX_DECKS} of each card.")
    paths = _walk(drawing)
    held = np.array([shoe.get(card, 0) for card in DECK]).reshape(len(SUITS), len(RANKS))
    weights = _ways_to_draw(paths.multisets, held)
    cells = np.add.reduceat(weights[paths.multiset_of_path], paths.first_path_of_cell)

    pairings = _ways_to_pair(held)[paths.doubles_of_cell]
    cells //= np.maximum(pairings.sum(axis=1), 1)
    # Two different values were listed once, and can come in either order.
    for doubled in np.divmod(paths.doubles_of_cell, _UNEQUAL + 1):
        cells *= np.where(doubled == _UNEQUAL, 2, 1)
    counts = np.add.reduceat(cells[:, None] * pairings, paths.first_cell_of_ending)
    counted = zip(paths.endings, counts.ravel().tolist(), strict=True)
    return {ending: count for ending, count in counted if count}


@lru_cache(maxsize=32)
def _walk(drawing: DrawingRule) -> _Paths:
    openings = np.array(list(combinations_with_replacement(TOTALS, 2)))
    totals = openings.sum(axis=1) % 10
    codes = _CODES[openings].sum(axis=1)
    doubled = np.where(openings[:, 0] == openings[:, 1], openings[:, 0], _UNEQUAL)

    possible = _third_cards(drawing)[totals[:, None], totals[None, :]]
    player, banker, player_third, banker_third = np.nonzero(possible)
    shape = (10, 10, 2, 2)
    ending = np.ravel_multi_index(
        (
            (totals[player] + player_third) % 10,  # _UNDEALT is 10, and so adds nothing
            (totals[banker] + banker_third) % 10,
            player_third != _UNDEALT,
            banker_third != _UNDEALT,
        ),
        shape,
    )
    doubles = doubled[player] * (_UNEQUAL + 1) + doubled[banker]
    cell = ending * (_UNEQUAL + 1) ** 2 + doubles
    order = np.argsort(cell)
    cells, first_path = np.unique(cell[order], return_index=True)
    ending_of_cell, doubles_of_cell = np.divmod(cells, (_UNEQUAL + 1) ** 2)
    endings, first_cell = np.unique(ending_of_cell, return_index=True)

    code = codes[player] + codes[banker] + _CODES[player_third] + _CODES[banker_third]
    distinct, multiset_of_path = np.unique(code[order], return_inverse=True)
    digits = distinct[:, None] // _CODES[:-1] % _BASE
    return _Paths(
        np.column_stack([digits, MAX_COUP_CARDS - digits.sum(axis=1)]),
        multiset_of_path,
        first_path,
        doubles_of_cell,
        first_cell,
        tuple(
            Ending(player_total, banker_total, 2 + player_drew, 2 + banker_drew, *pairs)
            for player_total, banker_total, player_drew, banker_drew in np.column_stack(
                np.unravel_index(endings, shape)
            ).tolist()
            for pairs in product(PAIRINGS, PAIRINGS)
        ),
    )


def _third_cards(drawing: DrawingRule) -> NDArray[np.bool_]:
    """Which third cards can follow: by both two-card totals, then by both third values."""
    possible = np.zeros((10, 10, _UNDEALT + 1, _UNDEALT + 1), dtype=bool)
    for player, banker in product(TOTALS, TOTALS):
        if drawing.is_natural(player) or drawing.is_natural(banker):
            possible[player, banker, _UNDEALT, _UNDEALT] = True
            continue
        for third in TOTALS if drawing.player_draws(player) else [None]:
            draws = drawing.banker_draws(banker, player, third)
            row = possible[player, banker, _UNDEALT if third is None else third]
            row[slice(_UNDEALT) if draws else _UNDEALT] = True
    return possible


def _by_value(by_rank: Integers) -> Integers:
    sums = np.zeros(10, dtype=np.int64)
    np.add.at(sums, _RANK_VALUES, by_rank)
    return sums


def _ways_to_draw(multisets: Integers, held: Integers) -> Integers:
    """For each multiset, the ways to draw it in one given order and then fill up to six cards."""
    taken = np.arange(MAX_COUP_CARDS)
    left = np.vstack(
        [_by_value(held.sum(axis=0))[:, None] - taken, held.sum() - MAX_COUP_CARDS + 1 + taken]
    )
    ways = np.column_stack([np.ones(len(left), dtype=np.int64), left.cumprod(axis=1)])
    weights: Integers = ways[np.arange(len(left)), multisets].prod(axis=1)
    return weights


def _ways_to_pair(held: Integers) -> Integers:
    """By both hands' doubled values, the ways to fill them that give each two pairings."""
    ranks = held.sum(axis=0)
    values = _by_value(ranks)
    # Ordered draws of two cards that share at least a value, a rank, or a rank and suit.
    sharing = np.stack(
        [_two(values), _by_value(_two(ranks)), _by_value(_two(held).sum(axis=0))], axis=1
    )
    sharing = np.vstack([sharing, [1, 0, 0]])  # _UNEQUAL: no pair, and nothing to choose
    both = sharing[:, None, :, None] * sharing[None, :, None, :]

    # When both hands double one value, the first leaves fewer cards for the second.
    sizes = [np.broadcast_to(size, held.shape) for size in (values[_RANK_VALUES], ranks, held)]
    for coarse, fine in combinations_with_replacement(range(len(PAIRINGS)), 2):
        # Each card stands for the draws of the finer kind that start with it.
        lost = held * (sizes[fine] - 1) * (_two(sizes[coarse]) - _two(sizes[coarse] - 2))
        ways = sharing[:-1, fine] * sharing[:-1, coarse] - _by_value(lost.sum(axis=0))
        both[TOTALS, TOTALS, coarse, fine] = both[TOTALS, TOTALS, fine, coarse] = ways

    # From "share at least" to "share exactly".
    both[:, :, :-1, :] -= both[:, :, 1:, :].copy()
    both[:, :, :, :-1] -= both[:, :, :, 1:].copy()
    exact: Integers = both.reshape(-1, len(PAIRINGS) ** 2)
    return exact


def _two(size: Integers) -> Integers:
    return size * (size - 1)
