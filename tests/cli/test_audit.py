import io
import json
import operator
import os
import sys

import pytest

from puntobanco.cli import pool
from puntobanco.formats import audit
from tests.support.evidence.audit_files import as_csv, model_rows

ROWS = model_rows(range(24))
SHORT_PAID = [*ROWS[:2], ROWS[2] | {"banker_returned_cents": 1}, *ROWS[3:]]


@pytest.fixture
def saved(tmp_path):
    def save(rows):
        path = tmp_path / "coups.csv"
        path.write_bytes(as_csv(rows).encode())
        return path

    return save


@pytest.mark.parametrize(
    ("rows", "status", "words"),
    [
        (ROWS, 0, "24 verified, 0 failed, 0 unrevealed"),
        (SHORT_PAID, 1, "Line 4, nonce 2: wrong_payout. $10.50 on banker returned $0.01"),
        ([row | {"server_seed": ""} for row in ROWS], 3, "0 verified, 0 failed, 24 unrevealed"),
    ],
)
def test_the_verdict_and_its_exit_status(cli, saved, rows, status, words):
    outcome = cli("audit", saved(rows))
    assert (outcome.status, outcome.err) == (status, "")
    assert words in outcome.out


def test_json_from_standard_input(cli, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(as_csv(SHORT_PAID).encode())))
    found = json.loads(cli("audit", "-", "--json").out)
    assert (found["verified"], found["failed"], found["unrevealed"]) == (23, 1, 0)
    [problem] = found["problems"]
    assert (problem["code"], problem["line"], problem["nonce"]) == ("wrong_payout", 4, 2)
    assert problem["commitment"] == ROWS[2]["commitment"]


def test_bad_input_is_one_line_and_status_2(cli, saved, tmp_path):
    for arguments in ([tmp_path / "missing.csv"], [tmp_path], [saved(ROWS), "--key", "abc"]):
        outcome = cli("audit", *arguments, "--json")
        assert (outcome.status, outcome.out, outcome.err.count("\n")) == (2, "", 1)


def test_a_terminal_sees_progress_beside_clean_json(cli, saved, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    outcome = cli("audit", saved(ROWS), "--json")
    assert "Auditing" in outcome.err
    assert json.loads(outcome.out)["verified"] == 24


def test_a_pool_gives_the_same_report(cli, saved, monkeypatch):
    alone = cli("audit", saved(SHORT_PAID), "--json")
    monkeypatch.setattr(audit, "BATCH_CLAIMS", 2)
    monkeypatch.setattr(pool, "usable_cores", lambda: 2)
    assert cli("audit", saved(SHORT_PAID), "--json") == alone


def test_only_many_jobs_leave_this_process(monkeypatch):
    monkeypatch.setattr(pool, "usable_cores", lambda: 2)
    few, many = ([os.getpid] * count for count in (3, pool.JOBS_WORTH_A_POOL))
    assert set(pool.map_on_all_cores(operator.call, few)) == {os.getpid()}
    assert os.getpid() not in set(pool.map_on_all_cores(operator.call, many))
