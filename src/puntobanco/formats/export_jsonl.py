"""Writing an export as JSON Lines."""

import json
from collections.abc import Iterable
from typing import Any

from puntobanco.formats.export import (
    FORMAT,
    VERSION_WITH_SECRET_RETIREMENTS,
    Header,
    Pair,
    Record,
    Shoe,
    Withdrawal,
)
from puntobanco.formats.rules_json import rules_to_json

# ASCII only, so that no reader takes a character in a seed for the end of a line.
_ENCODER = json.JSONEncoder(separators=(",", ":"))


class JsonLinesWriter:
    def __init__(self, header: Header) -> None:
        self._header = header
        self._coups = 0

    def start(self) -> str:
        fields = self._header._asdict()
        tables, notices = fields.pop("rules"), fields.pop("notices")
        del fields["has_shoes"], fields["has_semicolons"]
        # Only this format carries retirements.
        is_secret = fields.pop("keeps_secret")
        version = VERSION_WITH_SECRET_RETIREMENTS if is_secret else self._header.version
        header = {"format": FORMAT, "version": version} | fields
        lines = [_line("header", header)]
        lines += (_line("restore", notice._asdict()) for notice in notices)
        for digest, rules in tables.items():
            lines.append(_line("rules", {"hash": digest, "rules": rules_to_json(rules)}))
        return "".join(lines)

    def write(self, records: Iterable[Record]) -> str:
        return "".join(map(self._record, records))

    def finish(self) -> str:
        return _line("end", {"coups": self._coups})

    def _record(self, record: Record) -> str:
        if isinstance(record, Pair | Shoe):
            closing = record.closing._asdict() if record.closing else None
            kind = "pair" if isinstance(record, Pair) else "shoe"
            fields = record._asdict() | {"closing": closing}
            del fields["retired"]
            if record.retired:
                fields["retired"] = record.retired._asdict()
            return _line(kind, fields)
        if isinstance(record, Withdrawal):
            return _line("withdrawal", record._asdict())
        self._coups += 1
        return _line("coup", record._asdict())


def _line(kind: str, fields: dict[str, Any]) -> str:
    return _ENCODER.encode({"record": kind} | fields) + "\n"
