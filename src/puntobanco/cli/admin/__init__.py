"""`puntobanco admin`. Its commands load the database packages only when they run."""

import typer

from puntobanco.cli.admin import changing, listing, report

app = typer.Typer(help="Look after players, and report on play. It works beside a running server.")
for command in (
    listing.players,
    changing.create,
    changing.credit,
    changing.suspend,
    changing.reinstate,
    changing.reset_password,
    report.report,
    listing.changes,
):
    app.command()(command)
