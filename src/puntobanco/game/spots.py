"""The places to bet, and what each pays."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from puntobanco.game.ending import FACTS, Ending, FactValue
from puntobanco.game.errors import InputError, quote
from puntobanco.words import game_errors as say

Condition = tuple[tuple[str, tuple[FactValue, ...]], ...]
"""Facts about an ending, each with its allowed values. All of them must hold."""

_SPOT_ID = re.compile(r"[a-z][a-z0-9_]{0,39}")


def when(**facts: FactValue | Iterable[FactValue]) -> Condition:
    """Build a condition in its one canonical order.

    >>> when(banker_total=[7, 6], winner="banker")
    (('winner', ('banker',)), ('banker_total', (6, 7)))
    """
    for fact in facts.keys() - FACTS.keys():
        raise InputError("bad_rules", say.UNKNOWN_FACT(given=quote(fact), choices=", ".join(FACTS)))
    return tuple((fact, _allowed(fact, facts[fact])) for fact in FACTS if fact in facts)


def _allowed(fact: str, given: FactValue | Iterable[FactValue]) -> tuple[FactValue, ...]:
    values = [given] if isinstance(given, str) or not isinstance(given, Iterable) else list(given)
    possible = FACTS[fact]
    for value in values:
        if type(value) is not type(possible[0]) or value not in possible:
            choices = ", ".join(str(choice).lower() for choice in possible)
            raise InputError(
                "bad_rules", say.BAD_FACT(fact=fact, given=quote(value), choices=choices)
            )
    return tuple(value for value in possible if value in values)


@dataclass(frozen=True, slots=True)
class PayLine:
    """One line of a pay table: `odds` to 1, less `commission` on the winnings.

    Odds of 0 are a push: the stake comes back.
    """

    condition: Condition
    odds: Fraction
    commission: Fraction = Fraction(0)

    def __post_init__(self) -> None:
        if not all(isinstance(number, Fraction | int) for number in (self.odds, self.commission)):
            raise InputError("bad_rules", say.INEXACT_ODDS())
        if self.odds < 0:
            raise InputError("bad_rules", say.NEGATIVE_ODDS())
        if not 0 <= self.commission < 1:
            raise InputError("bad_rules", say.BAD_COMMISSION())

    @property
    def net_odds(self) -> Fraction:
        return self.odds * (1 - self.commission)

    def matches(self, ending: Ending) -> bool:
        return all(getattr(ending, fact) in values for fact, values in self.condition)


@dataclass(frozen=True, slots=True)
class Spot:
    """A place to bet. The first line that matches pays; with none, the stake is lost."""

    id: str
    name: str
    lines: tuple[PayLine, ...]
    min_cents: int
    max_cents: int

    def __post_init__(self) -> None:
        if not _SPOT_ID.fullmatch(self.id):
            raise InputError("bad_rules", say.BAD_SPOT_ID(given=quote(self.id)))
        if type(self.min_cents) is not int or type(self.max_cents) is not int:
            raise InputError("bad_rules", say.LIMITS_NOT_CENTS(spot=self.id))
        if not 0 < self.min_cents <= self.max_cents:
            raise InputError("bad_rules", say.BAD_MINIMUM(spot=self.id))

    def line_for(self, ending: Ending) -> PayLine | None:
        return next((line for line in self.lines if line.matches(ending)), None)
