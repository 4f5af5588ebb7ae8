"""The export inside a download of all of a player's data."""

import re
from collections.abc import Iterator

from puntobanco.formats.reading.text import bad_line, cut_short

_FORMAT = re.compile(r'\s*"format":\s*"puntobanco-account"')
_HISTORY = re.compile(r'\s*"history":\s*\[\s*')
_LAID_OUT_AGAIN = "This account file has been laid out again. Audit it as it was downloaded."


def is_account(start: str) -> bool:
    return bool(_FORMAT.match(start.strip().removeprefix("{")))


def history(lines: Iterator[str]) -> Iterator[str]:
    """As JSON Lines. The house writes a record to a line, so that it need not be read whole.

    The lines before it come blank, so that each record keeps its line's number.
    """
    start = 0
    for start, line in enumerate(lines, 1):
        yield "\n"
        if _HISTORY.fullmatch(line):
            break
        if '"history":' in line and '"record":' in line:
            raise bad_line(start, _LAID_OUT_AGAIN)
    else:
        raise cut_short("it has no history.")
    for number, line in enumerate(lines, start + 1):
        if line.strip() == "{":
            raise bad_line(number, _LAID_OUT_AGAIN)
        if line.lstrip().startswith("]"):
            return
        yield line.rstrip().removesuffix(",") + "\n" * line.endswith("\n")
