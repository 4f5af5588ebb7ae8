"""`puntobanco roads`."""

import json
import sys
from typing import Annotated

import typer
from rich.segment import Segments

from puntobanco.cli.common import JsonOption, TableOption, TablesOption, chosen_table, console
from puntobanco.cli.road_drawing import draw
from puntobanco.formats.builtin import DEFAULT_TABLE_ID
from puntobanco.formats.reading.text import decode
from puntobanco.formats.roads_json import roads_to_json
from puntobanco.game.errors import InputError
from puntobanco.game.results import parse_results
from puntobanco.game.roads import draw_roads

MAX_INPUT_BYTES = 2_000_000


def roads(
    results: Annotated[
        list[str],
        typer.Argument(
            metavar="RESULTS", help='As in BBPT or "banker, player"; - reads standard input.'
        ),
    ],
    table: TableOption = DEFAULT_TABLE_ID,
    tables: TablesOption = None,
    as_json: JsonOption = False,
) -> None:
    """Draw the five roads of a list of results."""
    names = chosen_table(table, tables).names
    text = _standard_input() if results == ["-"] else " ".join(results)
    drawn = draw_roads(parse_results(text, names))
    if as_json:
        print(json.dumps(roads_to_json(drawn)))  # indenting takes a line for every number
        return
    out = console()
    out.print(Segments(draw(drawn, names, out.width)))


def _standard_input() -> str:
    data = sys.stdin.buffer.read(MAX_INPUT_BYTES + 1)
    if len(data) > MAX_INPUT_BYTES:
        raise InputError("too_many_results", f"The input is over {MAX_INPUT_BYTES:,} bytes.")
    try:
        return decode(data)
    except UnicodeDecodeError:
        raise InputError("bad_encoding", "The input is not text: save it as UTF-8.") from None
