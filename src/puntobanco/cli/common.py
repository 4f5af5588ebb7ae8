"""What the commands share: options, exit statuses and printing."""

import json
from enum import IntEnum
from typing import Annotated

import typer
from rich.console import Console

TableOption = Annotated[str, typer.Option("--table", metavar="ID", help="The table's id.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]


class Status(IntEnum):
    GOOD = 0
    CHECK_FAILED = 1
    BAD_INPUT = 2
    NOT_ALL_CHECKED = 3


def console() -> Console:
    """Prints text as it is given: a seed or a name is never read as markup."""
    return Console(markup=False, highlight=False, emoji=False, soft_wrap=True)


def print_json(document: object) -> None:
    print(json.dumps(document, indent=2))
