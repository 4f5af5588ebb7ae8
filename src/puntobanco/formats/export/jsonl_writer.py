"""Writing an export as JSON Lines."""

import json
from collections.abc import Iterable
from typing import Any

from puntobanco.formats.export.records import (
    FORMAT,
    VERSION_WITH_SECRET_RETIREMENTS,
    Draw,
    Header,
    Record,
    Series,
    Withdrawal,
)
from puntobanco.formats.rules_json import rules_to_json

# ASCII only, so that no reader takes a character in a seed for the end of a line.
_ENCODER = json.JSONEncoder(separators=(",", ":"))

_OF_A_PAIR = ("pair", "commitment", "commitment_signature", "client_seed", "server_seed", "closing")
_OF_A_SHOE = (
    *("room", "shoe", "commitment", "rules_hash", "commitment_signature", "contributions"),
    *("client_seed", "shown", "dealt", "server_seed", "closing"),
)


class JsonLinesWriter:
    def __init__(self, header: Header) -> None:
        self._header = header
        self._coups = 0

    def start(self) -> str:
        fields = self._header._asdict()
        tables, notices = fields.pop("rules"), fields.pop("notices")
        del fields["has_shoes"], fields["has_semicolons"], fields["has_draws"]
        # Only this format carries retirements.
        is_secret = fields.pop("keeps_secret")
        version = max(self._header.version, VERSION_WITH_SECRET_RETIREMENTS if is_secret else 0)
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
        if isinstance(record, Series):
            return _series_line(record)
        if isinstance(record, Withdrawal):
            return _line("withdrawal", record._asdict())
        if isinstance(record, Draw):
            return _line("draw", record._asdict())
        self._coups += 1
        return _line("coup", record.fields())


def _series_line(series: Series) -> str:
    fields = series._asdict() | {"closing": series.closing_fields()}
    if series.shoe:
        fields |= series.shoe._asdict()
    kind, names = ("shoe", _OF_A_SHOE) if series.shoe else ("pair", _OF_A_PAIR)
    fields[kind] = series.number
    retired = {"retired": series.retired._asdict()} if series.retired else {}
    return _line(kind, {name: fields[name] for name in names} | retired)


def _line(kind: str, fields: dict[str, Any]) -> str:
    return _ENCODER.encode({"record": kind} | fields) + "\n"
