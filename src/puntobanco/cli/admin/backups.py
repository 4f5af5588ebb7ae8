"""`admin backup`, `admin restore` and `admin retire`."""

import asyncio
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from puntobanco.cli.admin.opening import database_url, in_office
from puntobanco.cli.common import DatabaseOption, JsonOption, print_json, printable
from puntobanco.formats.times import format_time
from puntobanco.game.money import format_cents

if TYPE_CHECKING:
    from puntobanco.house.retiring import Retired

NewFile = Annotated[Path, typer.Argument(metavar="FILE", readable=False, help="A new file's path.")]
Backup = Annotated[Path, typer.Argument(metavar="FILE", readable=False, help="The backup's path.")]

_NOT_CARRIED_OVER = (
    "Limits, breaks, self-exclusions, suspensions, closings and passwords may be as they were in "
    "the backup. Suspend any player whom you know to have excluded themselves since."
)


def backup(file: NewFile, database: DatabaseOption = None, as_json: JsonOption = False) -> None:
    """Copy a SQLite database to a new file, even while it is being served."""
    from puntobanco.house.backups import back_up

    with database_url(database) as url:
        source = back_up(url, file)
    if as_json:
        print_json({"database": str(source), "backup": str(file), "bytes": file.stat().st_size})
        return
    print(printable(f"Backed up {source} to {file}."))
    print("It holds secret seeds and the signing key, so keep it private.")
    print("Restoring or serving it reveals those seeds, so let no player reach a trial of that.")


def restore(file: Backup, database: DatabaseOption = None, as_json: JsonOption = False) -> None:
    """Put a backup in a SQLite database's place, and retire its seeds. Stop the server first."""
    from puntobanco.house import backups

    with database_url(database) as url:
        path, retired, kept, lost = asyncio.run(backups.restore(url, file))
    if as_json:
        files = {"database": str(path), "kept": kept and str(kept)}
        carried = {"carried_over": lost is not None, "lost_players": lost}
        print_json(files | _to_json(retired) | carried)
        return
    print(printable(f"Restored {path} from {file}."))
    if kept:
        print(printable(f"What it replaced is kept as {kept}."))
    else:
        print("No database was there before. If your server uses another, give it as --database.")
    _describe(retired)
    if lost is None:
        print(_NOT_CARRIED_OVER)
        return
    print("Limits, breaks, self-exclusions, suspensions, closings and passwords were carried over.")
    if lost:
        print(f"Players who joined after the backup, and are gone: {lost:,}.")


def retire(database: DatabaseOption = None, as_json: JsonOption = False) -> None:
    """Retire every seed and tell the players. Run it after any other restore, before serving."""
    retired = in_office(database, lambda office: office.house.retire())
    if as_json:
        print_json(_to_json(retired))
        return
    _describe(retired)
    print(_NOT_CARRIED_OVER)


def _to_json(retired: "Retired") -> dict[str, object]:
    return {
        "backup_at": format_time(retired.restore.backup_ms),
        "restored_at": format_time(retired.restore.restored_ms),
        "first_number": retired.restore.first_number,
        "retired_seeds": retired.seeds,
        "returned_cents": retired.returned_cents,
    }


def _describe(retired: "Retired") -> None:
    returned, since = format_cents(retired.returned_cents), format_time(retired.restore.backup_ms)
    print(f"Seeds and shoes retired: {retired.seeds:,}. Held stakes returned: {returned}.")
    print(f"A signed notice tells players that play since {since} is undone.")
    print("Players with an account must sign in again.")
