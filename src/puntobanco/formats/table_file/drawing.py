"""The `drawing` section: rows of D (draws) and S (stands), one letter for each of 0 to 9."""

from typing import Literal

from puntobanco.formats.table_file.section import Section, boolean, fault, one_of
from puntobanco.game.drawing import TOTALS, DrawingRule, Grid

KEYS = ("naturals", "player", "banker_reads", "banker_after_stand", "banker_after_draw")

_READS: tuple[Literal["third_card", "player_total"], ...] = ("third_card", "player_total")
_ROWS = [str(total) for total in TOTALS]


def read_drawing(section: Section, base: DrawingRule | None) -> DrawingRule:
    return DrawingRule(
        naturals=section.get("naturals", boolean, base.naturals if base else True),
        player_draws_on=section.inherit("player", _row, base.player_draws_on if base else None),
        banker_reads=section.get(
            "banker_reads", one_of(*_READS), base.banker_reads if base else "third_card"
        ),
        banker_after_stand=_grid(section, "banker_after_stand", base),
        banker_after_draw=_grid(section, "banker_after_draw", base),
    )


def _grid(drawing: Section, key: str, base: DrawingRule | None) -> Grid:
    """A row that is left out is inherited, or else means that Banker stands."""
    if base is None and key not in drawing:
        drawing.refuse(key, "This is missing. Add a row for each total on which Banker can draw.")
    inherited: Grid = getattr(base, key) if base else (frozenset(),) * len(TOTALS)
    rows = drawing.section(key, _ROWS)
    return tuple(rows.get(total, _row, row) for total, row in zip(_ROWS, inherited, strict=True))


def _row(value: object) -> frozenset[int]:
    letters = "".join(value.upper().split()) if isinstance(value, str) else "?"
    example = 'Write D (draws) or S (stands) for each of 0 to 9, as in "DDDDDDSSSS".'
    if letters.strip("DS"):
        raise fault(example)
    if len(letters) != len(TOTALS):
        raise fault(f"This row has {len(letters)} letters and needs {len(TOTALS)}. {example}")
    return frozenset(number for number in TOTALS if letters[number] == "D")
