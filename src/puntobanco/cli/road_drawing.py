"""Roads in a terminal. Every mark is a letter, so colour only repeats what it says."""

from collections.abc import Iterator, Mapping

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style

from puntobanco.game.ending import WINNERS, Winner
from puntobanco.game.results import initials
from puntobanco.game.road_layout import ROWS
from puntobanco.game.roads import BigRoadCell, Roads
from puntobanco.game.rules import Names

# Segments rather than Rich's Text, which takes a minute over the longest input.
Mark = tuple[Segment, ...]

_RED, _BLUE, _GREEN = Style(color="red"), Style(color="bright_blue"), Style(color="green")
_BOLD, _DIM = Style(bold=True), Style(dim=True)
_STYLES = {"banker": _RED, "player": _BLUE, "tie": _GREEN, "red": _RED, "blue": _BLUE}
_DERIVED_NAMES = ("Big Eye Boy", "Small Road", "Cockroach Pig")
_DERIVED_MARKS = {"red": (Segment("r", _RED),), "blue": (Segment("b", _BLUE),)}
_EMPTY: Mark = (Segment(".", _DIM),)
_INDENT = 2


def draw(roads: Roads, names: Names, width: int) -> Iterator[Segment]:
    """The whole board. A road wider than `width` carries on below."""
    letters = {winner: Segment(short, _STYLES[winner]) for winner, short in initials(names).items()}
    yield from _counts(roads, names, letters)

    beads = {(bead.column, bead.row): (letters[bead.winner],) for bead in roads.bead_plate}
    yield from _road("Bead Plate", "down, then across", beads, width)
    wins = {(cell.column, cell.row): _win(cell, letters) for cell in roads.big_road}
    yield from _road("Big Road", "/ is a tie, /2 is two", wins, width)
    derived = (roads.big_eye_boy, roads.small_road, roads.cockroach_pig)
    for name, cells in zip(_DERIVED_NAMES, derived, strict=True):
        marks = {(cell.column, cell.row): _DERIVED_MARKS[cell.color] for cell in cells}
        yield from _road(name, "r is red, b is blue", marks, width)

    yield from _asks(roads, names)
    yield Segment("\nRoads record what has happened. They forecast nothing.\n")


def _counts(roads: Roads, names: Names, letters: Mapping[Winner, Segment]) -> Iterator[Segment]:
    counts = roads.counts
    yield Segment("1 coup" if counts["coups"] == 1 else f"{counts['coups']:,} coups")
    for before, winner in zip(":,,", WINNERS, strict=True):
        yield Segment(f"{before} {names.of(winner)} (")
        yield letters[winner]
        yield Segment(f") {counts[winner]:,}")
    yield Segment.line()


def _asks(roads: Roads, names: Names) -> Iterator[Segment]:
    yield from _heading("Ask roads", ", ".join(_DERIVED_NAMES))
    for side, colors in roads.ask.items():
        yield Segment(" " * _INDENT + f"If {names.of(side)} wins next")
        for before, color in zip(":,,", colors, strict=True):
            yield Segment(f"{before} ")
            yield Segment(color, _STYLES[color]) if color else Segment("none")
        yield Segment.line()


def _win(cell: BigRoadCell, letters: Mapping[Winner, Segment]) -> Mark:
    if not cell.ties:
        return (letters[cell.winner],)
    ties = Segment("/" if cell.ties == 1 else f"/{cell.ties}", _GREEN)
    return (ties,) if cell.winner == "tie" else (letters[cell.winner], ties)


def _heading(name: str, key: str) -> Iterator[Segment]:
    yield from (Segment.line(), Segment(name, _BOLD), Segment(f"  ({key})", _DIM), Segment.line())


def _road(
    name: str, key: str, marks: Mapping[tuple[int, int], Mark], width: int
) -> Iterator[Segment]:
    """`marks` are by column and row."""
    yield from _heading(name, key if marks else "no marks yet")
    widths = {mark: sum(cell_len(part.text) for part in mark) for mark in {_EMPTY, *marks.values()}}
    pitch = max(widths.values()) + 1
    fit = max(1, (width - _INDENT) // pitch)
    columns = max((column + 1 for column, _ in marks), default=0)
    for first in range(0, columns, fit):
        if first:
            yield Segment.line()
        for row in range(ROWS):
            gap = _INDENT
            for column in range(first, min(first + fit, columns)):
                mark = marks.get((column, row), _EMPTY)
                yield Segment(" " * gap)
                yield from mark
                gap = pitch - widths[mark]
            yield Segment.line()
