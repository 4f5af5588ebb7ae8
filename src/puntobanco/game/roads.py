"""The five roads. They record what has happened, and forecast nothing."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Literal, NamedTuple

from puntobanco.game.ending import WINNERS, Side, Winner
from puntobanco.game.errors import InputError, quote
from puntobanco.game.results import Result
from puntobanco.game.road_layout import ROWS, Pen
from puntobanco.words import game_errors as say

Color = Literal["red", "blue"]

# How many runs back Big Eye Boy, Small Road and Cockroach Pig each look.
_LOOKS_BACK = (1, 2, 3)
_RUNS_KEPT = max(_LOOKS_BACK) + 1
_SIDES: tuple[Side, Side] = ("banker", "player")


class Bead(NamedTuple):
    column: int
    row: int
    winner: Winner
    player_pair: bool
    banker_pair: bool
    coup_id: int | None


class BigRoadCell(NamedTuple):
    """A win, with the ties that followed it and the pairs of them all."""

    column: int
    row: int
    winner: Winner
    """A tie only while there has been no win."""
    ties: int
    player_pair: bool
    banker_pair: bool


class DerivedCell(NamedTuple):
    column: int
    row: int
    color: Color


class RoadState(NamedTuple):
    """All that earlier coups leave to later marks. Its size is fixed, however many there were."""

    coups: int = 0
    runs: tuple[int, ...] = ()
    """The lengths of the last few runs of wins, the newest last."""
    latest: BigRoadCell = BigRoadCell(0, 0, "tie", 0, False, False)
    big_pen: Pen = Pen()
    derived_pens: tuple[Pen, ...] = (Pen(),) * len(_LOOKS_BACK)


@dataclass(frozen=True, slots=True)
class Roads:
    """Each road's cells, in the order played."""

    bead_plate: tuple[Bead, ...]
    big_road: tuple[BigRoadCell, ...]
    big_eye_boy: tuple[DerivedCell, ...]
    small_road: tuple[DerivedCell, ...]
    cockroach_pig: tuple[DerivedCell, ...]
    state: RoadState

    @property
    def ask(self) -> Mapping[Side, tuple[Color | None, ...]]:
        """The mark that each derived road would gain if that side won next."""
        runs, last = self.state.runs, self.state.latest.winner
        return MappingProxyType({side: _derive(runs, side == last) for side in _SIDES})

    @property
    def counts(self) -> Mapping[str, int]:
        """Of the coups on the Bead Plate: all, each result, and each side's pairs."""
        beads = self.bead_plate
        winners = [bead.winner for bead in beads]
        counts = {"coups": len(beads)} | {str(each): winners.count(each) for each in WINNERS}
        counts["banker_pair"] = sum(bead.banker_pair for bead in beads)
        counts["player_pair"] = sum(bead.player_pair for bead in beads)
        return MappingProxyType(counts)


_BLANK = RoadState()


def draw_roads(results: Iterable[Result], after: RoadState = _BLANK) -> Roads:
    """The marks that these results make. Given the `state` of earlier roads, carry on from them.

    >>> from puntobanco.game.results import parse_results
    >>> [cell.color for cell in draw_roads(parse_results("BBPPPP")).big_eye_boy]
    ['red', 'blue', 'red']
    """
    board = _Board(after)
    for result in results:
        board.add(result)
    return board.finish()


def _derive(runs: tuple[int, ...], same_side: bool) -> tuple[Color | None, ...]:
    """The marks for the next win, read from the runs' lengths and never from the grid.

    When the newest run is as long as the one that a road compares it with, ending it repeats the
    pattern (red) and lengthening it does not (blue). At any other length it is the reverse.
    """
    colors: list[Color | None] = [None] * len(_LOOKS_BACK)
    for road, back in enumerate(_LOOKS_BACK):
        if len(runs) > back:
            level = runs[-1] == runs[-1 - back]
            colors[road] = "blue" if level == same_side else "red"
    return tuple(colors)


class _Board:
    def __init__(self, state: RoadState) -> None:
        self._coups, self._runs, self._latest, self._big_pen, derived_pens = state
        self._derived_pens = list(derived_pens)
        self._beads: list[Bead] = []
        self._big_road: list[BigRoadCell] = []
        self._derived: list[list[DerivedCell]] = [[] for _ in _LOOKS_BACK]

    def add(self, result: Result) -> None:
        if not isinstance(result, Result):
            raise TypeError("Roads are drawn from Result values: read text with parse_results().")
        if result.winner not in WINNERS:
            raise InputError("bad_result", say.NOT_A_WINNER(given=quote(result.winner)))
        column, row = divmod(self._coups, ROWS)
        self._beads.append(Bead(column, row, *result))
        self._coups += 1
        if result.winner == "tie":
            self._amend_latest(result, self._latest.winner, self._latest.ties + 1)
        else:
            self._add_derived(same_side=result.winner == self._latest.winner)
            self._add_win(result, result.winner)

    def finish(self) -> Roads:
        pens = tuple(self._derived_pens)
        state = RoadState(self._coups, self._runs, self._latest, self._big_pen, pens)
        eye, small, cockroach = map(tuple, self._derived)
        return Roads(tuple(self._beads), tuple(self._big_road), eye, small, cockroach, state)

    def _add_derived(self, *, same_side: bool) -> None:
        runs = self._runs
        for road, color in enumerate(_derive(runs, same_side)):
            if color:
                pen = self._derived_pens[road] = self._derived_pens[road].draw(color)
                self._derived[road].append(DerivedCell(pen.column, pen.row, color))
        self._runs = (*runs[:-1], runs[-1] + 1) if same_side else (*runs, 1)[-_RUNS_KEPT:]

    def _add_win(self, result: Result, side: Side) -> None:
        pen = self._big_pen = self._big_pen.draw(side)
        if self._latest.winner == "tie":
            self._amend_latest(result, side, self._latest.ties)  # opening ties join the first win
        else:
            pairs = result.player_pair, result.banker_pair
            self._latest = BigRoadCell(pen.column, pen.row, side, 0, *pairs)
            self._big_road.append(self._latest)

    def _amend_latest(self, result: Result, winner: Winner, ties: int) -> None:
        cell = self._latest
        pairs = cell.player_pair or result.player_pair, cell.banker_pair or result.banker_pair
        self._latest = BigRoadCell(cell.column, cell.row, winner, ties, *pairs)
        self._big_road[-1:] = [self._latest]
