"""Auditing a file from its first byte to the report."""

import re
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain, islice, repeat
from operator import itemgetter
from typing import Any

from puntobanco.fair.claim_checks import Checked, check_claims
from puntobanco.fair.claims import Claim
from puntobanco.fair.findings import AuditReport, Findings
from puntobanco.fair.reused_seeds import SeedUse, find_reused
from puntobanco.fair.seeds import HEX_256
from puntobanco.fair.sequence_checks import check_sequences
from puntobanco.fair.shoe_claims import ShoeLine
from puntobanco.fair.shoe_line_checks import CheckedShoe, CheckedShoeLine, check_shoe_line
from puntobanco.fair.shoe_walk import check_shoes
from puntobanco.formats.builtin import builtin_tables
from puntobanco.formats.reading.carried_rules import CarriedRules
from puntobanco.formats.reading.csv_claims import CsvReader
from puntobanco.formats.reading.jsonl import JsonLinesReader
from puntobanco.formats.reading.spill import Spill
from puntobanco.formats.reading.text import Readable, read_lines
from puntobanco.game.errors import InputError
from puntobanco.game.rules import TableRules

BATCH_CLAIMS = 500

_SHOE_WEIGHT = 20
"""A shoe's cards take about as much memory as this many coups."""
_STARTS_AS_JSON = re.compile(r"\s*(\{|\[\s*(\{|$))")

Mapper = Callable[[Callable[[Any], Any], Iterable[Any]], Iterable[Any]]


def audit(
    source: Readable,
    *,
    key: str | None = None,
    tables: Mapping[str, TableRules] | None = None,
    mapper: Mapper = map,
) -> AuditReport:
    """Check an export, evidence or a CSV, or raise `InputError` if it can't be read.

    `key` is the house's public key as you know it, and `tables` are the rules that you trust: by
    default, those built in. `mapper` can spread the work, as a process pool's `imap` does.
    """
    if key is not None and not HEX_256.fullmatch(key := "".join(key.split()).lower()):
        raise InputError("bad_key", "A public key is exactly 64 hex digits.")
    findings = Findings(key)
    rules = CarriedRules(builtin_tables() if tables is None else tables, findings)
    reader = _reader(read_lines(source), rules, findings)
    with tempfile.TemporaryFile() as file:
        of_pairs: Spill[Checked] = Spill(file, key=itemgetter(slice(4)))
        of_shoes: Spill[CheckedShoeLine] = Spill(file, key=itemgetter(slice(2)), weigh=_weight)
        uses: Spill[SeedUse] = Spill(file, key=itemgetter(slice(2)))
        for checked in chain.from_iterable(mapper(_check_batch, _batches(reader.claims()))):
            if isinstance(checked, Checked):
                of_pairs.add(checked)
            else:
                of_shoes.add(checked)
            if isinstance(checked, Checked | CheckedShoe) and (use := checked.seed_use()):
                uses.add(use)
        reused = find_reused(uses.in_order())
        check_sequences(of_pairs.in_order(), reused, findings, is_joined=reader.is_joined)
        check_shoes(of_shoes.in_order(), reused, findings)
    reader.finish()
    if not findings.verdicts:
        findings.note("The file holds no coups.")
    return findings.report()


def _reader(
    lines: Iterator[str], rules: CarriedRules, findings: Findings
) -> JsonLinesReader | CsvReader:
    for blanks, first in enumerate(lines):
        if first.strip():
            whole = chain(repeat("\n", blanks), [first], lines)
            reader = JsonLinesReader if _STARTS_AS_JSON.match(first) else CsvReader
            return reader(whole, rules, findings)
    raise InputError("empty_file", "The file is empty.")


def _check_batch(batch: list[Claim | ShoeLine]) -> list[Checked | CheckedShoeLine]:
    return [
        *check_claims([claim for claim in batch if isinstance(claim, Claim)]),
        *(check_shoe_line(line) for line in batch if isinstance(line, ShoeLine)),
    ]


def _weight(line: CheckedShoeLine) -> int:
    return _SHOE_WEIGHT if isinstance(line, CheckedShoe) else 1


def _batches(claims: Iterator[Claim | ShoeLine]) -> Iterator[list[Claim | ShoeLine]]:
    while batch := list(islice(claims, BATCH_CLAIMS)):
        yield batch
