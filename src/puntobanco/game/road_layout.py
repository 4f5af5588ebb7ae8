"""Where the marks of a road fall: down a column, then to the right as a dragon tail."""

from typing import NamedTuple

ROWS = 6


class Pen(NamedTuple):
    """A road's newest mark, and all of the grid that can still bear on the next one."""

    mark: str | None = None
    row: int = 0
    turned: bool = False
    reach: tuple[int, ...] = (-1,) * ROWS
    """Each row's last taken column. A tail is unbroken and began left of every later run, so a
    cell in a new run's way is taken exactly when its row reaches that far."""

    @property
    def column(self) -> int:
        return self.reach[self.row]

    def draw(self, mark: str) -> "Pen":
        """The pen after one more mark, which joins the run if it is of the same kind."""
        newest, row, turned, reach = self
        column = reach[row]
        if mark != newest:
            column, row, turned = reach[0] + 1, 0, False
        elif turned or row == ROWS - 1 or reach[row + 1] >= column:
            column, turned = column + 1, True
        else:
            row += 1
        return Pen(mark, row, turned, (*reach[:row], column, *reach[row + 1 :]))
