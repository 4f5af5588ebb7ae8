"""The house's notice that it restored a backup, and which seeds a file shows it to cover.

A notice excuses one thing: that the record of a seed which it retired stops short.
"""

from puntobanco.fair.audit.findings import Fault, Findings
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
from puntobanco.words import audit as words


class Notices:
    """Those of one file."""

    def __init__(self, findings: Findings) -> None:
        self._findings = findings
        self._by_hash: dict[str, Restore] = {}

    def add(self, line: int, restore: Restore, signature: str, key: str) -> None:
        message = restore_message(restore)
        if not is_signed_by(key, message, signature):
            self._findings.add(Fault("bad_signature", words.UNSIGNED_NOTICE()), line)
            return
        self._by_hash[message_hash(message)] = restore
        if len(self._by_hash) > MAX_NOTICES:
            raise InputError("bad_file", words.TOO_MANY_NOTICES(most=MAX_NOTICES))
        self._findings.add_restore(restore)

    def cover(
        self, line: int, number: int, commitment: str, retirement: Retirement, key: str
    ) -> bool:
        """Whether a notice truly retired this series."""
        message = retirement_message(retirement.restore, commitment)
        restore = self._by_hash.get(retirement.restore)
        if not is_signed_by(key, message, retirement.signature):
            detail = words.UNSIGNED_RETIREMENT()
        elif restore is None or number >= restore.first_number:
            detail = words.RETIRED_BY_NO_NOTICE()
        else:
            return True
        self._findings.add(Fault("bad_signature", detail), line)
        return False
