"""`puntobanco certify`."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated, Any

import typer

from puntobanco.analysis.extra import require
from puntobanco.cli.common import (
    JsonOption,
    Status,
    TableOption,
    TablesOption,
    chosen_table,
    console,
    figures_table,
    print_json,
)
from puntobanco.cli.counts import parse_count
from puntobanco.cli.progress import progress_bar
from puntobanco.formats.builtin import DEFAULT_TABLE_ID

if TYPE_CHECKING:
    from puntobanco.analysis.certification import Report

_LIMIT = "This is statistical evidence about the shuffle, not a certification by any laboratory."


def certify(
    shoes: Annotated[str, typer.Option(metavar="N", help="How many shoes to test.")] = "1,000,000",
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Repeat a run.", show_default="random")
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", help="Cores to use.", show_default="all")
    ] = None,
    table: TableOption = DEFAULT_TABLE_ID,
    tables: TablesOption = None,
    as_json: JsonOption = False,
) -> None:
    """Test the fair shuffle statistically. Exits 1 if it fails, and 3 if stopped early."""
    wanted = parse_count(shoes, "--shoes")
    rules = chosen_table(table, tables)
    require("numba", "scipy")
    from puntobanco.analysis.certification import gather

    report = _last_report(gather(rules, wanted, seed=seed, jobs=jobs), wanted)
    if report is None:
        print("Stopped before there were enough shoes to test.", file=sys.stderr)
        if as_json:
            print_json({"shoes": 0, "interrupted": True, "tests": [], "passed": False})
        raise typer.Exit(Status.NOT_ALL_CHECKED)
    interrupted = report.shoes < wanted
    if as_json:
        print_json(_document(report, interrupted))
    else:
        _print_report(report, interrupted)
    if not report.passed:
        raise typer.Exit(Status.CHECK_FAILED)
    if interrupted:
        raise typer.Exit(Status.NOT_ALL_CHECKED)


def _last_report(reports: Iterator["Report"], shoes: int) -> "Report | None":
    """At the end, or at Ctrl-C."""
    report = None
    with suppress(KeyboardInterrupt), progress_bar("Shuffling", shoes) as show:
        for report in reports:
            if show:
                show(report.shoes)
    return report


def _document(report: "Report", interrupted: bool) -> dict[str, Any]:
    return {
        "table": report.rules.id,
        "decks": report.rules.decks,
        "seed": report.seed,
        "shoes": report.shoes,
        "interrupted": interrupted,
        "spot_checks": report.spot_checks,
        "mismatches": report.mismatches,
        "threshold": report.threshold,
        "tests": [test._asdict() | {"passed": test not in report.failed} for test in report.tests],
        "passed": report.passed,
        "note": _LIMIT,
    }


def _print_report(report: "Report", interrupted: bool) -> None:
    out = console()
    rules = report.rules
    if interrupted:
        out.print("Stopped early: these are the results so far.", style="bold yellow")
    out.print(f"{report.shoes:,} {rules.decks}-deck shoes for {rules.id}, seed {report.seed}")
    table = figures_table("Test", "Chi-squared", "Freedom", "p-value", "")
    for test in report.tests:
        failed = test in report.failed
        table.add_row(
            test.name.replace("_", " ").capitalize(),
            f"{test.statistic:,.2f}",
            f"{test.degrees_of_freedom:,}",
            f"{test.p_value:.4f}" if test.p_value >= 0.001 else f"{test.p_value:.1e}",
            "FAIL" if failed else "pass",
            style="red" if failed else None,
        )
    out.print(table)
    out.print(f"Judged together at 99%: a p-value under {report.threshold:.5f} fails (Bonferroni).")
    checked = f"{report.spot_checks:,} shoes checked"
    if report.mismatches:
        fault = f"{report.mismatches:,} of {checked} differ from the dealer's shuffle"
        out.print(f"FAILED: {fault}, so these tests say nothing about it.", style="bold red")
    else:
        out.print(f"All {checked} equal the dealer's shuffle, card for card.")
    if report.failed:
        out.print(f"FAILED: {len(report.failed)} of {len(report.tests)} tests.", style="bold red")
        out.print("A perfect shuffle fails up to 1 run in 100. A fault fails with other seeds too.")
    elif report.passed:
        out.print("Passed: no sign of bias.", style="bold green")
    out.print(_LIMIT)
