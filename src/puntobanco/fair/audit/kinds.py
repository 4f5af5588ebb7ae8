"""What the walk asks of each kind of series. `pair` and `shoe` answer."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import NamedTuple

from puntobanco.fair.audit.findings import Fault
from puntobanco.fair.audit.lines import CheckedBet
from puntobanco.fair.audit.series import ClosingClaim


class Link(NamedTuple):
    """The end of a chain of receipts."""

    receipt_hash: str | None
    next_position: int
    """Where the coup straight after it is."""
    is_sound: bool = True
    """If not, its receipt has failed, and may have been edited since the next one named it."""


START = Link(None, 0)


class SeriesChecks(ABC):
    """`end` is that of the chain so far, which is None before its first receipt."""

    @abstractmethod
    def has_lost(self, position: int) -> bool:
        """Whether a restore can have taken this coup out of the house's record."""

    @abstractmethod
    def position_after(self, receipt: CheckedBet) -> int: ...

    @abstractmethod
    def link_before(
        self, receipt: CheckedBet, end: Link | None, end_of_undone: Link | None
    ) -> Link | None:
        """What the receipt must name. None if that may not be in the file.

        Where only the device has receipts, another device may have played those between.
        """

    def can_deal(self, position: int) -> bool:
        """Whether the revealed seed is enough to deal this coup again. If not, it is noted."""
        return True

    def own_faults(self, bet: CheckedBet) -> Iterable[Fault]:
        """Those of one line, against its series."""
        return ()

    def slip_faults(self, bets: list[CheckedBet]) -> Iterable[tuple[CheckedBet, Fault]]:
        """Those among all the lines about one coup."""
        return ()

    def gap_faults(self, receipt: CheckedBet, end: Link | None) -> Iterable[Fault]:
        return ()

    def closing_faults(self, closing: ClosingClaim) -> Iterable[Fault]:
        return ()

    def note_limits(self) -> None:
        """Say what could not be checked, once the walk is over."""
        return
