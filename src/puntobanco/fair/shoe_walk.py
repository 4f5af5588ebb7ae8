"""The checks between a shoe's lines: slips against receipts, the chain and the closing."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from operator import attrgetter

from puntobanco.fair.claim_checks import swapped_seed_faults
from puntobanco.fair.findings import Fault, Findings, ShoeProblem
from puntobanco.fair.reused_seeds import Reused
from puntobanco.fair.sequence_checks import BROKEN_CHAIN, DROPPED, note_whose_word
from puntobanco.fair.shoe_claims import MAX_SHOE_RECORDS
from puntobanco.fair.shoe_line_checks import CheckedBet, CheckedShoe, CheckedShoeLine
from puntobanco.fair.shoe_slips import newest_revision, settlement_faults, standing_slip
from puntobanco.game.errors import InputError

NOT_REVEALED_YET = "is not revealed yet."

Found = Iterator[tuple[CheckedBet, Fault]]


def check_shoes(by_name: Iterable[CheckedShoeLine], reused: Reused, findings: Findings) -> None:
    """Give every coup that the player bet on its verdict. One shoe is in memory at a time."""
    for _, group in groupby(by_name, attrgetter("name")):
        lines = list(islice(group, MAX_SHOE_RECORDS + 2))
        shoe = _only_shoe(lines)
        if reuse := reused.get(shoe.name):
            shoe = shoe._replace(faults=(*shoe.faults, (None, reuse)), is_spoilt=True)
        walk = _ShoeWalk(shoe, findings)
        by_place = defaultdict(list)
        for line in lines:
            if isinstance(line, CheckedBet):
                by_place[line.place].append(line)
        for place in sorted(by_place):
            walk.step(by_place[place])
        walk.finish()


def _only_shoe(lines: list[CheckedShoeLine]) -> CheckedShoe:
    shoes = [line for line in lines if isinstance(line, CheckedShoe)]
    if len(lines) > MAX_SHOE_RECORDS + 1:
        line, fault = lines[-1], f"has over {MAX_SHOE_RECORDS:,} records"
    elif len(shoes) > 1:
        line, fault = shoes[1], f"was given on line {shoes[0].line} too"
    elif not shoes:
        line, fault = lines[0], "has no row of its own, with shoe in the record column"
    else:
        return shoes[0]
    raise InputError("bad_file", f"Line {line.line}: The {line.name} {fault}.")


class _ShoeWalk:
    def __init__(self, shoe: CheckedShoe, findings: Findings) -> None:
        self._shoe = shoe
        self._findings = findings
        self._withheld = shoe.cards.dealt is None
        self._chain: list[CheckedBet] = []
        self._undone: list[CheckedBet] = []
        for place, fault in shoe.faults:
            self._report(shoe.line, place, fault)

    def step(self, bets: list[CheckedBet]) -> None:
        """Take every line with the next place."""
        slips = [bet for bet in bets if bet.cards is None]
        receipts = [bet for bet in bets if bet.cards]
        found = [(bet, fault) for bet in bets for fault in self._own_faults(bet)]
        found += [*self._slip_faults(slips, receipts), *self._link_faults(receipts)]
        # A held receipt and the house's record of it can show the same fault.
        for fault, bet in {fault: bet for bet, fault in found}.items():
            self._report(bet.line, bet.place, fault)
        if found or (receipts and self._shoe.is_spoilt):
            self._findings.verdicts["failed"] += 1
        elif receipts and not self._shoe.cards.order:
            self._findings.verdicts["unrevealed"] += 1
        elif receipts:
            is_undone = self._undone[-1:] == receipts[:1]
            self._findings.verdicts["undone" if is_undone else "verified"] += 1

    def finish(self) -> None:
        for fault in self._closing_faults():
            self._report(self._shoe.line, None, fault)
        _note_limits(self._shoe, self._findings)

    def _own_faults(self, bet: CheckedBet) -> Iterator[Fault]:
        shoe = self._shoe
        yield from bet.faults
        for code, what, own, shoes in (
            ("swapped_commitment", "commitment", bet.commitment, shoe.commitment),
            ("altered_client_seed", "client seed", bet.client_seed, shoe.client_seed),
            ("swapped_rules", "rules' hash", bet.rules_hash, shoe.rules_hash),
        ):
            if shoes not in (None, own):
                yield Fault(code, f"The {what} is {own!r}, but its shoe's is {shoes!r}.")
        if bet.server_seed != shoe.server_seed:
            yield from swapped_seed_faults(bet.server_seed, shoe.commitment, None)
        if bet.cards:
            yield from shoe.cards.receipt_faults(bet.place, bet.cards)

    def _slip_faults(self, slips: list[CheckedBet], receipts: list[CheckedBet]) -> Found:
        shoe = self._shoe
        for receipt in receipts:
            yield from ((receipt, fault) for fault in settlement_faults(receipt, slips))
        held = [slip for slip in slips if slip.held]
        if held and newest_revision(slips + receipts) > newest_revision(held):
            self._findings.note_one_of_many(
                f"In {shoe.name}, bets were changed after the device's last slip."
            )
        if receipts or self._withheld or not (slip := standing_slip(slips)):
            return
        if shoe.cards.has_lost(slip.place):
            return
        if shoe.server_seed or slip.place < shoe.cards.next_place:
            detail = "The house accepted these bets, but its record does not settle them."
            yield slip, Fault("dropped_bet", detail)
        else:
            self._findings.could_not_check(f"In {shoe.name}, bets still wait for their coup.")

    def _link_faults(self, receipts: list[CheckedBet]) -> Found:
        held = [receipt for receipt in receipts if receipt.held]
        recorded = [receipt for receipt in receipts if not receipt.held]
        rivals = [each for each in held if each.receipt_hash != held[0].receipt_hash]
        for repeat in (*recorded[1:], *rivals):
            yield repeat, Fault("repeated_nonce", "Two receipts are for this place.")
        if held and recorded and held[0].receipt_hash != recorded[0].receipt_hash:
            detail = f"The house's record differs from the receipt held on line {held[0].line}."
            yield recorded[0], Fault("rewritten_coup", detail)
        is_undone = bool(held) and not recorded and self._shoe.cards.has_lost(held[0].place)
        only_held = self._withheld or is_undone
        if held and not recorded and not only_held:
            yield held[0], DROPPED
        for receipt in (held if only_held else recorded)[:1]:
            if not _follows(receipt, self._undone or self._chain, may_skip=only_held):
                yield receipt, BROKEN_CHAIN
            (self._undone if is_undone else self._chain).append(receipt)

    def _closing_faults(self) -> Iterator[Fault]:
        closing, dealt, count = self._shoe.closing, self._shoe.cards.dealt, len(self._chain)
        if closing is None or dealt is None:
            return
        if closing.dealt != len(dealt):
            detail = f"The closing counts {closing.dealt} coups dealt, but there are {len(dealt)}."
            yield Fault("dropped_coup", detail)
        if closing.coups != count:
            detail = f"The closing counts {closing.coups} receipts, but there are {count}."
            yield Fault("dropped_coup", detail)
        elif not _ends_with(self._chain, closing.last):
            yield Fault("broken_chain", "The closing does not name the player's last receipt.")

    def _report(self, line: int, place: int | None, fault: Fault) -> None:
        (room, number), commitment = self._shoe.name, self._shoe.commitment
        self._findings.add(ShoeProblem(*fault, line, None, commitment, None, room, number, place))


def _follows(receipt: CheckedBet, chain: list[CheckedBet], *, may_skip: bool) -> bool:
    if may_skip and receipt.previous:
        # Another device may have bet on any coup between two that this one holds.
        ends = [last.place + len(str(last.cards).split()) for last in chain[-1:]]
        if ends != [receipt.place]:
            return True
    return receipt.receipt_hash is None or _ends_with(chain, receipt.previous)


def _ends_with(chain: list[CheckedBet], receipt_hash: str | None) -> bool:
    return chain[-1].receipt_hash in (None, receipt_hash) if chain else receipt_hash is None


def _note_limits(shoe: CheckedShoe, findings: Findings) -> None:
    note_whose_word(shoe.was_seen, findings)
    if not shoe.has_own_contribution:
        findings.note("Not every shoe is known to have a contribution of yours in its client seed.")
    if shoe.cards.dealt is None:
        findings.note_withheld(str(shoe.name), shoe.name.number)
    elif shoe.server_seed is None and shoe.cards.retired:
        findings.note_kept_secret(str(shoe.name))
    elif shoe.server_seed is None:
        if shoe.cards.dealt:
            findings.could_not_check(f"The seed of {shoe.name} {NOT_REVEALED_YET}")
    elif shoe.closing is None:
        findings.could_not_check(f"There is no closing of {shoe.name}, so coups may be missing.")
    elif not (shoe.cards.reached_cut_card or shoe.cards.retired):
        findings.note_one_of_many(
            f"The house ended {shoe.name} before its cut card, as it does an idle one."
        )
