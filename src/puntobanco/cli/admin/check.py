"""`puntobanco admin check`."""

from typing import TYPE_CHECKING

import typer

from puntobanco.cli.admin.opening import database_url
from puntobanco.cli.common import DatabaseOption, JsonOption, Status, print_json, printable
from puntobanco.cli.pool import map_on_all_cores
from puntobanco.cli.progress import progress_bar

if TYPE_CHECKING:
    from puntobanco.house.admin.check.problems import Problem, Report

_STEPS = 1000


def check(database: DatabaseOption = None, as_json: JsonOption = False) -> None:
    """Work out every balance and coup again, and exit 1 on any difference."""
    from puntobanco.house.admin.check.run import check_house

    with database_url(database) as url, progress_bar("Checking", _STEPS) as show:

        def progress(done: int, total: int) -> None:
            if show and total:
                show(done * _STEPS // total)

        report = check_house(url, map_on_all_cores, progress)

    if as_json:
        problems = [problem._asdict() for problem in report.problems]
        print_json(
            {"checked": report.checked, "problems": problems, "problem_counts": report.counts}
        )
    else:
        _describe(report)
    if report.problems:
        raise typer.Exit(Status.CHECK_FAILED)


def _describe(report: "Report") -> None:
    for problem in report.problems:
        print(printable(_line(problem)))
    if report.checked:
        print("Checked:", ", ".join(f"{name} {count:,}" for name, count in report.checked.items()))
    total, listed = report.counts.total(), len(report.problems)
    if total:
        print(
            f"Problems: {total:,}" + (f", of which {listed:,} are listed" if listed < total else "")
        )
    else:
        print("Everything agrees.")


def _line(problem: "Problem") -> str:
    code, detail, *where = problem
    named = zip(problem._fields[2:], where, strict=True)
    place = ", ".join(f"{name} {value}" for name, value in named if value is not None)
    return f"{code} ({place}): {detail}" if place else f"{code}: {detail}"
