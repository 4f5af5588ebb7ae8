"""A card count's tags and trigger, as people type them."""

import re
import unicodedata
from fractions import Fraction

from puntobanco.game.cards import RANKS
from puntobanco.game.errors import InputError, quote

_NUMBER = re.compile(r"[+-]?(?:[0-9]{1,9}(?:\.[0-9]{1,9})?|\.[0-9]{1,9})")


def parse_tags(text: str) -> dict[str, Fraction]:
    """
    >>> parse_tags("a:−1, 10 : +0.5;")
    {'A': Fraction(-1, 1), 'T': Fraction(1, 2)}
    """
    tags = {}
    joined = re.sub(" ?[:=] ?", ":", " ".join(_plain(text).split()))
    for item in re.findall("[^,; ]+", joined) or [""]:
        name, _, number = item.partition(":")
        rank = "T" if name == "10" else name.upper()
        if not _NUMBER.fullmatch(number):
            raise InputError(
                "bad_tags", f'{quote(item)} is not a tag. Write rank:number, as in "4:-1,8:2".'
            )
        if rank not in set(RANKS):
            raise InputError(
                "bad_tags", f"{quote(name)} is not one of the ranks {' '.join(RANKS)}."
            )
        if rank in tags:
            raise InputError("bad_tags", f"The rank {rank} has two tags.")
        tags[rank] = Fraction(number)
    return tags


def parse_trigger(text: str) -> Fraction:
    if not _NUMBER.fullmatch(_plain(text)):
        raise InputError("bad_tags", f"The trigger is a number, as in 4 or 2.5, not {quote(text)}.")
    return Fraction(_plain(text))


def _plain(text: str) -> str:
    """Tags copied from a web page often have typeset minus signs."""
    return re.sub("[−–]", "-", unicodedata.normalize("NFKC", text)).strip()
