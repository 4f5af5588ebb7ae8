import json
from itertools import chain

import pytest

from tests.support import model
from tests.support.evidence.drawn_shoe import DrawnShoe
from tests.support.evidence.shoe_evidence import CONTRIBUTIONS, SERVER_SEED, ShoeEvidence, coups_of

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
    options = dict(zip(VERIFY[1::2], VERIFY[2::2], strict=True)) | dict([change])
    outcome = cli("verify", *chain(*options.items()), "--json")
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


SALON = ["verify", "--table", "salon", "--server-seed", SERVER_SEED]


def test_a_shared_table_deals_the_burn_and_every_coup(cli):
    expected = ShoeEvidence()
    each = [word for part in CONTRIBUTIONS for word in ("--contribution", part)]
    found = json.loads(cli(*SALON, *each, "--json").out)
    assert found["client_seed"] == expected.shoe["client_seed"]
    assert [found["shown"], *found["burnt"]] == expected.order[: expected.places[0]]
    assert {coup["place"]: coup["cards"] for coup in found["coups"]} == coups_of(expected.order)
    assert (found["cards"], found["winner"]) == (expected.order[:6], expected.coups[0]["winner"])

    seed, place = ("--client-seed", found["client_seed"].upper()), expected.places[5]
    found = json.loads(cli(*SALON, *seed, "--nonce", 0, "--place", place, "--json").out)
    hands = found["player"]["cards"], found["banker"]["cards"]
    assert hands == model.play(expected.order[place:])

    outcome = cli(*SALON, *seed, "--contribution", json.dumps(CONTRIBUTIONS))
    assert outcome.status == 0
    assert " ".join(expected.order[1 : expected.places[0]]) in outcome.out
    assert f"coup {len(expected.places)} the last" in outcome.out
    outcome = cli(*SALON, *seed, "--contribution", " ".join(CONTRIBUTIONS[::-1]))
    assert (outcome.status, "DOES NOT FOLLOW" in outcome.out) == (1, True)


def test_shares_deal_the_shoe_as_it_was_dealt(cli, tmp_path):
    expected, file = DrawnShoe(), tmp_path / "shoe.json"
    file.write_text(json.dumps(expected.shoe | {"shares": expected.shares()}), "utf-16")
    command, place = [*SALON, "--client-seed", expected.shoe["client_seed"]], expected.places[3]
    for shares in (file, json.dumps(expected.shares())):
        found = json.loads(cli(*command, "--shares", shares, "--json").out)
        assert {coup["place"]: coup["cards"] for coup in found["coups"]} == coups_of(expected.order)
    mix = model.mix(expected.shoe["commitment"], place, expected.shares()[str(place)])
    assert (found["shares_given"], found["notes"], found["coups"][3]["mix"]) == (True, [], mix)
    out = cli(*command, "--shares", file, "--place", place).out
    assert f"Mix of 2 shares: {mix}" in out
    assert f"{place} takes {expected.order[place]} from place" in out

    outcome = cli(*command)
    assert (outcome.status, "may not be what was dealt" in outcome.out) == (0, True)
    assert not json.loads(cli(*command, "--json").out)["shares_given"]


WITH_SHARES = [*SALON, "--client-seed", COMMITMENT, "--shares"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([*WITH_SHARES, "{"], "whole JSON"),
        ([*WITH_SHARES, "no-such-file"], "Can't read"),
        ([*WITH_SHARES, '{"4": ["1"]}'], "64 lower-case hex digits"),
        ([*WITH_SHARES, '{"-1": []}'], "not a place"),
        ([*WITH_SHARES, json.dumps({"415": [COMMITMENT]})], "start no coup"),
        ([*WITH_SHARES, json.dumps({"commitment": COMMITMENT, "shares": {}})], "another seed"),
        (SALON, "each --contribution"),
        ([*SALON, "--contribution", "abc"], "32 to 64 hex digits"),
        ([*SALON, "--client-seed", "a"], "64 hex digits"),
        ([*SALON, "--client-seed", COMMITMENT, "--nonce", "6"], "nonce is 0"),
        ([*SALON, "--client-seed", COMMITMENT, "--place", "1"], "no coup at place 1"),
        ([*VERIFY, "--place", "1"], "shared --table"),
        (VERIFY[:-2], "--nonce"),
    ],
)
def test_options_that_do_not_fit_the_table_are_refused(cli, arguments, words):
    outcome = cli(*arguments)
    assert (outcome.status, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert words in outcome.err
