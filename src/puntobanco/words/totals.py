"""A set of totals or card values, as people say it."""

from collections.abc import Iterable
from itertools import groupby

from puntobanco.words.figures import Listed
from puntobanco.words.messages import Phrase

_RANGE = Phrase("{least} to {most}")
_SHORTEST_RANGE = 3


def any_of(numbers: Iterable[int]) -> Listed:
    """
    >>> str(any_of({6, 7})), str(any_of({0, 4, 5, 6, 7}))
    ('6 or 7', '0 or 4 to 7')
    """
    items: list[object] = []
    for _, pairs in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0]):
        run = [number for _, number in pairs]
        items += [_RANGE(least=run[0], most=run[-1])] if len(run) >= _SHORTEST_RANGE else run
    return Listed(tuple(items), "or")
