"""Reading the options of `simulate`."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from puntobanco.cli.counts import parse_count
from puntobanco.formats.amounts import parse_amount
from puntobanco.game.errors import InputError
from puntobanco.game.rules import TableRules


class Shared(NamedTuple):
    """What every kind of simulation takes."""

    rules: TableRules
    cut: int | None
    seed: int | None
    jobs: int | None
    form: Literal["text", "json", "csv"]


def refuse_together(*groups: Mapping[str, object], hint: str = "") -> str | None:
    """Options may come from only one of the groups. Returns the first that was given."""
    given = [[name for name in group if group[name] not in (None, False)] for group in groups]
    firsts = [names[0] for names in given if names]
    if len(firsts) > 1:
        raise InputError("bad_options", f"{firsts[0]} can't be used with {firsts[1]}.{hint}")
    return firsts[0] if firsts else None


def count_of(option: str, text: str | None) -> int | None:
    return None if text is None else parse_count(text, option)


def amount(option: str, text: str | None) -> int | None:
    try:
        return None if text is None else parse_amount(text)
    except InputError as error:
        raise InputError(error.code, f"{option}: {error}") from None
