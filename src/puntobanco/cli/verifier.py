"""`puntobanco verifier`."""

import hashlib
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from puntobanco.cli.common import JsonOption, TablesOption, console, print_json
from puntobanco.game.errors import InputError
from puntobanco.tables import read_table_file


def verifier(
    file: Annotated[
        Path, typer.Argument(help="Where to write it, or - for standard output.")
    ] = Path("puntobanco-verifier.html"),
    force: Annotated[bool, typer.Option("--force", help="Replace another file.")] = False,
    tables: TablesOption = None,
    as_json: JsonOption = False,
) -> None:
    """Write the verifier: one HTML file that checks coups in a browser, with no network."""
    # Imported here, so that the other commands start without the web packages.
    from puntobanco.web.verifier.page import verifier_page

    content = verifier_page(
        on_site=False, added=tuple(read_table_file(tables) if tables else ())
    ).html.encode()
    if str(file) == "-":
        sys.stdout.buffer.write(content)
        return
    try:
        _write(file, content, force=force)
    except OSError as error:
        raise InputError("cannot_write", f"Can't write {file}: {error.strerror}.") from None
    digest = hashlib.sha256(content).hexdigest()
    if as_json:
        print_json({"file": str(file), "sha256": digest})
    else:
        console().print(f"Wrote {file}. Open it in a browser.\nSHA-256 {digest}")


def _write(file: Path, content: bytes, *, force: bool) -> None:
    if file.exists():
        if not file.is_file():
            raise InputError("not_a_file", f"{file} is a folder or a device. Name a file.")
        if not force and (file.stat().st_size != len(content) or file.read_bytes() != content):
            raise InputError("file_exists", f"{file} already exists. Pass --force to replace it.")
    with TemporaryDirectory(dir=file.parent) as folder:
        draft = Path(folder, file.name)
        draft.write_bytes(content)
        draft.replace(file)
