"""Writing an export as CSV: one row for each coup, which stands alone but for its rules."""

import csv
import io
from collections.abc import Iterable
from typing import Any

from puntobanco.fair.canonical import canonical_json
from puntobanco.formats.export import VERSION, ExportedCoup, Header, Pair, Record
from puntobanco.formats.rules_json import rules_to_json
from puntobanco.formats.spreadsheet_text import protect

_BEFORE_BETS = ("id", "dealt_at", "table", "cards", "winner")
_AFTER_BETS = (
    *("balance_cents", "server_seed", "client_seed", "nonce", "commitment", "rules_hash"),
    *("previous", "signature", "pair", "commitment_signature"),
    *("closing_coups", "closing_last", "closing_signature"),
    *("player", "public_key", "export_version", "last_row", "rules"),
)
_BET_FIELDS = ("stake_cents", "returned_cents")
_BYTE_ORDER_MARK = "\ufeff"  # without it, Excel reads UTF-8 as the local code page


class CsvWriter:
    def __init__(self, header: Header) -> None:
        spots = dict.fromkeys(spot.id for rules in header.rules.values() for spot in rules.spots)
        bets = [f"{spot_id}_{field}" for spot_id in spots for field in _BET_FIELDS]
        self._text = io.StringIO()
        self._rows = csv.DictWriter(self._text, [*_BEFORE_BETS, *bets, *_AFTER_BETS])
        self._unwritten_rules = dict(header.rules)
        self._file_cells = {
            "player": protect(header.player),
            "public_key": header.public_key,
            "export_version": VERSION,
        }
        self._pair_cells: dict[str, Any] = {}
        self._held_back: dict[str, Any] | None = None
        """The newest row, until it is known whether it is the last."""

    def start(self) -> str:
        self._rows.writeheader()
        return _BYTE_ORDER_MARK + self._take_text()

    def write(self, records: Iterable[Record]) -> str:
        for record in records:
            if isinstance(record, Pair):
                self._pair_cells = _pair_cells(record)
                continue
            if self._held_back:
                self._rows.writerow(self._held_back)
            self._held_back = self._file_cells | self._pair_cells | self._coup_cells(record)
        return self._take_text()

    def finish(self) -> str:
        if self._held_back:
            self._rows.writerow(self._held_back | {"last_row": "yes"})
        return self._take_text()

    def _coup_cells(self, coup: ExportedCoup) -> dict[str, Any]:
        cells = coup._asdict()
        for spot_id, bet in cells.pop("bets").items():
            cells |= {f"{spot_id}_{field}": bet[field] for field in _BET_FIELDS}
        if rules := self._unwritten_rules.pop(coup.rules_hash, None):
            cells["rules"] = canonical_json(rules_to_json(rules))
        return cells | {
            "table": protect(coup.table),
            "client_seed": protect(coup.client_seed),
            "cards": " ".join(coup.cards),
        }

    def _take_text(self) -> str:
        text = self._text.getvalue()
        self._text.seek(0)
        self._text.truncate()
        return text


def _pair_cells(pair: Pair) -> dict[str, Any]:
    closing = pair.closing._asdict() if pair.closing else {}
    return {
        "pair": pair.pair,
        "server_seed": pair.server_seed and protect(pair.server_seed),
        "commitment_signature": pair.commitment_signature,
        **{f"closing_{name}": value for name, value in closing.items()},
    }
