"""When each hand takes a third card."""

from dataclasses import dataclass
from typing import Literal

from puntobanco.game.errors import InputError
from puntobanco.words import game_errors as say

TOTALS = range(10)
LOWEST_NATURAL = 8

Grid = tuple[frozenset[int], ...]
"""For each of Banker's two-card totals, 0 to 9, what Player must show for Banker to draw."""


@dataclass(frozen=True, slots=True)
class DrawingRule:
    """A table's drawing rule, as data.

    When Player stood, Banker's row is compared with Player's total. When Player drew, it is
    compared with whatever `banker_reads` names.
    """

    naturals: bool
    player_draws_on: frozenset[int]
    banker_reads: Literal["third_card", "player_total"]
    banker_after_stand: Grid
    banker_after_draw: Grid

    def __post_init__(self) -> None:
        grids = (self.banker_after_stand, self.banker_after_draw)
        if any(len(grid) != len(TOTALS) for grid in grids):
            raise InputError("bad_rules", say.MISSING_ROW())
        rows = (self.player_draws_on, *grids[0], *grids[1])
        if not all(type(number) is int and number in TOTALS for row in rows for number in row):
            raise InputError("bad_rules", say.BAD_TOTAL())
        if self.banker_reads not in ("third_card", "player_total"):
            raise InputError("bad_rules", say.BAD_READING())

    def is_natural(self, two_card_total: int) -> bool:
        """Whether this total ends the coup at once."""
        return self.naturals and two_card_total >= LOWEST_NATURAL

    def player_draws(self, player_total: int) -> bool:
        return player_total in self.player_draws_on

    def banker_draws(self, banker_total: int, player_total: int, third_value: int | None) -> bool:
        """Both totals are of two cards; `third_value` is None when Player stood."""
        if third_value is None:
            return player_total in self.banker_after_stand[banker_total]
        if self.banker_reads == "third_card":
            return third_value in self.banker_after_draw[banker_total]
        return (player_total + third_value) % 10 in self.banker_after_draw[banker_total]
