"""Lists and sets of numbers, as people say them."""

from collections.abc import Iterable


def join_words(words: Iterable[str], conjunction: str = "and") -> str:
    """
    >>> join_words(["one", "two", "three"], "or")
    'one, two or three'
    """
    *rest, last = words
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last
