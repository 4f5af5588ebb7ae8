"""A field that is wrong is named, with its line and what it must hold."""

import json

import pytest

from puntobanco import InputError
from tests.support.evidence.audit_files import as_jsonl, audited
from tests.support.evidence.forgeries import Evidence
from tests.support.evidence.shoe_evidence import ShoeEvidence

LEFT_OUT = object()


@pytest.mark.parametrize(
    ("make", "kind", "field", "value", "reason"),
    [
        (Evidence, "pair", "pair", "1", "'pair' must be a whole number"),
        (Evidence, "pair", "client_seed", LEFT_OUT, "'client_seed' is missing"),
        (Evidence, "pair", "client_seed", " a", "can't start or end with a space"),
        (Evidence, "pair", "closing", {"coups": 1.0}, "'coups' must be a whole number"),
        (Evidence, "pair", "seen", [], "'seen' must be an object"),
        (Evidence, "coup", "nonce", True, "'nonce' must be a whole number"),
        (Evidence, "coup", "commitment", "a" * 64 + "\n", "64 lower-case hex digits"),
        (Evidence, "coup", "cards", ["As", 5], "'cards' must be a list of 1 to 12 cards"),
        (Evidence, "coup", "cards", ["Kx"], "'Kx' is not a card"),
        (Evidence, "coup", "winner", "dragon", "player, banker or tie"),
        (Evidence, "coup", "bets", {"\ud800": {}}, "'bets' must be an object whose keys"),
        (Evidence, "coup", "bets", {"tie": {"stake_cents": 1}}, "'returned_cents' is missing"),
        (ShoeEvidence, "shoe", "shown", None, "'shown' must be a card"),
        (ShoeEvidence, "shoe", "contributions", ["12"], "each of 32 to 64 lower-case hex"),
        (ShoeEvidence, "coup", "place", LEFT_OUT, "'place' is missing"),
        (ShoeEvidence, "slip", "bets", dict.fromkeys(map(str, range(65)), 1), "at most 64 spots"),
    ],
)
def test_a_wrong_field_is_bad_input(make, kind, field, value, reason):
    records = [*map(json.loads, make().text().splitlines())]
    line, record = next(each for each in enumerate(records, 1) if each[1]["record"] == kind)
    record[field] = value
    if value is LEFT_OUT:
        del record[field]
    with pytest.raises(InputError, match=f"^Line {line}: .*{reason}"):
        audited(as_jsonl(records))
