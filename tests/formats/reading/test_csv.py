"""Auditing a CSV that somebody made themselves."""

import random
import unicodedata

import pytest

from puntobanco import InputError
from puntobanco.fair.audit import findings
from puntobanco.formats.reading import spill
from tests.support.evidence.audit_files import SERVER_SEED, as_csv, audited, model_rows, summary

ROWS = model_rows(client_seed="café")
CLEAN = as_csv(ROWS)
HEADER, _, BODY = CLEAN.partition("\r\n")


def changed(place=1, rows=ROWS, **cells):
    return as_csv([row | cells if index == place else row for index, row in enumerate(rows)])


def with_cards(respell):
    return as_csv([row | {"cards": respell(row["cards"])} for row in ROWS])


SAVED_AS = {
    "clean": CLEAN,
    "semicolons": "sep=;\r\n" + as_csv(ROWS, delimiter=";"),
    "tabs in UTF-16": as_csv(ROWS, delimiter="\t").encode("utf-16"),
    "UTF-16 with no mark": CLEAN.encode("utf-16-be"),
    "byte order mark": CLEAN.encode("utf-8-sig"),
    "Windows": CLEAN.encode("cp1252"),
    "old Mac": CLEAN.replace("\n", "").encode("mac_roman"),
    "no last line break": CLEAN.rstrip(),
    "titles": f"My coups\n,,\n\n{HEADER.replace('_', ' ').title()}\n\n{BODY},,,\nTotal,,4\n",
    "padding": CLEAN.replace(",", " , "),
    "columns reversed": as_csv([dict(reversed(row.items())) for row in ROWS]),
    "upper-case hex": CLEAN.replace(SERVER_SEED, SERVER_SEED.upper()),
    "upper-case cards": with_cards(str.upper),
    "suits": with_cards(lambda cards: cards.replace("T", "10").replace("s", "♠")),
    "commas in cards": with_cards(lambda cards: cards.replace(" ", ", ")),
    "thousands": changed(banker_stake_cents="1,050"),
    "decimals": changed(nonce="1.00"),
    "other meanings of pair and player": as_csv([r | {"pair": "no", "player": 7} for r in ROWS]),
}


@pytest.mark.parametrize("name", SAVED_AS)
def test_a_file_as_people_save_it_reads_like_a_clean_one(name):
    assert summary(audited(SAVED_AS[name])) == (4, 0, 0, set())


def test_pairs_in_any_order_are_no_alarm_even_when_sorted_on_disk(monkeypatch):
    monkeypatch.setattr(spill, "RUN_ITEMS", 7)
    rows = (
        model_rows(range(20)) + model_rows(range(5, 25), "other") + model_rows([0], "x", "0" * 64)
    )
    random.Random(1).shuffle(rows)
    assert summary(audited(as_csv(rows))) == (41, 0, 0, set())


@pytest.mark.parametrize(
    ("content", "code", "line"),
    [
        (changed(cards=ROWS[0]["cards"]), "wrong_cards", 3),
        (changed(cards=ROWS[1]["cards"][:8]), "wrong_drawing", 3),
        (changed(winner="player" if ROWS[1]["winner"] == "tie" else "tie"), "wrong_winner", 3),
        (changed(banker_returned_cents=2046), "wrong_payout", 3),
        (changed(banker_stake_cents=99), "wrong_payout", 3),
        (changed(commitment="a" * 64), "swapped_server_seed", 3),
        (as_csv([ROWS[0], *ROWS[2:]]), "skipped_nonce", 3),
        (as_csv([*ROWS, ROWS[1]]), "repeated_nonce", 6),
    ],
    ids=lambda value: value if len(str(value)) < 30 else "",
)
def test_one_bad_coup_is_named(content, code, line):
    report = audited(content)
    assert report.failed == 1
    assert (code, line) in {(problem.code, problem.line) for problem in report.problems}


def test_the_list_of_problems_is_bounded_but_the_counts_are_whole(monkeypatch):
    monkeypatch.setattr(findings, "MAX_LISTED_PER_CODE", 2)
    report = audited(as_csv([row | {"banker_returned_cents": 1} for row in ROWS]))
    assert (report.failed, len(report.problems), report.problem_counts) == (
        4,
        2,
        {"wrong_payout": 4},
    )


def test_what_was_not_there_to_check_is_noted():
    bare = as_csv(
        model_rows([5, 6]), without=("commitment", "banker_stake_cents", "banker_returned_cents")
    )
    report = audited(bare)
    assert (summary(report), report.complete) == ((2, 0, 0, set()), True)
    for words in ("no commitment", "no key", "no payout", "above nonce 0"):
        assert words in " ".join(report.notes)
    assert not audited(bare, key="a" * 64).complete


def test_a_numeric_client_seed_does_not_excuse_other_cards():
    rows = model_rows([0], client_seed="42")
    assert "wrong_cards" in audited(changed(0, rows, cards=ROWS[0]["cards"])).problem_counts


REFUSED = [
    ("", "empty"),
    (HEADER + "\n", "empty"),
    ("SQLite format 3\0" + "\0" * 100, "is a database"),
    ("PGDMP\1\16\0", "dump of a database"),
    (as_csv(ROWS, without=["nonce"]), "column nonce"),
    (f"{HEADER},Nonce\n{BODY}", "twice"),
    (changed(server_seed="1.23457E+63"), "spreadsheet"),
    (changed(server_seed="0"), "spreadsheet"),
    (as_csv(model_rows([0], "007")).replace(",007,", ",7,"), "spreadsheet"),
    (changed(client_seed="1.23457E+17"), "spreadsheet"),
    (CLEAN.replace("café", "caf?"), "encoding"),
    (unicodedata.normalize("NFD", CLEAN), "accents"),
    (changed(nonce="1.000"), "whole number"),
    (changed(nonce="9" * 5000), "whole number"),
    (changed(banker_returned_cents="20.47"), "whole number"),
    (changed(cards="2c 7s Ac Kx"), "'Kx' is not a card"),
    (CLEAN.replace("banker_stake", "bank_stake"), "no spot 'bank'"),
    (as_csv([row | {"table": "roulette"} for row in ROWS]), "no table"),
    (CLEAN + '"open\n' + BODY, "never closed"),
    (CLEAN + "x" * 400_000, "at most 300,000"),
    (b"PK\x03\x04", "workbook"),
]


@pytest.mark.parametrize(("content", "words"), REFUSED, ids=[words for _, words in REFUSED])
def test_bad_input_is_refused_by_its_cause(content, words):
    with pytest.raises(InputError, match=words):
        audited(content)


@pytest.mark.parametrize("last_column", ROWS[0])
def test_a_file_cut_anywhere_in_a_row_is_never_taken_for_cheating(last_column):
    rows = model_rows(range(10, 13))
    content = as_csv([dict(sorted(row.items(), key=lambda c: c[0] == last_column)) for row in rows])
    refusals = []
    for end in range(content.index("\n") + 2, len(content)):
        try:
            assert audited(content[:end]).problems == [], content[:end]
        except InputError as error:
            refusals.append(error.message)
    assert refusals
    assert [message for message in refusals if "cut short" not in message] == []
