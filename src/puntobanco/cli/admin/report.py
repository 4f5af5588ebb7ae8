"""`puntobanco admin report`."""

from contextlib import suppress
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated

import typer
from rich.table import Table

from puntobanco.cli.admin.opening import as_admin
from puntobanco.cli.common import (
    DatabaseOption,
    JsonOption,
    console,
    figures_table,
    print_json,
    printable,
)
from puntobanco.formats.times import parse_time
from puntobanco.game.errors import InputError, quote
from puntobanco.game.ratios import format_fraction, format_percent
from puntobanco.house.clock.durations import DAY_MS
from puntobanco.words.figures import format_cents

if TYPE_CHECKING:
    from puntobanco.house.admin.report import Line, TableReport

_END_OF_TIME_MS = 2**62
_WIDEST = 200
_HOW_TO_READ = (
    "Actual and Expected are returns as a share of stakes. Gap is their difference in standard\n"
    "errors (SE). Over hundreds of bets, chance alone passes 2 either way one time in 22, and 3\n"
    "one time in 370. At a shared table the SE allows for all the bets on a coup winning and\n"
    "losing together, and Expected comes from the cards seen before it."
)


def report(
    since: Annotated[
        str | None, typer.Option(metavar="DATE", help="From this day in UTC, or this time.")
    ] = None,
    until: Annotated[
        str | None, typer.Option(metavar="DATE", help="Through this day, or up to this time.")
    ] = None,
    database: DatabaseOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show turnover, and actual against expected return, for each table and spot."""
    from puntobanco.house.admin import report

    period_ms = range(
        0 if since is None else _moment(since, "--since", into_day_ms=0),
        _END_OF_TIME_MS if until is None else _moment(until, "--until", into_day_ms=DAY_MS),
    )
    if not period_ms:
        raise InputError("bad_period", "--since must come before --until.")
    tables = as_admin(database, lambda admin: report.report(admin.house, period_ms))
    if as_json:
        print_json({"tables": [_table_to_json(table) for table in tables]})
        return
    out = console()
    out.width = _WIDEST  # a figure is never cut to fit the terminal
    for table in tables:
        out.print(printable(f"{table.whole.name} ({table.whole.id})"))
        out.print(_figures(table))
    out.print(_HOW_TO_READ if tables else "No bets found.")


def _moment(text: str, option: str, into_day_ms: int) -> int:
    with suppress(InputError):
        return parse_time(f"{text.strip()}T00:00Z", option) + into_day_ms
    with suppress(InputError):
        return parse_time(text, option)
    raise InputError(
        "bad_time",
        f"{option} takes a real date such as 2030-01-31, or a time such as 2030-01-31T18:00Z, "
        f"not {quote(text)}.",
    )


def _table_to_json(table: "TableReport") -> dict[str, object]:
    return _line_to_json(table.whole) | {"spots": [_line_to_json(spot) for spot in table.spots]}


def _line_to_json(line: "Line") -> dict[str, object]:
    tally = line.tally
    return {
        "id": line.id,
        "name": line.name,
        "bets": tally.bets,
        "staked_cents": tally.staked_cents,
        "returned_cents": tally.returned_cents,
        "expected_cents": float(tally.expected_cents),
        "expected_cents_exact": format_fraction(tally.expected_cents),
        "standard_error_cents": tally.standard_error_cents,
        "gap": tally.gap,
    }


def _figures(table: "TableReport") -> Table:
    shown = figures_table("Spot", "Bets", "Staked", "Returned", "Actual", "Expected", "SE", "Gap")
    for _, name, tally in (*table.spots, table.whole._replace(name="All")):
        shares = (tally.returned_cents, tally.expected_cents, tally.standard_error_cents)
        shown.add_row(
            printable(name),
            f"{tally.bets:,}",
            format_cents(tally.staked_cents),
            format_cents(tally.returned_cents),
            *(format_percent(Fraction(cents) / tally.staked_cents) for cents in shares),
            f"{tally.gap:+.1f}",
        )
    return shown
