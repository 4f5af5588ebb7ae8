"""Big counts, as people type them."""

import re
from decimal import Decimal

from puntobanco.analysis.jobs import MAX_COUNT
from puntobanco.game.errors import InputError

_MAX_CHARACTERS = 40
# Commas only between thousands, as "1,5" may mean one and a half.
_NUMBER = re.compile(
    r"[+-]?(\d+(_\d+)*|[1-9]\d{0,2}(,\d{3})+)(\.\d+)?(e[+-]?\d{1,4})?",
    re.ASCII | re.IGNORECASE,
)
_AMBIGUOUS = re.compile(r"\+?[1-9]\d{0,2}\.\d{3}")


def parse_count(text: str, option_name: str) -> int:
    """A whole number from 1 to `MAX_COUNT`. `option_name` is for the message, as in `--shoes`.

    >>> [parse_count(text, "--shoes") for text in ("2.5e3", "2_500", "2,500")]
    [2500, 2500, 2500]
    """
    text = text.strip()
    if len(text) > _MAX_CHARACTERS:
        raise InputError("bad_count", f"{option_name} is too long to be a count.")
    if not _NUMBER.fullmatch(text) or _AMBIGUOUS.fullmatch(text):
        wanted = "a count, such as 1000000, 1,000,000 or 1e6"
    elif (count := Decimal(text.replace(",", ""))) != count.to_integral_value():
        wanted = "a whole number"
    elif count < 1:
        wanted = "at least 1"
    elif count > MAX_COUNT:
        wanted = f"at most {MAX_COUNT:,}"
    else:
        return int(count)
    raise InputError("bad_count", f"{option_name} must be {wanted}, not {text!r}.")
