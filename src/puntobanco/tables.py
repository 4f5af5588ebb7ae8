"""Loading an operator's tables: read from TOML, and then checked against their odds."""

from os import PathLike
from pathlib import Path

from puntobanco.analysis.odds import exact_odds
from puntobanco.formats.builtin import builtin_tables
from puntobanco.formats.table_file.section import one_of
from puntobanco.formats.table_file.syntax import read_text
from puntobanco.formats.table_file.tables import Definition, read_tables
from puntobanco.game.ratios import format_percent
from puntobanco.game.rules import TableRules

MAX_FILE_BYTES = 256 * 1024


def load_tables(path: str | PathLike[str] | None = None) -> dict[str, TableRules]:
    """The built-in tables and then the file's, by id."""
    added = [] if path is None else read_table_file(Path(path))
    return builtin_tables() | {rules.id: rules for rules in added}


def read_table_file(path: Path) -> list[TableRules]:
    toml = read_text(path, MAX_FILE_BYTES, f"A table file is at most {MAX_FILE_BYTES:,} bytes.")
    definitions = read_tables(toml, str(path), builtin_tables())
    for definition in definitions:
        _check_odds(definition)
    return [definition.rules for definition in definitions]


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
