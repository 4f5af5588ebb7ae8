import json

import pytest

from tests.support import model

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


def verified(cli, server_seed, *options):
    arguments = ("--server-seed", server_seed, "--client-seed", " a ", "--nonce", 6, "--json")
    return json.loads(cli("verify", *arguments, *options).out)


def test_stakes_scheme_gives_player_the_first_two_cards(cli):
    found = verified(cli, "0" * 64, "--scheme", "stake")
    assert found["cards"] == ["Kd", "Jh", "Jc", "2s", "As", "5c"]
    assert found["player"] == {"cards": ["Kd", "Jh", "As"], "total": 1}
    assert found["banker"] == {"cards": ["Jc", "2s", "5c"], "total": 7}


def test_pasted_spaces_and_upper_case_hex_are_forgiven_with_a_note(cli):
    found = verified(cli, f" {'AB' * 16}\n{'AB' * 16} ")
    assert found["cards"] == model.shoe("ab" * 32, "a", 6)[:6]
    assert "upper-case" in " ".join(found["notes"])


def test_only_its_commitment_changes_the_case_of_a_stake_seed(cli):
    upper, lower = "AB" * 32, "ab" * 32
    assert verified(cli, upper, "--scheme", "stake")["commitment"] == model.commitment(upper)
    for meant in (upper, lower):
        found = verified(cli, upper, "--scheme", "stake", "--commitment", model.commitment(meant))
        assert found["commitment_matches"]
