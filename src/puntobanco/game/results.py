"""Results of coups as the roads record them, and as people type them."""

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple, Self

from puntobanco.game.coup import Coup
from puntobanco.game.ending import WINNERS, Winner
from puntobanco.game.errors import InputError, quote
from puntobanco.game.rules import Names
from puntobanco.words import game_errors as say
from puntobanco.words.figures import Listed

MAX_RESULTS = 100_000
MAX_RESULTS_CHARACTERS = 2_000_000

_ENGLISH = Names()
_USUAL_WORDS: Mapping[Winner, tuple[str, ...]] = {
    "banker": ("b", "banker", "bank", "banco", "庄", "莊"),
    "player": ("p", "player", "punto", "闲", "閒"),
    "tie": ("t", "tie", "egalite", "和"),
}
# White space, punctuation that lists are written with, and marks that editors leave unseen.
_SEPARATORS = re.compile(r"""[\s,;.|/>\-–—→、。"'“”\u2018’\[\]\ufeff\u200b]+""")


class Result(NamedTuple):
    winner: Winner
    player_pair: bool = False
    banker_pair: bool = False
    coup_id: int | None = None
    """Any number of the caller's, which the coup's bead carries."""

    @classmethod
    def of(cls, coup: Coup, coup_id: int | None = None) -> Self:
        pairs = coup.player.pairing != "none", coup.banker.pairing != "none"
        return cls(coup.winner, *pairs, coup_id)


def initials(names: Names) -> dict[Winner, str]:
    """What a bead says: the names' first letters, or two where those collide, or else B, P, T.

    >>> initials(Names("Punto", "Banco", "Égalité"))
    {'banker': 'B', 'player': 'P', 'tie': 'É'}
    """
    for length in (1, 2):
        short = {each: names.of(each).strip()[:length].capitalize() for each in WINNERS}
        if len({_fold(letters) for letters in short.values()} - {""}) == len(WINNERS):
            return short
    return initials(_ENGLISH)


def parse_results(text: str, names: Names = _ENGLISH) -> tuple[Result, ...]:
    """Read initials or whole words, in any case, run together or apart.

    >>> [result.winner for result in parse_results("bP, Tie banco")]
    ['banker', 'player', 'tie', 'banker']
    """
    if len(text) > MAX_RESULTS_CHARACTERS:
        raise _too_many()
    meanings = _vocabulary(names)
    longest_first = sorted(meanings, key=len, reverse=True)
    known = re.compile("|".join(map(re.escape, longest_first)) + r"|(?P<unknown>\S)")
    folded = _fold(text)
    results: list[Result] = []
    for found in known.finditer(folded):
        if found["unknown"]:
            raise _unknown(folded, found.start(), names)
        if len(results) == MAX_RESULTS:
            raise _too_many()
        results.append(meanings[found[0]])
    return tuple(results)


def _vocabulary(names: Names) -> dict[str, Result]:
    """Where a table's own name or initial clashes with a usual one, the table's counts."""
    words = {word: winner for winner, usual in _USUAL_WORDS.items() for word in usual}
    words |= {_fold(letters): winner for winner, letters in initials(names).items()}
    words |= {_fold(names.of(winner)): winner for winner in WINNERS}
    return {word: Result(winner) for word, winner in words.items() if word}


def _fold(text: str) -> str:
    """Lower case without accents, with one space for each run of separators."""
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    return _SEPARATORS.sub(" ", re.sub("[\u0300-\u036f]", "", decomposed)).strip()


def _unknown(folded: str, at: int, names: Names) -> InputError:
    start = folded.rfind(" ", 0, at) + 1
    word = folded[start:].partition(" ")[0]
    spellings = (Listed((short, names.of(each)), "or") for each, short in initials(names).items())
    phrase = say.UNREADABLE_LETTER if len(word) > 1 else say.UNREADABLE_WORD
    reason = phrase(
        letter=quote(folded[at]),
        word=quote(word),
        number=str(folded.count(" ", 0, start) + 1),
        choices=Listed(tuple(spellings), "unit"),
    )
    return InputError("bad_result", reason)


def _too_many() -> InputError:
    reason = say.TOO_MANY_RESULTS(results=MAX_RESULTS, characters=MAX_RESULTS_CHARACTERS)
    return InputError("too_many_results", reason)
