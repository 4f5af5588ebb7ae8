import json
import subprocess
import sys
from pathlib import Path

import pytest

from puntobanco.analysis import extra
from puntobanco.analysis.certification import run
from tests.support.models.shuffles import in_place_of_fair_shoes

OWN_TABLE = Path(__file__).parents[1] / "support" / "own_table.toml"


def certified(cli, *arguments, seed=1):
    outcome = cli("certify", "--seed", seed, "--json", *arguments)
    return outcome.status, json.loads(outcome.out)


def test_the_fair_shuffle_passes_alike_whatever_the_jobs(cli):
    status, report = certified(cli, "--shoes", "20,001", "--jobs", 1)
    assert (status, report["passed"], report["shoes"], report["mismatches"]) == (0, True, 20_001, 0)
    assert report["spot_checks"] >= 10
    assert report["threshold"] * len(report["tests"]) == pytest.approx(0.01)
    assert all(report["threshold"] <= test["p_value"] <= 1 for test in report["tests"])
    assert certified(cli, "--shoes", "20_001", "--jobs", 3) == (0, report)


def test_a_run_without_a_seed_names_one_that_repeats_it(cli):
    first, second = (json.loads(cli("certify", "--shoes", 1000, "--json").out) for _ in range(2))
    assert first["tests"] != second["tests"]
    assert certified(cli, "--shoes", 1000, seed=first["seed"])[1] == first


def test_an_own_table_in_words(cli):
    arguments = ("--table", "riviera", "--tables", OWN_TABLE)
    status, out, err = cli("certify", "--shoes", "5e3", "--seed", 1, *arguments)
    assert (status, err) == (0, "")
    for words in ("5,000 2-deck shoes", "Card by position", "Passed", "not a certification"):
        assert words in out


@pytest.mark.parametrize("kind", ["any card", "Sattolo", "one byte"])
def test_a_faulty_shuffle_fails_the_statistics(cli, monkeypatch, kind):
    monkeypatch.setattr(run, "fair_shoes", in_place_of_fair_shoes(kind))
    status, report = certified(cli, "--shoes", 4000, "--table", "classique-1")
    assert (status, report["passed"]) == (1, False)
    assert not all(test["passed"] for test in report["tests"])


def test_good_shoes_that_are_not_the_dealers_fail(cli, monkeypatch):
    monkeypatch.setattr(run, "fair_shoes", in_place_of_fair_shoes("correct"))
    status, out, _ = cli("certify", "--shoes", 1000, "--seed", 1)
    assert status == 1
    assert "3 of 3 shoes checked differ" in out
    assert "Passed" not in out


@pytest.mark.parametrize("batches", [0, 2])
def test_ctrl_c_reports_what_is_done(cli, monkeypatch, batches):
    in_batches = run.in_batches

    def interrupted(work, total, size, jobs):
        yield from in_batches(work, batches * size, size, jobs)
        raise KeyboardInterrupt

    monkeypatch.setattr(run, "in_batches", interrupted)
    status, report = certified(cli, "--shoes", "1e9")
    assert (status, report["interrupted"]) == (3, True)
    assert (report["shoes"], bool(report["tests"])) == (batches * run.BATCH_SHOES, batches > 0)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--shoes 0", "--shoes must be at least 1"),
        ("--shoes 999", "valid for 1,000 to"),
        ("--shoes 1e13", "valid for 1,000 to"),
        ("--seed -1", "A seed is"),
        ("--jobs 0", "jobs"),
        ("--table nowhere", "nowhere"),
    ],
)
def test_bad_input_is_one_line(cli, arguments, cause):
    status, out, err = cli("certify", *arguments.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_without_the_extra_it_says_how_to_install_it(cli, monkeypatch):
    monkeypatch.setattr(extra, "find_spec", lambda name: None)
    status, _, err = cli("certify")
    assert status == 2
    assert 'pip install ".[analysis]"' in err


def test_other_commands_do_not_load_the_extra():
    script = "import sys, puntobanco.cli.main; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"numba", "llvmlite", "scipy"} & set(loaded)
