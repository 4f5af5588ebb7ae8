"""Writing an export as CSV, whose rows can be sorted: each names its series."""

import csv
import io
from collections.abc import Iterable
from typing import Any

from puntobanco.fair.canonical import canonical_json
from puntobanco.formats.export.records import (
    CSV_VERSION_WITH_SEMICOLONS,
    Draw,
    ExportedCoup,
    Header,
    Record,
    Series,
    Withdrawal,
)
from puntobanco.formats.rules_json import rules_to_json
from puntobanco.formats.spreadsheet_text import protect, protect_parts

_BEFORE_BETS = ("id", "dealt_at", "table", "cards", "winner")
_AFTER_BETS = (
    *("balance_cents", "server_seed", "client_seed", "nonce", "commitment", "rules_hash"),
    *("previous", "signature", "pair", "commitment_signature"),
    *("closing_coups", "closing_last", "closing_signature"),
)
_OF_SHOES = (
    *("room", "shoe", "place", "revision"),
    *("shown", "dealt", "contributions", "closing_dealt"),
)
_OF_RESTORES = ("backup_at", "restored_at", "first_number")
_BY_SEAT = ("seats", "shares", "results")
_OF_DRAWS = (*_BY_SEAT, "closed_list_signature")
_OF_THE_FILE = ("player", "public_key", "export_version", "last_row", "rules")
_BET_FIELDS = ("stake_cents", "returned_cents")
_BYTE_ORDER_MARK = "\ufeff"  # without it, Excel reads UTF-8 as the local code page

Cells = dict[str, Any]


class CsvWriter:
    def __init__(self, header: Header) -> None:
        self._header = header
        self._text = io.StringIO()
        self._rows = csv.DictWriter(self._text, _columns(header))
        self._unwritten_rules = dict(header.rules)
        self._file_cells: Cells = {
            "player": protect(header.player),
            "public_key": header.public_key,
            "export_version": max(
                header.version, CSV_VERSION_WITH_SEMICOLONS if header.has_semicolons else 0
            ),
        }
        self._common_cells: Cells = {}
        """Those on every row of the present series."""
        self._held_back: Cells | None = None
        """The newest row, until it is known whether it is the last."""

    def start(self) -> str:
        self._rows.writeheader()
        for notice in self._header.notices:
            times = {name: protect(getattr(notice, name)) for name in ("backup_at", "restored_at")}
            self._add_row("restore", notice._asdict() | times)
        return _BYTE_ORDER_MARK + self._take_text()

    def write(self, records: Iterable[Record]) -> str:
        for record in records:
            if isinstance(record, Series):
                self._start_series(record)
            elif isinstance(record, Withdrawal):
                self._add_row("withdrawal", record._asdict())
            elif isinstance(record, Draw):
                self._add_row("draw", _draw_cells(record))
            else:
                self._add_row("coup", _coup_cells(record))
        return self._take_text()

    def finish(self) -> str:
        if self._held_back:
            self._rows.writerow(self._held_back | {"last_row": "yes"})
        return self._take_text()

    def _add_row(self, kind: str, own_cells: Cells) -> None:
        if self._held_back:
            self._rows.writerow(self._held_back)
        row = self._held_back = self._file_cells | self._common_cells | own_cells
        if self._header.has_shoes or self._header.notices:
            row["record"] = kind
        if rules := self._unwritten_rules.pop(row.get("rules_hash", ""), None):
            # A name may hold a semicolon, and JSON has another spelling for it.
            row["rules"] = canonical_json(rules_to_json(rules)).replace(";", "\\u003b")

    def _start_series(self, series: Series) -> None:
        """A seed pair is given again on each of its rows. A shoe is too long, so it has its own."""
        closing = series.closing_fields() or {}
        signed = {f"closing_{name}": value for name, value in closing.items()}
        signed["commitment_signature"] = series.commitment_signature
        seed = {"server_seed": series.server_seed and protect(series.server_seed)}
        if (shoe := series.shoe) is None:
            self._common_cells = signed | seed | {"pair": series.number}
            return
        rules = self._header.rules.get(shoe.rules_hash)
        self._common_cells = seed | {
            "table": rules and protect(rules.id),
            "room": protect(shoe.room),
            "shoe": series.number,
            "client_seed": protect(series.client_seed),
            "nonce": 0,
            "commitment": series.commitment,
            "rules_hash": shoe.rules_hash,
        }
        cards = {"shown": shoe.shown, "dealt": " / ".join(shoe.dealt)}
        contributions = protect(" ".join(shoe.contributions))
        self._add_row("shoe", signed | cards | {"contributions": contributions})

    def _take_text(self) -> str:
        text = self._text.getvalue()
        self._text.seek(0)
        self._text.truncate()
        return text


def _columns(header: Header) -> list[str]:
    spots = dict.fromkeys(spot.id for rules in header.rules.values() for spot in rules.spots)
    bets = [f"{spot_id}_{field}" for spot_id in spots for field in _BET_FIELDS]
    of_coups = [*_BEFORE_BETS, *bets, *_AFTER_BETS]
    if not (header.has_shoes or header.notices):
        return [*of_coups, *_OF_THE_FILE]
    of_draws = _OF_DRAWS if header.has_draws else ()
    of_restores = _OF_RESTORES if header.notices else ()
    return ["record", *of_coups, *_OF_SHOES, *of_draws, *of_restores, *_OF_THE_FILE]


def _draw_cells(draw: Draw) -> Cells:
    by_seat = {name: canonical_json(getattr(draw, name)) for name in _BY_SEAT}
    return draw._asdict() | by_seat | {"cards": " ".join(draw.cards)}


def _coup_cells(coup: ExportedCoup) -> Cells:
    cells = coup.fields()
    for spot_id, bet in cells.pop("bets").items():
        cells |= {f"{spot_id}_{field}": bet[field] for field in _BET_FIELDS}
    return cells | {
        "table": protect(coup.table),
        "client_seed": protect_parts(protect(coup.client_seed)),
        "cards": " ".join(coup.cards),
    }
