"""The house's notice that it restored a backup, and which seeds a file shows it to cover.

A notice excuses one thing: that the record of a seed which it retired stops short.
"""

from typing import NamedTuple

from puntobanco.fair.findings import Findings, Problem, Restore
from puntobanco.fair.messages import Message, make_message, message_hash
from puntobanco.fair.signing import is_signed_by
from puntobanco.game.errors import InputError

MAX_NOTICES = 1_000


class Retirement(NamedTuple):
    restore: str
    """The hash of the notice."""
    signature: str


def restore_message(restore: Restore) -> Message:
    """Play between these times is gone from the records, and the numbers go on from this one."""
    return make_message("restore", **restore._asdict())


def retirement_message(restore: str, commitment: str) -> Message:
    """This seed was still secret in the backup, and the restore with this hash revealed it."""
    return make_message("retirement", restore=restore, commitment=commitment)


class Notices:
    """Those of one file."""

    def __init__(self, findings: Findings) -> None:
        self._findings = findings
        self._by_hash: dict[str, Restore] = {}

    def add(self, line: int, restore: Restore, signature: str, key: str) -> None:
        message = restore_message(restore)
        if not is_signed_by(key, message, signature):
            detail = "The notice of a restore is not signed by the house's key."
            self._findings.add(Problem("bad_signature", detail, line))
            return
        self._by_hash[message_hash(message)] = restore
        if len(self._by_hash) > MAX_NOTICES:
            raise InputError("bad_file", f"A file can have at most {MAX_NOTICES:,} restores.")
        self._findings.add_restore(restore)

    def cover(
        self, line: int, number: int, commitment: str, retirement: Retirement, key: str
    ) -> bool:
        """Whether a notice truly retired this pair or shoe."""
        message = retirement_message(retirement.restore, commitment)
        restore = self._by_hash.get(retirement.restore)
        if not is_signed_by(key, message, retirement.signature):
            detail = "The retirement is not signed by the house's key."
        elif restore is None or number >= restore.first_number:
            detail = "The retirement names no signed notice of a later restore."
        else:
            return True
        self._findings.add(Problem("bad_signature", detail, line))
        return False
