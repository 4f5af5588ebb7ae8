"""Giving the same files to `audit` and to the browser's checker."""

import csv
import io

from puntobanco import InputError, builtin_tables, rules_to_json
from tests.support.evidence.audit_files import audited
from tests.support.evidence.browser_audit import AUDIT_ALL

COUNTS = ("verified", "failed", "unrevealed", "undone")


def both(node, texts):
    """For each text, the report that both give, or None if both refuse it."""
    known = [rules_to_json(rules) for rules in builtin_tables().values()]
    for text, found in zip(texts, node.evaluate(AUDIT_ALL, [texts, known]), strict=True):
        try:
            report = audited(text)
        except InputError:
            assert found is None
            yield None
            continue
        for name in (*COUNTS, "complete"):
            assert found[name] == getattr(report, name), name
        fields = ("code", "nonce", "place", "dealt_at")
        assert {tuple(map(each.get, fields)) for each in found["problems"]} == {
            tuple(map(each._asdict().get, fields)) for each in report.problems
        }
        assert found["unused_shares"] == [each._asdict() for each in report.unused_shares]
        yield report


def counts(report):
    return tuple(getattr(report, name) for name in COUNTS)


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))
