import json

import pytest

COMMITMENT = "60e05bd1b195af2f94112fa7197a5c88289058840ce7c6df9693756bc6250f55"
VERIFY = ["verify", "--server-seed", "0" * 64, "--client-seed", "a", "--nonce", "6"]


def test_the_first_vector_as_json(cli):
    outcome = cli(*VERIFY, "--commitment", COMMITMENT, "--json")
    found = json.loads(outcome.out)
    assert outcome.status == 0
    assert found["cards"] == ["2c", "7s", "Ac", "Kd", "4c", "4s"]
    assert found["player"] == {"cards": ["2c", "Ac", "4c"], "total": 7}
    assert found["banker"] == {"cards": ["7s", "Kd"], "total": 7}
    assert (found["winner"], found["commitment"]) == ("tie", COMMITMENT)


def test_the_working_is_shown_and_a_missing_commitment_is_noted(cli):
    outcome = cli(*VERIFY)
    assert outcome.status == 0
    for words in ("2c 7s Ac Kd 4c 4s", "Player has 3: draws 4c", "Tie, 7 to 7", "Not checked"):
        assert words in outcome.out


def test_another_commitment_fails_the_check(cli):
    outcome = cli(*VERIFY, "--commitment", "1" * 64)
    assert outcome.status == 1
    assert "DOES NOT MATCH" in outcome.out


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (["--server-seed", "abc"], "64 hex digits"),
        (["--client-seed", ""], "1 to 64 characters"),
        (["--nonce", "-1"], "whole number"),
        (["--nonce", "six"], "--nonce"),
        (["--commitment", "60e0"], "64 hex digits"),
        (["--table", "roulette"], "punto-banco"),
    ],
)
def test_bad_input_is_one_line_and_status_2(cli, change, words):
    outcome = cli(*VERIFY, *change, "--json")
    assert (outcome.status, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert words in outcome.err
