"""The shares that `puntobanco verify` is given, and the swaps that they make."""

import json
import sys
from contextlib import nullcontext
from pathlib import Path

from puntobanco.cli.common import console, counted
from puntobanco.fair.shared_shoe import read_shares
from puntobanco.fair.shares import Swap
from puntobanco.formats.reading.text import decode
from puntobanco.game.errors import InputError

MAX_BYTES = 4_000_000
"""Twice what the shares of 200 seats take in one shoe."""

NO_SHARES = (
    "No --shares were given, so these are the coups of the shuffle alone. If any player's device "
    "added a share, as browsers do, other cards were dealt."
)


def load_shares(source: str, commitment: str) -> dict[int, list[str]]:
    """`source` is JSON, or its file: a shoe as the API gives it, or only that shoe's `shares`."""
    try:
        document = json.loads(source if source.lstrip().startswith("{") else _read(source))
    except OSError as error:
        raise InputError("unreadable_file", f"Can't read {source!r}: {error.strerror}.") from None
    except (ValueError, RecursionError):
        reason = f"--shares must be whole JSON, of at most {MAX_BYTES:,} bytes."
        raise InputError("bad_shares", reason) from None
    if isinstance(document, dict) and document.keys() & {"shares", "commitment"}:
        if document.get("commitment", commitment) != commitment:
            raise InputError("bad_shares", "These are the shares of a shoe with another seed.")
        document = document.get("shares")
    return read_shares(document)


def _read(name: str) -> str:
    with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
        return decode(file.read(MAX_BYTES))


def print_swaps(count: int, mix: str, swaps: list[Swap]) -> None:
    out = console()
    out.print(f"Mix of {counted(count, 'share')}: {mix}")
    for place, card, source, replaced in swaps:
        out.print(f"Place {place:3} takes {card} from place {source:3}, in exchange for {replaced}")
    out.print()
