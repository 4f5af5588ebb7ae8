"""From a table file's text to its values, forgiving what editors and pasting put in."""

import re
import tomllib
from decimal import Decimal
from typing import Any

from puntobanco.formats.table_file.section import TableFileError
from puntobanco.game.errors import quote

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


def parse(toml: str, source: str) -> dict[str, Any]:
    """Decimals stay exact. Valid TOML means what it always does."""
    toml = _SLIP.sub(_mended, toml)
    _check_bounds(toml, source)
    try:
        return tomllib.loads(toml, parse_float=Decimal)
    except tomllib.TOMLDecodeError as error:
        raise _explained(error, toml.rstrip().split("\n"), source) from None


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


def _explained(error: tomllib.TOMLDecodeError, lines: list[str], source: str) -> TableFileError:
    parts = _LINE_OF_ERROR.fullmatch(str(error))
    reason, line = parts.groups() if parts else (str(error), None)
    number = min(int(line or len(lines)), len(lines))
    if reason.startswith(_REPEATS):
        fix = "It repeats a key or an id. Give each once, and start every table with [[table]]."
    else:
        fix = (
            f"This is not valid TOML ({reason[:MAX_WORD_LENGTH]}). Write key = value, with text "
            'and payouts in quotes, as in pays = "9:1".'
        )
    return TableFileError(f"{source}, line {number}, {quote(lines[number - 1].strip())}: {fix}")
