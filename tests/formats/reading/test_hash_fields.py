"""Columns and fields that look like a commitment."""

import pytest

from puntobanco import InputError
from tests.support import model
from tests.support.evidence.audit_files import SERVER_SEED, as_csv, audited, model_rows, summary
from tests.support.evidence.forgeries import Evidence
from tests.support.evidence.hash_fields import COMMITMENTS, MAYBE, OTHERS

RIGHT, WRONG = model.commitment(SERVER_SEED), "e" * 64
PASSES = (4, 0, 0, set())


def with_columns(columns):
    return as_csv([row | columns for row in model_rows()], without={"commitment"} - set(columns))


@pytest.mark.parametrize("name", COMMITMENTS)
def test_a_wrong_commitment_fails_under_any_of_its_names(name):
    assert summary(audited(with_columns({name: WRONG}))) == (0, 4, 0, {"swapped_server_seed"})
    with pytest.raises(InputError, match="64 hex digits"):
        audited(with_columns({name: RIGHT[:12]}))


@pytest.mark.parametrize("name", [*COMMITMENTS, *MAYBE, "empreinte"])
def test_a_right_commitment_counts_as_checked(name):
    report = audited(with_columns({name: RIGHT.upper()}))
    assert summary(report) == PASSES
    assert not [note for note in report.notes if "no commitment" in note or "columns" in note]


@pytest.mark.parametrize("name", [*MAYBE, "empreinte", "哈希"])
def test_a_hash_that_may_be_anythings_is_refused_if_it_is_not_the_seeds(name):
    with pytest.raises(InputError, match=r"Line 2: The column .* looks like a commitment"):
        audited(with_columns({name: WRONG}))


def test_the_hashes_of_other_things_accuse_nobody():
    others = dict.fromkeys(OTHERS, WRONG) | {"committed_at": "2030-01-31", "copy": SERVER_SEED}
    for own in ({}, {"serverSeedHash": RIGHT}):
        report = audited(with_columns(others | own))
        assert summary(report) == PASSES
        assert "not checked: 'next_server_seed_hash'" in " ".join(report.notes)
    with pytest.raises(InputError, match="rules_hash column is not from an export"):
        audited(with_columns({"rulesHash": WRONG, "table": "punto-banco"}))


def test_two_commitments_must_agree():
    assert summary(audited(with_columns({"commitment": RIGHT, "seedHash": RIGHT}))) == PASSES
    for one, other in ((RIGHT, WRONG), (WRONG, RIGHT)):
        with pytest.raises(InputError, match="'commitment' and 'seed_hash' give different"):
            audited(with_columns({"commitment": one, "seedHash": other}))


def test_secret_seeds_are_told_apart_by_their_hashes():
    rows = [
        row | {"server_seed": "", "seedHash": h} for h in (RIGHT, WRONG) for row in model_rows()
    ]
    assert summary(audited(as_csv(rows, without=["commitment"]))) == (0, 0, 8, set())


def test_a_json_field_must_repeat_its_records_commitment():
    evidence = Evidence()
    evidence.pairs[1] |= {"serverSeedHash": evidence.pairs[1]["commitment"], "txHash": WRONG}
    assert summary(audited(evidence.text())) == (4, 0, 2, set())
    evidence.coups[1][0]["fairness"] = {"serverSeedHash": WRONG}
    with pytest.raises(InputError, match="'serverSeedHash' looks like a commitment"):
        audited(evidence.text())
