"""The checks between a pair's lines: nonces, the chain, held receipts and the closing count."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import attrgetter

from puntobanco.fair.claim_checks import PAIR_ITSELF, Checked, seed_faults
from puntobanco.fair.claims import PairClaim
from puntobanco.fair.findings import Fault, Findings, Problem
from puntobanco.fair.reused_seeds import Reused
from puntobanco.game.errors import InputError

BROKEN_CHAIN = Fault("broken_chain", "The receipt does not name the one before it.")
DROPPED = Fault(
    "dropped_coup", "The player holds this receipt, but the house's record leaves the coup out."
)

_MAX_ACCOUNTS_REMEMBERED = 1_000


def check_sequences(
    in_order: Iterable[Checked], reused: Reused, findings: Findings, *, is_joined: bool
) -> None:
    """Give every coup its verdict. Only a few lines are in memory at a time.

    In a file that `is_joined` from several, a coup that comes twice is not the house's doing.
    """
    before: PairClaim | None = None
    for group, lines in groupby(in_order, attrgetter("group")):
        by_nonce = groupby(lines, attrgetter("nonce"))
        walk = _PairWalk(next(by_nonce)[1], reused.get(group), findings, is_joined)
        for _, accounts in by_nonce:
            walk.step(accounts)
        walk.finish()
        _note_limits(walk.pair, before, findings)
        before = walk.pair


def note_whose_word(was_seen: bool, findings: Findings) -> None:
    findings.note(
        "What the device saw counts only if you saved this file from your own."
        if was_seen
        else "Commitments are the file's own word: compare them with those you saw before playing."
    )


def _note_limits(pair: PairClaim, before: PairClaim | None, findings: Findings) -> None:
    if pair.commitment is None:
        findings.note(
            "Where no commitment is given, nothing shows that the seed was fixed before play."
        )
    else:
        note_whose_word(pair.seen is not None, findings)
    if pair.withheld:
        findings.note_withheld(f"pair {pair.number}", pair.number or 0)
    elif pair.retired and not pair.server_seed:
        findings.note_kept_secret(f"pair {pair.number}")
    elif pair.signers and pair.server_seed and not pair.closing:
        findings.could_not_check(
            "A revealed pair has no closing, so its last coups may be missing."
        )
    if before and before.number and pair.number:
        if pair.number > before.number + 1 and not findings.resumes_at(pair.number):
            findings.note_one_of_many(f"The file goes from pair {before.number} to {pair.number}.")
        if before.server_seed is None and findings.resumes_at(pair.number):
            findings.note_kept_secret(f"pair {before.number}")
        elif before.server_seed is None and not before.retired:
            findings.note_one_of_many(
                f"Pair {before.number} is over, yet its seed is not revealed."
            )


class _PairWalk:
    def __init__(
        self, accounts: Iterator[Checked], reuse: Fault | None, findings: Findings, is_joined: bool
    ) -> None:
        """Each row of a CSV gives its own account of its pair. The soundest comes first."""
        self._findings = findings
        self._is_joined = is_joined
        self._is_reused = reuse is not None
        self._head = next(accounts)
        self.pair = self._head.pair
        self._latest: Checked | None = None
        self._latest_undone: Checked | None = None
        self._report(self._head, filter(None, [*self._head.faults, reuse]))
        reported = {self.pair}
        for account in accounts:
            if account.pair not in reported:
                self._report(account, account.faults)
                if len(reported) < _MAX_ACCOUNTS_REMEMBERED:
                    reported.add(account.pair)

    def step(self, accounts: Iterator[Checked]) -> None:
        """Take every line with the next nonce: held receipts first, and then the house's."""
        held: Checked | None = None
        recorded: Checked | None = None
        for account in accounts:
            first = held if account.held else recorded
            if first is None:
                held, recorded = (account, None) if account.held else (held, account)
            elif not (account.held and account.receipt_hash == first.receipt_hash):
                self._refuse_a_copy(account, first)
                repeat = Fault("repeated_nonce", f"Line {first.line} has this nonce too.")
                self._judge([(account, [repeat, *self._own_faults(account)])])

        found = [(each, self._own_faults(each)) for each in (recorded, held) if each]
        faults = found[0][1]
        if held and recorded and held.receipt_hash != recorded.receipt_hash:
            detail = f"The house's record differs from the receipt held on line {held.line}."
            faults.append(Fault("rewritten_coup", detail))
        if recorded or self.pair.withheld:
            faults += self._link_faults(found[0][0])
            self._latest = found[0][0]
        elif held and self.pair.has_lost(held.nonce):
            faults += self._undone_faults(held)
            self._latest_undone = held
        else:
            faults.append(DROPPED)
        self._judge(found)

    def finish(self) -> None:
        closing, latest = self.pair.closing, self._latest
        if closing is None or self.pair.withheld:
            return
        count = latest.nonce + 1 if latest else 0
        if count != closing.coups:
            detail = f"The closing counts {closing.coups:,} coups, but they end after {count:,}."
            self._report(self._head, [Fault("dropped_coup", detail)])
        elif not _follows(closing.last, latest):
            detail = "The closing does not name the pair's last receipt."
            self._report(self._head, [Fault("broken_chain", detail)])

    def _refuse_a_copy(self, coup: Checked, first: Checked) -> None:
        if self._is_joined and coup.receipt_hash == first.receipt_hash:
            raise InputError(
                "bad_file",
                f"Line {coup.line}: This coup is on line {first.line} too, as the files that were "
                "joined here overlap. Audit one at a time.",
            )

    def _own_faults(self, coup: Checked) -> list[Fault]:
        faults, pair = list(coup.faults), self.pair
        if pair.number is not None and coup.commitment != pair.commitment:
            detail = f"The commitment is {coup.commitment}, but its pair's is {pair.commitment}."
            faults.append(Fault("swapped_commitment", detail))
        if (used := pair.used_client_seed) not in (None, coup.client_seed):
            detail = f"The client seed is {coup.client_seed!r}, not its pair's {used!r}."
            faults.append(Fault("altered_client_seed", detail))
        return faults

    def _link_faults(self, coup: Checked) -> Iterator[Fault]:
        due = self._latest.nonce + 1 if self._latest else 0
        if coup.nonce > due:
            if self.pair.withheld:
                return  # another device may have played those between
            starts_chain = coup.receipt_hash is not None and coup.previous is None
            if not (self._latest or self.pair.from_start or starts_chain):
                self._findings.note("A pair starts above nonce 0: earlier coups were not checked.")
                return
            yield Fault("skipped_nonce", f"Nonce {due} was due, but the next is {coup.nonce}.")
        if coup.receipt_hash and not _follows(coup.previous, self._latest):
            yield BROKEN_CHAIN

    def _undone_faults(self, held: Checked) -> Iterator[Fault]:
        """Another device may have played those between two that this one holds."""
        closing, before = self.pair.closing, self._latest_undone
        coups, last = (closing.coups, closing.last) if closing else (0, None)
        if held.nonce == coups:
            if held.previous != last:
                yield BROKEN_CHAIN
        elif before and held.nonce == before.nonce + 1 and not _follows(held.previous, before):
            yield BROKEN_CHAIN

    def _judge(self, found: list[tuple[Checked, list[Fault]]]) -> None:
        """Count one coup, of which there may be two accounts with the same faults."""
        told: list[Fault] = []
        for account, faults in found:
            self._report(account, [fault for fault in faults if fault not in told])
            told += faults
        pair = found[0][0].pair
        if told or self._is_reused or any(seed_faults(pair)):
            self._findings.verdicts["failed"] += 1
        elif not pair.server_seed:
            self._findings.verdicts["unrevealed"] += 1
        else:
            is_undone = found[0][0] is self._latest_undone
            self._findings.verdicts["undone" if is_undone else "verified"] += 1

    def _report(self, place: Checked, faults: Iterable[Fault]) -> None:
        nonce = None if place.nonce == PAIR_ITSELF else place.nonce
        for fault in faults:
            where = (place.line, place.pair.number, place.pair.commitment, nonce)
            self._findings.add(Problem(fault.code, fault.detail, *where))


def _follows(named_hash: str | None, before: Checked | None) -> bool:
    return before.receipt_hash in (None, named_hash) if before else named_hash is None
