"""What an audit found. docs/evidence.md defines the codes."""

from collections import Counter
from typing import Literal, NamedTuple

from puntobanco.fair.messages import Restore

MAX_LISTED_PER_CODE = 1_000
_MAX_NOTES = 100

Verdict = Literal["verified", "failed", "unrevealed", "undone"]


class Fault(NamedTuple):
    code: str
    detail: str


class Problem(NamedTuple):
    """A fault and its place. One of a whole pair has no nonce, and one of the file no pair."""

    code: str
    detail: str
    line: int
    pair: int | None = None
    commitment: str | None = None
    nonce: int | None = None


class ShoeProblem(NamedTuple):
    """A `Problem` in a shared shoe, so with no pair or nonce. One of a whole shoe has no place."""

    code: str
    detail: str
    line: int
    pair: None
    commitment: str
    nonce: None
    room: str
    shoe: int
    place: int | None


class AuditReport(NamedTuple):
    verified: int
    failed: int
    unrevealed: int
    complete: bool
    """False if a seed is still secret, or records or signatures that were due are missing."""
    problems: list[Problem | ShoeProblem]
    problem_counts: dict[str, int]
    """By code, including those past the limit of the list."""
    notes: list[str]
    undone: int = 0
    """Held receipts that pass their checks, but which a restore took out of the house's record."""
    restores: tuple[Restore, ...] = ()


class Findings:
    """Gathers a report in bounded memory, however much is wrong."""

    def __init__(self, expected_key: str | None = None) -> None:
        self.expected_key = expected_key
        self.verdicts: Counter[Verdict] = Counter()
        self.problem_counts: Counter[str] = Counter()
        self._problems: list[Problem | ShoeProblem] = []
        self._notes: dict[str, None] = {}
        self._complete = True
        self._restores: dict[Restore, None] = {}

    def add(self, problem: Problem | ShoeProblem) -> None:
        self.problem_counts[problem.code] += 1
        if self.problem_counts[problem.code] <= MAX_LISTED_PER_CODE:
            self._problems.append(problem)

    def note(self, text: str) -> None:
        self._notes[text] = None

    def note_one_of_many(self, text: str) -> None:
        """For a note that quotes the file, which could make any number of them."""
        self.note(text if len(self._notes) < _MAX_NOTES else "More notes like these are left out.")

    def could_not_check(self, text: str) -> None:
        self._complete = False
        self.note_one_of_many(text)

    def add_restore(self, restore: Restore) -> None:
        self._restores[restore] = None
        self.could_not_check(
            f"The operator restored a backup at {restore.restored_at}. Coups played between "
            f"{restore.backup_at} and then are gone from the house's record."
        )

    def resumes_at(self, number: int) -> bool:
        return any(number == restore.first_number for restore in self._restores)

    def note_kept_secret(self, name: str) -> None:
        self.could_not_check(
            f"A restore retired {name}. Its seed stays secret until the operator confirms that the "
            "old server is gone."
        )

    def note_withheld(self, name: str, number: int) -> None:
        if any(number < restore.first_number for restore in self._restores):
            self.could_not_check(f"The house gave no record of {name}: a restore may have lost it.")
        else:
            self.could_not_check(f"The house withheld its records of {name}.")

    def check_key(self, line: int, key: str, earlier_key: str | None) -> None:
        """Compare a key that the file gives with the one expected, and with one it gave before."""
        if self.expected_key is None:
            self.note_one_of_many(
                f"No expected key was given, so signatures were checked with the file's own, {key}."
            )
        for other, whose in ((self.expected_key, "expected"), (earlier_key, "seen first")):
            if other not in (None, key):
                detail = f"The key is {key}, but the one {whose} is {other}."
                self.add(Problem("wrong_key", detail, line))

    def report(self) -> AuditReport:
        return AuditReport(
            verified=self.verdicts["verified"],
            failed=self.verdicts["failed"],
            unrevealed=self.verdicts["unrevealed"],
            complete=self._complete and not self.verdicts["unrevealed"],
            problems=sorted(self._problems, key=lambda problem: problem.line),
            problem_counts=dict(self.problem_counts),
            notes=list(self._notes),
            undone=self.verdicts["undone"],
            restores=tuple(self._restores),
        )
