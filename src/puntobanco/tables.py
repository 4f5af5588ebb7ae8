"""Loading an operator's tables: read from TOML, and then checked against their odds."""

import io
from os import PathLike
from pathlib import Path

from puntobanco.analysis.odds import exact_odds
from puntobanco.formats.builtin import builtin_tables
from puntobanco.formats.reading.text import read_lines
from puntobanco.formats.table_file.section import TableFileError, one_of
from puntobanco.formats.table_file.tables import Definition, read_tables
from puntobanco.game.errors import InputError
from puntobanco.game.ratios import format_percent
from puntobanco.game.rules import TableRules

MAX_FILE_BYTES = 256 * 1024


def load_tables(path: str | PathLike[str] | None = None) -> dict[str, TableRules]:
    """The built-in tables and then the file's, by id."""
    added = [] if path is None else read_table_file(Path(path))
    return builtin_tables() | {rules.id: rules for rules in added}


def read_table_file(path: Path) -> list[TableRules]:
    definitions = read_tables(_read(path), str(path), builtin_tables())
    for definition in definitions:
        _check_odds(definition)
    return [definition.rules for definition in definitions]


def _read(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise TableFileError(f"{path}: It can't be read. {error.strerror}.") from None
    if len(data) > MAX_FILE_BYTES:
        raise TableFileError(f"{path}: A table file is at most {MAX_FILE_BYTES:,} bytes.")
    try:
        return "".join(read_lines(io.BytesIO(data), "TOML, saved as plain text"))
    except InputError as error:
        raise TableFileError(f"{path}: {error}") from None


def _check_odds(definition: Definition) -> None:
    """Such spots are nearly always slips. `meant` is not inherited, as the odds may differ."""
    spots = definition.section.section("spots", None)
    for spot_id, odds in exact_odds(definition.rules).spots.items():
        spot = spots.section(spot_id, None)
        meant = spot.get("meant", one_of("favours_bettor", "never_wins"), None)
        if odds.house_edge < 0 and meant != "favours_bettor":
            spot.refuse(
                "",
                f"It favours the bettor by {format_percent(-odds.house_edge)}. Pay less, or add "
                'meant = "favours_bettor".',
            )
        if not odds.wins and meant != "never_wins":
            spot.refuse("", 'It can never win. Change `when`, or add meant = "never_wins".')
