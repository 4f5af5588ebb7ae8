"""Auditing a real server's exports, as they came and after tampering."""

import copy
from contextlib import suppress
from dataclasses import replace

import pytest

from puntobanco import InputError, builtin_table
from tests.support.evidence.audit_files import as_csv, as_jsonl, audited, played_exports, summary
from tests.support.server import serving

CLIENT_SEEDS = ("007", "=1+1", "'好运,\"é")
HOUSE_TABLE = replace(builtin_table(), id="house", decks=1)
ALL_GOOD = (9, 0, 0, set())


@pytest.fixture(scope="module")
def exports(tmp_path_factory):
    tables = {"punto-banco": builtin_table(), "house": HOUSE_TABLE}
    with serving(f"sqlite:///{tmp_path_factory.mktemp('audit') / 'house.db'}", tables) as url:
        return {table: played_exports(url, CLIENT_SEEDS, table) for table in tables}


@pytest.fixture
def records(exports):
    return copy.deepcopy(exports["punto-banco"][0])


@pytest.fixture
def rows(exports):
    return copy.deepcopy(exports["punto-banco"][1])


def of_kind(records, kind):
    return [record for record in records if record["record"] == kind]


def add_evidence(records):
    """What a device would have saved of the first pair."""
    pair, coups = of_kind(records, "pair")[0], of_kind(records, "coup")[:3]
    pair["seen"] = {key: pair[key] for key in ("commitment", "commitment_signature", "client_seed")}
    held = [
        copy.deepcopy(coup)
        | {
            "record": "held",
            "asked": {"nonce": coup["nonce"], "bets": {"banker": 1050, "tie": 100}},
        }
        for coup in coups
    ]
    start = records.index(pair) + 1
    records[start:start] = held


@pytest.mark.parametrize("table", ["punto-banco", "house"])
def test_an_honest_export_passes_in_both_formats_and_in_any_order(exports, table):
    records, rows = exports[table]
    for content in (as_jsonl(records), as_csv(rows), as_csv(rows[::-1])):
        report = audited(content, key=records[0]["public_key"].upper())
        assert (summary(report), report.complete) == (ALL_GOOD, True)
        assert ("not built in" in " ".join(report.notes)) == (table == "house")


def test_a_trusted_table_is_compared_with_the_checkers_copy(exports):
    report = audited(as_jsonl(exports["house"][0]), tables={"house": replace(HOUSE_TABLE, decks=2)})
    assert summary(report) == (0, 9, 0, {"swapped_rules"})


def test_another_key_is_named_once(records, rows):
    for content in (as_jsonl(records), as_csv(rows)):
        assert audited(content, key="a" * 64).problem_counts == {"wrong_key": 1}


def test_stripping_a_file_never_makes_a_silent_pass(exports, records, rows):
    key = records[0]["public_key"]
    unsigned = [record | {"signature": None} for record in records]
    assert summary(audited(as_jsonl(unsigned))) == (0, 9, 0, {"bad_signature"})
    assert audited(as_csv([row | {"signature": ""} for row in rows])).failed == 9
    assert "no signed receipts" in audited(as_csv(rows, without=["signature"])).notes[0]
    assert not audited(as_csv(rows, without=["signature"]), key=key).complete
    assert not audited(as_jsonl([record | {"closing": None} for record in records])).complete

    records, rows = exports["house"]
    without_rules = [record for record in records if record["record"] != "rules"]
    assert summary(audited(as_jsonl(without_rules))) == (0, 9, 0, {"swapped_rules"})
    with pytest.raises(InputError, match="No row has the rules"):
        audited(as_csv(rows, without=["rules"]))


def test_a_held_receipt_and_its_record_are_one_coup(records):
    add_evidence(records)
    assert summary(audited(as_jsonl(records))) == ALL_GOOD


@pytest.mark.parametrize(
    ("kind", "change", "code"),
    [
        ("header", {"seen_key": "a" * 64}, "wrong_key"),
        ("rules", {"rules": {}}, "swapped_rules"),
        ("pair", {"server_seed": "a" * 64}, "swapped_server_seed"),
        ("pair", {"seen": {"commitment": "a" * 64}}, "swapped_commitment"),
        ("pair", {"seen": {"client_seed": "mine"}}, "altered_client_seed"),
        ("pair", {"commitment_signature": "00"}, "bad_signature"),
        ("held", {"asked": {"bets": {"player": 1050}}}, "altered_bets"),
        ("held", {"asked": {"nonce": 1}}, "skipped_nonce"),
        ("coup", {"previous": "a" * 64}, "broken_chain"),
        ("coup", {"bets": {}}, "rewritten_coup"),
        ("coup", {"table": "other"}, "swapped_rules"),
    ],
)
def test_evidence_names_what_was_changed(records, kind, change, code):
    add_evidence(records)
    of_kind(records, kind)[0].update(change)
    assert code in audited(as_jsonl(records)).problem_counts


def test_a_dropped_last_coup_shows_against_the_closing(records, rows):
    records.remove(of_kind(records, "coup")[2])
    for content in (as_jsonl(records), as_csv(rows[:2] + rows[3:])):
        assert summary(audited(content)) == (8, 0, 0, {"dropped_coup"})


def test_a_withheld_pair_is_unrevealed_and_no_alarm(records):
    add_evidence(records)
    of_kind(records, "pair")[0].update(withheld=True, server_seed=None, closing=None)
    for record in [*of_kind(records, "coup")[:3], of_kind(records, "held")[1]]:
        records.remove(record)
    records[-1]["coups"] = 6
    assert summary(audited(as_jsonl(records))) == (6, 0, 2, set())


def test_damage_is_bad_input_and_not_cheating(records, rows):
    for content in (as_jsonl(records[:-1]), as_jsonl(records)[:-400], as_csv(rows[:-1])):
        with pytest.raises(InputError, match="cut short"):
            audited(content)
    with pytest.raises(InputError, match="spreadsheet"):
        audited(as_csv(rows).replace("'=1+1", "2"))
    with pytest.raises(InputError, match="accents"):
        audited(as_jsonl(records).replace("\\u00e9", "e\\u0301"))


def places(value):
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(min(len(value), 1)):
            yield value, key
            yield from places(value[key])


def test_no_value_in_any_field_causes_a_traceback(exports):
    records = copy.deepcopy(exports["house"][0][:4])
    add_evidence(records)
    records.append({"record": "end", "coups": 1})
    of_kind(records, "pair")[0]["closing"] = None
    assert audited(as_jsonl(records)).problems == []
    passing = set()
    for parent, key in [place for record in records for place in places(record)]:
        original = parent[key]
        for value in (None, True, -1, 1.5, 10**30, "", "\ud800", [[]], {"\ud800": {}}):
            parent[key] = value
            with suppress(InputError):
                if value != original and not audited(as_jsonl(records)).problems:
                    passing.add(key)
        parent[key] = original
    assert not passing & {"player", "public_key", "cards", "signature", "stake_cents", "decks"}
    with pytest.raises(InputError, match="nests too deeply"):
        audited('{"a":' * 20_000)


def test_no_text_in_any_cell_causes_a_traceback(exports):
    first, *rest = exports["house"][1][:2]
    rest[-1] = rest[-1] | {"last_row": "yes"}
    refused = set()
    for column in first:
        for cell in ("", "'", "-1", "9" * 5000, "\udce9", "{}", '{"a":"\\ud800"}', "a\nb", "²"):
            content = as_csv([first | {column: cell}, *rest]).encode(errors="surrogateescape")
            try:
                audited(content)
            except InputError:
                refused.add(column)
    assert refused >= {"server_seed", "client_seed", "nonce", "cards", "rules"}
