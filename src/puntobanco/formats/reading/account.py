"""The export inside a download of all of a player's data."""

import json
import re
from collections.abc import Iterator

from puntobanco.formats.reading.fields import parse_object
from puntobanco.formats.reading.text import MAX_LINE_CHARACTERS, bad_line, cut_short
from puntobanco.game.errors import InputError

_FORMAT = re.compile(r'"format":\s*"puntobanco-account"')
_HISTORY = re.compile(r'\s*"history":\s*\[\s*')


def may_be_account(first: str) -> bool:
    """From its first line, which in an export is a whole header."""
    return first.strip() == "{" or bool(_FORMAT.search(first))


def history(lines: Iterator[str]) -> Iterator[str]:
    """As JSON Lines, without reading it whole. Blank lines keep each record at its line."""
    numbered, is_account = enumerate(lines, 1), False
    for _, line in numbered:
        is_account = is_account or bool(_FORMAT.search(line))
        if _FORMAT.search(line) and '"history":' in line:
            yield from _from_one_line(line)
            return
        yield "\n"
        if _HISTORY.fullmatch(line):
            yield from _records(numbered)
            return
    if is_account:
        raise cut_short("it has no history.")
    reason = "This is not an account's data, nor an export, which has a whole record on each line."
    raise InputError("bad_file", reason)


def _records(numbered: Iterator[tuple[int, str]]) -> Iterator[str]:
    """The house writes a record to a line. An editor may have spread each over many."""
    for number, line in numbered:
        if line.lstrip().startswith("]"):
            return
        parts, length = [line.strip()], 0
        if parts == ["{"]:
            closing = line[: line.index("{")] + "}"
            for _, part in numbered:
                parts.append(part.strip())
                if (length := length + len(parts[-1])) > MAX_LINE_CHARACTERS:
                    raise bad_line(number, "This record is too long, or is never closed.")
                if part.startswith(closing):
                    break
        yield "".join(parts).removesuffix(",") + "\n" * line.endswith("\n")
        yield from "\n" * (len(parts) - 1)


def _from_one_line(line: str) -> Iterator[str]:
    records = parse_object(line).get("history")
    if not isinstance(records, list):
        raise InputError("bad_file", "The account's history is not a list.")
    return (json.dumps(record) + "\n" for record in records)
