"""Columns and fields that look like a commitment. Each is checked or refused, never skipped."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, Literal

from puntobanco.fair import seeds
from puntobanco.formats.reading.cells import Cells
from puntobanco.formats.spreadsheet_text import unprotect
from puntobanco.game.errors import InputError, quote

Look = Literal["commitment", "hash", "other", "unknown"]

_HASH = re.compile("hash|commit|sha256|digest")
_OF_A_SEED = re.compile("server|seed|commitment")
_ONLY_THAT = re.compile(
    "(server|seed|hash(ed)?|commit(ment|ted)?|sha256|digest|hex|of|the|active|current)+"
)
_NOT_THIS_SEEDS = re.compile("next|upcoming|prev|client|unhashed|^(new|old|last)|signature$")
_OF_ANOTHER_THING = re.compile("tx|transaction|block|rule|receipt|hmac|token|key$|id$")
_DIGEST = re.compile(r"[0-9a-fA-F]{16}|[0-9a-zA-Z+/_-]{43}")
_NOT_NAMED_BY_THE_FORMAT = ("bets", "rules")


@lru_cache(maxsize=1_024)
def look_of(name: str) -> Look:
    """What a name says of its value: the commitment, some hash, something else, or nothing.

    >>> [look_of(name) for name in ("Server seed (hashed)", "hash", "nextSeedHash", "proof")]
    ['commitment', 'hash', 'other', 'unknown']
    """
    letters = re.sub("[^a-z0-9]", "", name.lower())
    of_a_seed = _OF_A_SEED.search(letters)
    if _NOT_THIS_SEEDS.search(letters) or (not of_a_seed and _OF_ANOTHER_THING.search(letters)):
        return "other"
    if not _HASH.search(letters):
        return "unknown"
    return "commitment" if of_a_seed and _ONLY_THAT.fullmatch(letters) else "hash"


class HashColumns:
    """Those of a CSV's columns that its reader has no other use for."""

    def __init__(self, names: Iterable[str]) -> None:
        looks = {name: look_of(name) for name in names}
        self._sure = [name for name in looks if looks[name] == "commitment"]
        self._unsure = [name for name in looks if looks[name] in ("hash", "unknown")]
        self.checked = set(self._sure)

    def commitment(self, row: Mapping[str, str]) -> str:
        """The row's commitment cell, under whatever name. Empty if it has none."""
        found, source = row.get("commitment", ""), "commitment"
        for name in filter(row.get, self._sure):
            given = Cells({name: row[name]}).hex(name)
            if not found:
                found, source = given, name
            elif given != _digits(found):
                raise InputError(
                    "bad_field",
                    f"The columns {quote(source)} and {quote(name)} give different commitments. "
                    "Keep the one that you saw before playing, and drop the other.",
                )
        for name in filter(row.get, self._unsure):
            found = self._weigh(name, row, found)
        return found

    def _weigh(self, name: str, row: Mapping[str, str], found: str) -> str:
        """A hash that may be anything's can confirm a seed, but can't accuse anyone."""
        given, seed = _digits(row[name]), _digits(row.get("server_seed", ""))
        if look_of(name) == "hash":
            may_be_one = bool(_DIGEST.search(row[name]))
        else:
            may_be_one = not found and bool(seeds.HEX_256.fullmatch(given))
        # A secret seed leaves nothing to compare with, and a damaged one is refused by its cause.
        due = {seeds.commitment(seed)} if seeds.HEX_256.fullmatch(seed) else set()
        due |= {_digits(found)} - {""}
        if not (may_be_one and due) or given in (seed, _digits(row.get("client_seed", ""))):
            return found
        if given not in due:
            raise InputError(
                "bad_field",
                f"The column {quote(name)} looks like a commitment, but does not hold the server "
                "seed's hash. If it is the commitment, name it so. If not, drop it.",
            )
        self.checked.add(name)
        return found or given


def refuse_other_commitments(record: dict[str, Any]) -> None:
    """In JSON the commitment has one name, so a field that looks like it must repeat it."""
    waiting = [(record, record.get("commitment"))]
    while waiting:
        fields, commitment = waiting.pop()
        for name, value in fields.items():
            if isinstance(value, dict) and name not in _NOT_NAMED_BY_THE_FORMAT:
                waiting.append((value, value.get("commitment", commitment)))
            elif _may_be_one(name, value) and commitment not in (value, _digits(value)):
                raise InputError(
                    "bad_field",
                    f"The field {quote(name)} looks like a commitment, but is not the record's "
                    "own. An export has no such field.",
                )


def _may_be_one(name: str, value: object) -> bool:
    if not isinstance(value, str):
        return False
    look = look_of(name)
    return look == "commitment" or (look == "hash" and bool(_DIGEST.search(value)))


def _digits(text: str) -> str:
    return "".join(unprotect(text).split()).lower()
