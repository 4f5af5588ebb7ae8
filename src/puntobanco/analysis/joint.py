"""How many sequences give each combination of pay lines across a table's spots."""

from collections import Counter

import numpy as np

from puntobanco.analysis.counting import EndingCounter
from puntobanco.analysis.paying import paying_lines
from puntobanco.game.cards import DECK
from puntobanco.game.rules import TableRules
from puntobanco.game.spots import PayLine


def joint_counts(rules: TableRules) -> Counter[tuple[PayLine | None, ...]]:
    """From a full shoe, by the line that pays on each spot in order. None is a loss."""
    paid = np.stack([paying_lines(spot) for spot in rules.spots], axis=-1)
    kinds, kind_of_ending = np.unique(paid, axis=0, return_inverse=True)
    counts = EndingCounter(rules.drawing, kind_of_ending.ravel()).count([rules.decks] * len(DECK))
    lines = [dict(enumerate(spot.lines)) for spot in rules.spots]
    joint: Counter[tuple[PayLine | None, ...]] = Counter()
    for places, count in zip(kinds.reshape(counts.size, -1).tolist(), counts.flat, strict=True):
        joint[tuple(map(dict.get, lines, places))] += int(count)
    return +joint
