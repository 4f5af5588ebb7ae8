"""Lists and sets of numbers, as people say them."""

from collections.abc import Iterable
from itertools import groupby

_SHORTEST_RANGE = 3


def join_words(words: Iterable[str], conjunction: str = "and") -> str:
    """
    >>> join_words(["one", "two", "three"], "or")
    'one, two or three'
    """
    *rest, last = words
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last


def counted(count: int, noun: str) -> str:
    """
    >>> counted(1, "deck"), counted(1200, "coup")
    ('1 deck', '1,200 coups')
    """
    return f"{count:,} {noun}{'s' * (count != 1)}"


def any_of(numbers: Iterable[int]) -> str:
    """
    >>> any_of({6, 7}), any_of({0, 4, 5, 6, 7})
    ('6 or 7', '0 or 4 to 7')
    """
    words = []
    for _, pairs in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in pairs]
        words += [f"{run[0]} to {run[-1]}"] if len(run) >= _SHORTEST_RANGE else run
    return join_words(words, "or")
