import csv
import io
import json
import random

import pytest

from puntobanco import InputError
from puntobanco.formats.reading import spill
from tests.support.evidence.audit_files import as_csv, audited, summary
from tests.support.evidence.forgeries import Evidence
from tests.support.evidence.shoe_evidence import SALON, ShoeEvidence, evidence_text
from tests.support.evidence.shoe_forgeries import FORGERIES, HONEST, OTHER, damaged_files


def rows_of(evidence):
    return list(csv.DictReader(io.StringIO(evidence.csv().removeprefix("\ufeff"))))


@pytest.mark.parametrize("name", HONEST)
def test_an_honest_shoe_accuses_nobody(name):
    make, counts = HONEST[name]
    report = audited(make().text())
    assert (report[:4], report.problems) == (counts, [])


@pytest.mark.parametrize("name", FORGERIES)
def test_a_forgery_earns_exactly_its_codes(name):
    make, failed, codes = FORGERIES[name]
    report = audited(make().text())
    assert (report.failed, set(report.problem_counts)) == (failed, set(codes.split()))


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("left idle", "before its cut card"),
        ("changed on another device", "bets were changed"),
        ("a slip still open", "still wait"),
    ],
)
def test_what_only_the_player_can_judge_is_noted(name, words):
    plain, noted = ShoeEvidence(), HONEST[name][0]()
    for evidence in (plain, noted):
        del evidence.slips[4]  # the one that another device withdrew
    assert words in " ".join(audited(noted.text()).notes)
    assert words not in " ".join(audited(plain.text()).notes)


def test_a_secret_shoe_leaves_the_audit_incomplete_even_with_no_bet_on_it():
    evidence = HONEST["secret"][0]()
    evidence.coups = evidence.held = evidence.slips = []
    assert audited(evidence.text())[:5] == (0, 0, 0, False, [])


def test_pairs_and_many_shoes_pass_through_the_temporary_file(monkeypatch):
    monkeypatch.setattr(spill, "RUN_ITEMS", 7)
    made = [ShoeEvidence(number=n, seed=str(n) * 64) for n in (2, 1)]
    header, rules, *shoes, _ = evidence_text(made).splitlines()
    _, *pairs, _ = Evidence().text().splitlines()
    text = "\n".join([header, rules, *pairs, *shoes, '{"record": "end", "coups": 14}'])
    assert summary(audited(text)) == (12, 0, 2, set())


def test_a_csv_reads_the_same_in_any_order_of_rows():
    rows = rows_of(ShoeEvidence(rules=SALON | {"id": "own"}))
    rows[0] |= {"table": "own.", "dealt": rows[0]["dealt"].upper().replace("T", "10")}
    rows[2]["nonce"] = "0E+00"
    for seed in range(5):
        random.Random(seed).shuffle(rows)
        assert audited(as_csv(rows))[:5] == (4, 0, 0, True, [])


def test_a_csv_shows_the_forgeries_that_need_no_evidence():
    for name in ("past the cut card", "a coup sat out is changed", "wrong pay", "reordered"):
        make, failed, code = FORGERIES[name]
        assert summary(audited(make().csv())) == (4 - failed, failed, 0, {code}), name
    rows = rows_of(ShoeEvidence())
    rows[2]["server_seed"] = OTHER
    assert summary(audited(as_csv(rows))) == (3, 1, 0, {"swapped_server_seed"})


def test_a_csv_that_lost_a_part_of_its_shoe_names_the_cause():
    rows = rows_of(ShoeEvidence())
    for text, words in (
        (as_csv(rows[1:]), "has no row of its own"),
        (as_csv(rows[:1] + rows), "was given on line 2 too"),
        (as_csv(rows[2:], without={"place"}), "with all its columns"),
        (as_csv(rows, without={"dealt"}), "lacks dealt"),
        (as_csv([rows[0] | {"contributions": ""}, *rows[1:]]), "contributions is empty"),
        (as_csv([rows[0] | {"contributions": "1.21212E+31"}, *rows[1:]]), "spreadsheet"),
        (as_csv([rows[0] | {"record": "deck"}, *rows[1:]]), "coup, shoe, draw or withdrawal"),
    ):
        with pytest.raises(InputError, match=words):
            audited(text)


def test_a_damaged_file_is_refused_with_its_line():
    for text in damaged_files():
        with pytest.raises(InputError, match=r"^Line \d+: "):
            audited(text)


def test_the_command_names_the_shoe_and_place(cli, tmp_path):
    evidence, file = FORGERIES["wrong pay"][0](), tmp_path / "shoe.jsonl"
    file.write_text(evidence.text())
    place, outcome = evidence.places[1], cli("audit", file)
    assert outcome.status == 1
    assert f"table 'salon', shoe 3, place {place}: wrong_payout" in outcome.out
    [problem] = json.loads(cli("audit", file, "--json").out)["problems"]
    assert (problem["room"], problem["shoe"], problem["place"]) == ("salon", 3, place)

    file.write_text(HONEST["secret"][0]().text())
    outcome = cli("audit", file)
    assert (outcome.status, "revealed when it ends" in outcome.out) == (3, True)
