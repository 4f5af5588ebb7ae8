"""How many sequences give each combination of pay lines across a table's spots."""

from collections.abc import Sequence

import numpy as np

from puntobanco.analysis.counting import EndingCounter
from puntobanco.analysis.paying import LOSES, paying_lines
from puntobanco.game.rules import TableRules


class JointCounter:
    def __init__(self, rules: TableRules) -> None:
        paid = np.stack([paying_lines(spot) for spot in rules.spots], axis=-1)
        kinds, kind_of_ending = np.unique(paid, axis=0, return_inverse=True)
        self._counter = EndingCounter(rules.drawing, kind_of_ending.ravel())
        cells = kinds.reshape(-1, len(rules.spots))
        combinations, combination_of_cell = np.unique(cells, axis=0, return_inverse=True)
        self._combination_of_cell = combination_of_cell.ravel()
        self._combinations = len(combinations)
        self.paying: dict[str, list[int]] = {
            spot.id: (combinations[:, place] - LOSES).tolist()
            for place, spot in enumerate(rules.spots)
        }
        """By spot and combination: 0 for a loss, or which of its lines pays, from 1."""

    def count(self, held: Sequence[int]) -> list[int]:
        """By combination, given how many of each card of `DECK` the shoe holds."""
        counts = np.zeros(self._combinations, dtype=np.int64)
        np.add.at(counts, self._combination_of_cell, self._counter.count(held).ravel())
        return [*counts.tolist()]
