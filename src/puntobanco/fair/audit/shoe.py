"""What the walk of a shared shoe adds: its slips, and that a player can sit a coup out."""

from collections.abc import Iterable, Iterator
from itertools import islice

from puntobanco.fair.audit.findings import Fault, Findings
from puntobanco.fair.audit.kinds import START, Link, SeriesChecks
from puntobanco.fair.audit.lines import Checked, CheckedBet, CheckedSeries, swapped_seed
from puntobanco.fair.audit.play import stake_faults
from puntobanco.fair.audit.series import ClosingClaim, SeriesClaim
from puntobanco.fair.audit.shoe_cards import ShoeCards
from puntobanco.fair.audit.shoe_draws import with_draws
from puntobanco.game.errors import InputError
from puntobanco.words import audit as words

MAX_SHOE_RECORDS = 2_000


def whole_shoe(in_order: Iterable[Checked], findings: Findings) -> list[Checked]:
    """A shoe's lines, if they are few enough to hold and exactly one is the shoe's own."""
    lines = list(islice(in_order, MAX_SHOE_RECORDS + 2))
    own = [each for each in lines if isinstance(each, CheckedSeries)]
    numbers, say = [each.line for each in lines], lines[0].series.say
    if len(lines) > MAX_SHOE_RECORDS + 1:
        reason = say(words.SHOE_TOO_LONG, line=str(max(numbers)), most=MAX_SHOE_RECORDS)
    elif len(own) > 1:
        reason = say(words.SHOE_REPEATED, line=str(own[1].line), first=str(own[0].line))
    elif not own:
        reason = say(words.SHOE_MISSING, line=str(min(numbers)))
    else:
        return with_draws(own[0], lines, findings)
    raise InputError("bad_file", reason)


class ShoeChecks(SeriesChecks):
    def __init__(self, shoe: SeriesClaim, cards: ShoeCards, findings: Findings) -> None:
        self._shoe = shoe
        self._cards = cards
        self._findings = findings

    def has_lost(self, position: int) -> bool:
        return self._cards.has_lost(position)

    def can_deal(self, position: int) -> bool:
        if self._cards.can_deal(position):
            return True
        self._findings.could_not_check(self._shoe.say(words.SHARES_MISSING))
        return False

    def position_after(self, receipt: CheckedBet) -> int:
        return receipt.position + len(receipt.cards.split())

    def link_before(
        self, receipt: CheckedBet, end: Link | None, end_of_undone: Link | None
    ) -> Link | None:
        before = end_of_undone or end
        is_next = before is not None and before.next_position == receipt.position
        return None if receipt.held and receipt.previous and not is_next else before or START

    def own_faults(self, bet: CheckedBet) -> Iterator[Fault]:
        shoe = self._shoe
        if bet.rules_hash != shoe.rules_hash:
            detail = words.RULES_NOT_ITS_OWN(given=bet.rules_hash, due=shoe.rules_hash)
            yield Fault("swapped_rules", detail)
        seed = bet.series.server_seed  # a CSV repeats it on each row
        if seed != shoe.server_seed and (fault := swapped_seed(seed, shoe.commitment)):
            yield fault
        if bet.cards:
            yield from self._cards.receipt_faults(bet.position, bet.cards)

    def slip_faults(self, bets: list[CheckedBet]) -> Iterator[tuple[CheckedBet, Fault]]:
        slips = [bet for bet in bets if bet.is_slip]
        receipts = [bet for bet in bets if not bet.is_slip]
        for receipt in receipts:
            yield from ((receipt, fault) for fault in _settlement_faults(receipt, slips))
        held = [slip for slip in slips if slip.held]
        if held and _newest_revision(bets) > _newest_revision(held):
            self._findings.note_one_of_many(self._shoe.say(words.BETS_CHANGED))
        if receipts or self._shoe.withheld or not (slip := _standing_slip(slips)):
            return
        if self.has_lost(slip.position):
            return
        if self._shoe.server_seed or slip.position < self._cards.next_place:
            yield slip, Fault("dropped_bet", words.BETS_NOT_SETTLED())
        else:
            self._findings.could_not_check(self._shoe.say(words.BETS_WAITING))

    def closing_faults(self, closing: ClosingClaim) -> Iterator[Fault]:
        if closing.dealt != (dealt := len(self._cards.dealt or ())):
            detail = words.CLOSING_MISCOUNTS_DEALT(given=closing.dealt, due=dealt)
            yield Fault("dropped_coup", detail)

    def note_limits(self) -> None:
        shoe, findings = self._shoe, self._findings
        if not (shoe.seen and shoe.seen.contribution):
            findings.note(words.NO_CONTRIBUTION())
        if shoe.withheld or shoe.retired:
            return
        if shoe.server_seed is None and self._cards.dealt:
            findings.awaits_a_shoe = True
            findings.could_not_check(shoe.say(words.SHOE_STILL_SECRET))
        elif shoe.server_seed and shoe.closing and not self._cards.reached_cut_card:
            findings.note_one_of_many(shoe.say(words.SHOE_ENDED_EARLY))


def _settlement_faults(receipt: CheckedBet, slips: list[CheckedBet]) -> Iterator[Fault]:
    for slip in slips:
        if slip.revision > receipt.revision:
            detail = words.OLD_REVISION_SETTLED(given=str(receipt.revision), due=str(slip.revision))
            yield Fault("altered_bets", detail)
        elif slip.revision == receipt.revision:
            yield from stake_faults(slip.stakes, receipt.stakes)


def _standing_slip(slips: list[CheckedBet]) -> CheckedBet | None:
    """The newest, if it has bets. A withdrawal replaces only a lower revision."""
    newest = _newest_revision(slips)
    return next((slip for slip in slips if slip.revision == newest and slip.stakes), None)


def _newest_revision(bets: list[CheckedBet]) -> int:
    return max((bet.revision for bet in bets), default=-1)
