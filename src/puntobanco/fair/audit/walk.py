"""The checks between a series' lines: held receipts, repeats, the chain and the closing."""

from collections.abc import Iterable, Iterator
from itertools import chain, groupby
from operator import attrgetter
from typing import cast

from puntobanco.fair.audit.findings import Fault, Findings, Verdict
from puntobanco.fair.audit.kinds import Link
from puntobanco.fair.audit.lines import Checked, CheckedBet, CheckedList, CheckedSeries
from puntobanco.fair.audit.pair import PairChecks, note_between_pairs
from puntobanco.fair.audit.reused_seeds import Reused
from puntobanco.fair.audit.series import SeriesClaim
from puntobanco.fair.audit.shoe import ShoeChecks, whole_shoe
from puntobanco.game.errors import InputError
from puntobanco.words import audit as words

_MAX_ACCOUNTS_REMEMBERED = 1_000

Found = list[tuple[CheckedBet | CheckedList, Fault]]


def walk_all(
    in_order: Iterable[Checked], reused: Reused, findings: Findings, *, is_joined: bool
) -> None:
    """Give every coup its verdict. At most one shoe's lines are in memory at a time.

    In a file that `is_joined` from several, a coup that comes twice is not the house's doing.
    """
    before: SeriesClaim | None = None
    for group, lines in groupby(in_order, attrgetter("group")):
        by_position = groupby(_bounded(lines, findings), attrgetter("position"))
        accounts = cast("Iterator[CheckedSeries]", next(by_position)[1])
        walk = _Walk(accounts, reused.get(group), findings, is_joined)
        for _, bets in by_position:
            walk.step(cast("Iterator[CheckedBet | CheckedList]", bets))
        walk.finish()
        if before and not walk.series.is_shoe:
            note_between_pairs(before, walk.series, findings)
        before = walk.series


def _bounded(lines: Iterator[Checked], findings: Findings) -> Iterable[Checked]:
    """A seed pair's lines pass one by one. A shoe's are held, so their number has a limit."""
    first = next(lines)
    every = chain([first], lines)
    return whole_shoe(every, findings) if first.series.is_shoe else every


class _Walk:
    def __init__(
        self,
        accounts: Iterator[CheckedSeries],
        reuse: Fault | None,
        findings: Findings,
        is_joined: bool,
    ) -> None:
        """The series is taken to be as its first account says, which is the soundest."""
        self._head = head = next(accounts)
        self.series = series = head.series
        self._findings = findings
        self._is_joined = is_joined
        self._is_reused = reuse is not None
        self._kind = (
            ShoeChecks(series, head.cards, findings) if head.cards else PairChecks(series, findings)
        )
        self._receipts = 0
        self._end: Link | None = None
        self._end_of_undone: Link | None = None
        self._report(head, filter(None, [*head.faults, reuse]))
        reported = {series}
        for account in accounts:
            if account.series not in reported:
                self._report(account, account.faults)
                if len(reported) < _MAX_ACCOUNTS_REMEMBERED:
                    reported.add(account.series)

    def step(self, lines: Iterator[CheckedBet | CheckedList]) -> None:
        """Take every line about the next coup."""
        bets: list[CheckedBet] = []
        found: Found = []
        by_held: dict[bool, CheckedBet] = {}
        for bet in lines:
            if isinstance(bet, CheckedList):
                found += ((bet, fault) for fault in bet.faults)
                continue
            first = bet if bet.is_slip else by_held.setdefault(bet.held, bet)
            repeats = [] if first is bet else self._repeat_faults(bet, first)
            faults: Found = [(bet, fault) for fault in (*repeats, *self._own_faults(bet))]
            if first is bet or self.series.is_shoe:
                bets.append(bet)
                found += faults
            elif repeats:
                # In a seed pair, a repeat is a coup of its own.
                self._judge(faults, "failed", bet.dealt_at)
        found += self._kind.slip_faults(bets)
        held, recorded = by_held.get(True), by_held.get(False)
        if receipt := recorded or held:
            is_undone = receipt.held and self._kind.has_lost(receipt.position)
            of_record = self._record_faults(receipt, held, is_undone, is_sound=not found)
            found += ((receipt, fault) for fault in of_record)
            verdict = "failed" if found else self._verdict(receipt, is_undone)
            self._judge(found, verdict, receipt.dealt_at)
        elif found:
            self._judge(found, "failed")

    def finish(self) -> None:
        self._report(self._head, self._closing_faults())
        self._note_limits()
        self._kind.note_limits()

    def _own_faults(self, bet: CheckedBet) -> Iterator[Fault]:
        series = self.series
        yield from bet.faults
        if series.number is not None and bet.commitment != series.commitment:
            phrase = words.COMMITMENT_NOT_ITS_OWN
            detail = series.say(phrase, given=bet.commitment, due=series.commitment)
            yield Fault("swapped_commitment", detail)
        if (used := series.used_client_seed) not in (None, bet.client_seed):
            phrase = words.CLIENT_SEED_NOT_ITS_OWN
            detail = series.say(phrase, given=repr(bet.client_seed), due=repr(used))
            yield Fault("altered_client_seed", detail)
        yield from self._kind.own_faults(bet)

    def _repeat_faults(self, receipt: CheckedBet, first: CheckedBet) -> list[Fault]:
        is_copy = receipt.receipt_hash == first.receipt_hash
        if is_copy and receipt.held:
            return []
        if self.series.is_shoe:
            return [Fault("repeated_nonce", words.PLACE_REPEATED())]
        if is_copy and self._is_joined:
            reason = words.FILES_OVERLAP(line=str(receipt.line), first=str(first.line))
            raise InputError("bad_file", reason)
        return [Fault("repeated_nonce", words.NONCE_REPEATED(line=str(first.line)))]

    def _record_faults(
        self, receipt: CheckedBet, held: CheckedBet | None, is_undone: bool, *, is_sound: bool
    ) -> list[Fault]:
        """`receipt` is the house's record of the coup, or else the one that is `held`."""
        if receipt.held and not (self.series.withheld or is_undone):
            return [Fault("dropped_coup", words.RECORD_DROPPED())]
        faults = []
        if held and held.receipt_hash != receipt.receipt_hash:
            faults.append(Fault("rewritten_coup", words.RECORD_REWRITTEN(line=str(held.line))))
        return faults + self._chain(receipt, is_undone, is_sound)

    def _chain(self, receipt: CheckedBet, is_undone: bool, is_sound: bool) -> list[Fault]:
        """Add a receipt to the chain. Those that a restore undid are no part of the closing."""
        faults = [*self._kind.gap_faults(receipt, self._end)]
        before = self._kind.link_before(receipt, self._end, self._end_of_undone)
        is_signed = receipt.receipt_hash is not None
        if before and before.is_sound and is_signed and receipt.previous != before.receipt_hash:
            faults.append(Fault("broken_chain", words.CHAIN_BROKEN()))
        link = Link(receipt.receipt_hash, self._kind.position_after(receipt), is_sound)
        if is_undone:
            self._end_of_undone = link
        else:
            self._end = link
            self._receipts += 1
        return faults

    def _closing_faults(self) -> Iterator[Fault]:
        series, end = self.series, self._end
        if series.closing is None or series.withheld:
            return
        yield from self._kind.closing_faults(series.closing)
        # A gap in a seed pair's nonces has been reported already, so it is not counted again.
        count = end.next_position if end and not series.is_shoe else self._receipts
        is_unknown = end is not None and not (end.receipt_hash and end.is_sound)
        if series.closing.coups != count:
            detail = series.say(words.CLOSING_MISCOUNTS, given=series.closing.coups, due=count)
            yield Fault("dropped_coup", detail)
        elif not is_unknown and series.closing.last != (end and end.receipt_hash):
            yield Fault("broken_chain", series.say(words.CLOSING_NOT_CHAINED))

    def _verdict(self, receipt: CheckedBet, is_undone: bool) -> Verdict:
        """Of a coup that has no fault of its own."""
        account = receipt.account or self._head
        if account.is_spoilt or self._is_reused:
            return "failed"
        if not account.is_revealed:
            return "unrevealed"
        can_deal = self._kind.can_deal(receipt.position)
        if is_undone:
            return "undone"
        return "verified" if can_deal else "unrevealed"

    def _judge(self, found: Found, verdict: Verdict, dealt_at: str | None = None) -> None:
        """Count one coup. A fault that several of its lines show is reported at the last."""
        for fault, bet in {fault: bet for bet, fault in found}.items():
            self._report(bet, [fault], dealt_at)
        self._findings.verdicts[verdict] += 1

    def _report(
        self, checked: Checked, faults: Iterable[Fault], dealt_at: str | None = None
    ) -> None:
        series = self.series if self.series.is_shoe else checked.series
        for fault in faults:
            position = fault.place if isinstance(checked, CheckedSeries) else checked.position
            self._findings.add(fault, checked.line, series, position, dealt_at)

    def _note_limits(self) -> None:
        series, findings = self.series, self._findings
        if series.commitment is None:
            findings.note(words.NO_COMMITMENT())
        else:
            findings.note(
                words.SEEN_IS_YOUR_WORD() if series.seen else words.COMMITMENTS_ARE_ITS_WORD()
            )
        if series.withheld and series.unfetched:
            findings.could_not_check(series.say(words.UNFETCHED))
        elif series.withheld:
            is_lost = findings.may_have_lost(series.number or 0)
            findings.could_not_check(series.say(words.MAYBE_LOST if is_lost else words.WITHHELD))
        elif series.retired and not series.server_seed:
            findings.could_not_check(series.say(words.RETIRED_AND_SECRET))
        elif series.server_seed and not series.closing and (series.signers or series.is_shoe):
            findings.could_not_check(series.say(words.NO_CLOSING))
