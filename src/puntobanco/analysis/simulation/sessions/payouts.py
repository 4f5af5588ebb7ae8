"""A spot's pay lines in a form that compiled code can pay without dividing."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from puntobanco.analysis.compiled import inlined
from puntobanco.analysis.paying import LOSES, paying_lines
from puntobanco.analysis.simulation.sessions.plan import MAX_BET_CENTS
from puntobanco.analysis.simulation.sessions.progressions import LOSE, PUSH, WIN
from puntobanco.game.spots import PayLine, Spot

_LINE = np.dtype([(name, np.int64) for name in ("whole", "high", "low", "outcome")])


class Payouts(NamedTuple):
    line_numbers: NDArray[np.uint16]
    """By spot and code, an index into `lines`."""
    lines: NDArray[np.void]
    """The net odds, as a whole number and two 32-bit halves of a binary fraction."""


def payouts(spots: Sequence[Spot]) -> Payouts:
    lines, numbers = [(-1, 0, 0, LOSE)], []
    for spot in spots:
        paid = paying_lines(spot).ravel()
        numbers.append(np.where(paid == LOSES, 0, paid + len(lines)))
        lines += map(_in_binary, spot.lines)
    return Payouts(np.array(numbers, dtype=np.uint16), np.array(lines, dtype=_LINE))


@inlined
def gain(line: Any, stake: int) -> Any:
    return stake * line.whole + ((stake * line.high + (stake * line.low >> 32)) >> 32)


def _in_binary(line: PayLine) -> tuple[int, int, int, int]:
    whole, part = divmod(Fraction(line.net_odds), 1)
    bits = ceil(part * 2**64)
    # Rounding the odds up pays a cent too much only if it passes some fraction cents / stake.
    # Those lie over 2**-54 apart, so only the nearest can be passed: if it is, round down instead.
    if part < part.limit_denominator(MAX_BET_CENTS) <= Fraction(bits, 2**64):
        bits -= 1
    return whole, *divmod(bits, 2**32), WIN if line.odds else PUSH
