"""`puntobanco admin copy`."""

from typing import Annotated

import typer

from puntobanco.cli.admin.opening import database_url
from puntobanco.cli.common import DatabaseOption, JsonOption, print_json, printable


def copy(
    target: Annotated[str, typer.Argument(metavar="TARGET", help="The URL of an empty database.")],
    database: DatabaseOption = None,
    again: Annotated[
        bool, typer.Option("--again", help="Copy a file that was moved before, as a backup.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Move the whole house from SQLite to PostgreSQL. Stop the server first."""
    from puntobanco.house.restore.backups import copy_house

    with database_url(database) as url:
        copied = copy_house(url, target, again=again)
    if as_json:
        print_json(copied._asdict())
        return
    rows = sum(copied.rows.values())
    print(printable(f"Copied {rows:,} rows from {copied.source} to {copied.target}."))
    if copied.as_backup:
        print("The source is a backup, so the first server on the copy will retire its seeds.")
    else:
        print("The source can no longer be served, as it would deal the same cards as the copy.")
    print("It still holds secret seeds and the signing key, so keep it private.")
    print("From now on, give the copy's URL as --database or PUNTOBANCO_DATABASE.")
