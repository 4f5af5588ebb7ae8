"""`puntobanco odds`."""

from dataclasses import replace
from fractions import Fraction
from typing import Annotated

import typer
from rich.table import Table

from puntobanco.analysis.odds import Odds, exact_odds
from puntobanco.analysis.odds_json import odds_to_json
from puntobanco.cli.common import JsonOption, TableOption, console, figures_table, print_json
from puntobanco.formats.builtin import DEFAULT_TABLE_ID, builtin_table
from puntobanco.game.ratios import format_percent
from puntobanco.game.rules import TableRules


def odds(
    table: TableOption = DEFAULT_TABLE_ID,
    decks: Annotated[
        int | None, typer.Option(help="Count for this many decks.", show_default="the table's")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Show the exact chances and house edge of every spot."""
    rules = builtin_table(table)
    if decks is not None:
        rules = replace(rules, decks=decks)
    counted = exact_odds(rules)
    if as_json:
        print_json({"table": rules.id, "decks": rules.decks} | odds_to_json(counted))
        return
    out = console()
    shoe = "1 deck" if rules.decks == 1 else f"{rules.decks} decks"
    out.print(f"{rules.name}, {shoe}: all {counted.sequences:,} six-card sequences")
    out.print(_outcomes(rules, counted))
    out.print(_spots(rules, counted))


def _outcomes(rules: TableRules, counted: Odds) -> Table:
    table = figures_table("Result", "Sequences", "Chance")
    for winner, count in counted.outcomes.items():
        chance = format_percent(Fraction(count, counted.sequences), 4)
        table.add_row(rules.names.of(winner), f"{count:,}", chance)
    return table


def _spots(rules: TableRules, counted: Odds) -> Table:
    table = figures_table("Spot", "Win", "Push", "Lose", "House edge", "Return")
    for spot in rules.spots:
        its = counted.spots[spot.id]
        figures = (its.win, its.push, its.lose, its.house_edge, its.return_to_player)
        table.add_row(spot.name, *(format_percent(figure, 4) for figure in figures))
    return table
