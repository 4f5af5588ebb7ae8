"""From an operator's TOML file to its values, forgiving what editors and pasting put in."""

import io
import re
import tomllib
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple

from puntobanco.formats.reading.text import read_lines
from puntobanco.formats.table_file.section import TableFileError
from puntobanco.game.errors import InputError, quote

MAX_NESTING = 12
MAX_WORD_LENGTH = 100

# An unclosed string matches too, so that nothing is scanned twice.
_STRING_OR_COMMENT = "|".join(
    (
        r'"""(?:\\[\s\S]|[^\\])*?(?:"{3,5}|\\?\Z)',
        r"'''[\s\S]*?(?:'{3,5}|\Z)",
        r'"(?:\\.|[^"\\\n])*"?',
        r"'[^'\n]*'?",
        r"#.*",
    )
)
_SLIP = re.compile(
    rf"{_STRING_OR_COMMENT}"
    r'|[“”„](?P<double>[^“”"\n]*)[“”"]?'
    r"|[\u2018\u2019](?P<single>(?:[^\u2019'\n]|\u2019(?=\w))*)[\u2019']?"
    r"|(?P<space>[^\S \t\n]|[\u200b\u2060\ufeff])"
    r"|(?P<fence>(?m:^```(?:toml)?$))"
    r"|(?P<boolean>\b(?:True|TRUE|False|FALSE)\b)"
)
_TOO_LONG = re.compile(rf"\w{{{MAX_WORD_LENGTH + 1}}}|[0-9][eE][+-]?[0-9_]{{10}}")
_TOO_MANY_DOTS = re.compile(rf"(?:\.[^.=,]*+){{{MAX_NESTING}}}")
_LINE_OF_ERROR = re.compile(r"(.*) \(at (?:line (\d+), column \d+|end of document)\)", re.DOTALL)
_REPEATS = ("Cannot declare", "Cannot overwrite", "Cannot mutate", "Cannot redefine", "Duplicate")


class Hints(NamedTuple):
    """What to tell someone whose file is not TOML."""

    on_repeat: str
    on_syntax: str


_TABLE_HINTS = Hints(
    "It repeats a key or an id. Give each once, and start every table with [[table]].",
    'Write key = value, with text and payouts in quotes, as in pays = "9:1".',
)


def read_text(path: Path, max_bytes: int, too_large: str) -> str:
    """Bytes that are not UTF-8 come as lone surrogates."""
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        raise TableFileError(f"{path}: It can't be read. {error.strerror}.") from None
    if len(data) > max_bytes:
        raise TableFileError(f"{path}: {too_large}")
    try:
        return "".join(read_lines(io.BytesIO(data), "TOML, saved as plain text"))
    except InputError as error:
        raise TableFileError(f"{path}: {error}") from None


def parse(toml: str, source: str, hints: Hints = _TABLE_HINTS) -> dict[str, Any]:
    """Decimals stay exact. Valid TOML means what it always does."""
    toml = _SLIP.sub(_mended, toml)
    _check_bounds(toml, source)
    try:
        return tomllib.loads(toml, parse_float=Decimal)
    except tomllib.TOMLDecodeError as error:
        raise _explained(error, toml.rstrip().split("\n"), source, hints) from None


def _mended(found: re.Match[str]) -> str:
    match found.lastgroup:
        case "double" | "single":
            return f'"{found[found.lastgroup]}"'
        case "space" | "fence":
            return " "
        case "boolean":
            return found[0].lower()
    return found[0]


def _check_bounds(toml: str, source: str) -> None:
    """Before parsing, whose cost grows with the square of a key's depth or a number's length."""
    bare = re.sub(_STRING_OR_COMMENT, lambda found: "\n" * found[0].count("\n"), toml)
    depth = 0
    for number, line in enumerate(bare.split("\n"), 1):
        deepest = depth
        for bracket in re.findall(r"[\[\]{}]", line):
            depth += 1 if bracket in "[{" else -1
            deepest = max(deepest, depth)
        if deepest > MAX_NESTING or _TOO_MANY_DOTS.search(line):
            fix = f"It nests over {MAX_NESTING} deep. Close each bracket, and shorten dotted keys."
            raise TableFileError(f"{source}, line {number}: {fix}")
        if _TOO_LONG.search(line):
            raise TableFileError(f"{source}, line {number}: A key or number is far too long.")


def _explained(
    error: tomllib.TOMLDecodeError, lines: list[str], source: str, hints: Hints
) -> TableFileError:
    parts = _LINE_OF_ERROR.fullmatch(str(error))
    reason, line = parts.groups() if parts else (str(error), None)
    number = min(int(line or len(lines)), len(lines))
    if reason.startswith(_REPEATS):
        fix = hints.on_repeat
    else:
        fix = f"This is not valid TOML ({reason[:MAX_WORD_LENGTH]}). {hints.on_syntax}"
    return TableFileError(f"{source}, line {number}, {quote(lines[number - 1].strip())}: {fix}")
