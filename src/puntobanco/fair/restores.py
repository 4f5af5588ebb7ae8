"""The house's notice that it restored a backup, and which seeds a file shows it to cover.

A notice excuses one thing: that the record of a seed which it retired stops short.
"""

from puntobanco.fair.findings import Findings, Problem
from puntobanco.fair.messages import (
    MAX_NOTICES,
    Restore,
    Retirement,
    message_hash,
    restore_message,
    retirement_message,
)
from puntobanco.fair.signing import is_signed_by
from puntobanco.game.errors import InputError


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
