"""What a check finds.

A detail quotes numbers only. Stored text could be a seed, and the cards that the seeds give for a
forged coup could be ones that have yet to be dealt.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from puntobanco.game.errors import InputError

LISTED_OF_EACH_CODE = 100

UNREADABLE = (InputError, ArithmeticError, AttributeError, LookupError, TypeError, ValueError)
"""What a value of the wrong shape raises."""


class Problem(NamedTuple):
    code: str
    detail: str
    player: str | None = None
    pair: int | None = None
    room: str | None = None
    shoe: int | None = None
    coup: int | None = None


@dataclass(slots=True)
class Report:
    checked: dict[str, int] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)

    def add(self, found: Iterable[Problem]) -> None:
        for problem in found:
            self.counts[problem.code] += 1
            if self.counts[problem.code] <= LISTED_OF_EACH_CODE:
                self.problems.append(problem)


def located(found: Iterator[Problem], **where: Any) -> Iterator[Problem]:
    """Say where each lies. A record that makes no sense is one more, and not the check's end."""
    try:
        for problem in found:
            yield problem._replace(**where)
    except UNREADABLE:
        yield Problem("unreadable", "A stored value is not of the form that it should be.", **where)


def differences(code: str, what: str, stored: Any, due: Any) -> Iterator[Problem]:
    """Between two named tuples of numbers."""
    for name, has, should in zip(stored._fields, stored, due, strict=True):
        if has != should:
            yield Problem(code, f"{what} has {name} {has}, but the ledger gives {should}.")
