"""How many sequences give each result, and each payout on each spot."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from puntobanco.analysis.counting import EndingCounter
from puntobanco.game.ending import WINNERS, Winner
from puntobanco.game.rules import TableRules


class Tallies(NamedTuple):
    outcomes: dict[Winner, int]
    spots: dict[str, list[tuple[Fraction, int]]]
    """For each of a spot's pay lines, its net odds and the sequences that it pays."""


def tally(rules: TableRules, held: Sequence[int]) -> Tallies:
    return _tally_for(rules).of(held)


class _Tally:
    def __init__(self, rules: TableRules) -> None:
        lines = [line for spot in rules.spots for line in spot.lines]
        facts = {"winner"} | {fact for line in lines for fact, _ in line.condition}
        self._counter = EndingCounter(rules.drawing, facts)
        self._odds = {spot.id: [line.net_odds for line in spot.lines] for spot in rules.spots}

        endings = self._counter.endings
        rows = [[ending.winner == winner for ending in endings] for winner in WINNERS]
        for spot in rules.spots:
            paid = [line and spot.lines.index(line) for line in map(spot.line_for, endings)]
            rows += [[number == each for each in paid] for number in range(len(spot.lines))]
        self._rows = np.array(rows, dtype=np.int64)

    def of(self, held: Sequence[int]) -> Tallies:
        counts = iter((self._rows @ self._counter.count(held)).tolist())
        return Tallies(
            {winner: next(counts) for winner in WINNERS},
            {spot: [(odds, next(counts)) for odds in lines] for spot, lines in self._odds.items()},
        )


_tally_for = lru_cache(maxsize=64)(_Tally)
