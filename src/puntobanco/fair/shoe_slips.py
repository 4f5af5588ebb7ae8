"""Holding the house to the slips that it signed for one coup."""

from collections.abc import Iterator

from puntobanco.fair.findings import Fault
from puntobanco.fair.play_checks import wrong_stake
from puntobanco.fair.shoe_line_checks import CheckedBet


def settlement_faults(receipt: CheckedBet, slips: list[CheckedBet]) -> Iterator[Fault]:
    for slip in slips:
        if slip.revision > receipt.revision:
            detail = f"Revision {receipt.revision} was settled, but {slip.revision} replaced it."
            yield Fault("altered_bets", detail)
        elif slip.revision == receipt.revision and (
            wrong := wrong_stake(slip.stakes, receipt.stakes)
        ):
            yield Fault("altered_bets", wrong)


def standing_slip(slips: list[CheckedBet]) -> CheckedBet | None:
    """The newest, if it has bets. A withdrawal replaces only a lower revision."""
    newest = newest_revision(slips)
    return next((slip for slip in slips if slip.revision == newest and slip.stakes), None)


def newest_revision(bets: list[CheckedBet]) -> int:
    return max((bet.revision for bet in bets), default=-1)
