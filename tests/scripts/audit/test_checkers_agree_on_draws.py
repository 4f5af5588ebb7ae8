"""The two checkers, on shoes that were dealt with shares."""

import json

import pytest

from puntobanco import builtin_table
from puntobanco.formats.export import records as export
from puntobanco.formats.export.csv_writer import CsvWriter
from puntobanco.formats.export.jsonl_writer import JsonLinesWriter
from tests.support.evidence.audit_files import as_csv
from tests.support.evidence.both_checkers import both, counts, rows_of
from tests.support.evidence.drawn_shoe import CHEATS, DRAWN, HONEST, SLEEPER, THEIRS, DrawnShoe
from tests.support.evidence.shoe_evidence import KEY, PLAYER

SEEN_IN_AN_EXPORT = ("a bet added after the close", "a draw removed", "a forged list")


def test_an_honest_shoe_accuses_nobody(node):
    reports = both(node, [make().text() for make, _ in HONEST.values()])
    for (name, (_, due)), report in zip(HONEST.items(), reports, strict=True):
        assert (counts(report), report.problems) == (due, []), name


def test_a_cheat_earns_exactly_its_codes(node):
    cases = [(name, make().text(), make().places[1]) for name, (make, *_) in CHEATS.items()]
    cases += [(name, (e := CHEATS[name][0]()).csv(), e.places[1]) for name in SEEN_IN_AN_EXPORT]
    reports = both(node, [text for _, text, _ in cases])
    for (name, _, place), report in zip(cases, reports, strict=True):
        _, failed, codes = CHEATS[name]
        assert (report.failed, set(report.problem_counts)) == (failed, set(codes.split())), name
        assert min(each.place for each in report.problems) == place, name


def test_unused_shares_are_counted_by_seat_in_any_order_of_rows(node):
    evidence = DrawnShoe(opened=lambda at: (1,) if at < 2 else (1, THEIRS))
    for report in both(node, [evidence.text(), as_csv(rows_of(evidence.csv())[::-1])]):
        assert report[:5] == (4, 0, 0, True, [])
        assert report.unused_shares == (
            ("salon", 3, THEIRS, 2, DRAWN),
            ("salon", 3, SLEEPER, DRAWN, DRAWN),
        )


def test_a_lower_version_or_a_damaged_draw_is_refused(node):
    text, rows = DrawnShoe().text(), rows_of(DrawnShoe().csv())
    texts = [
        text.replace('"version": 5', '"version": 4', 1),
        text.replace('"seal": "', '"seal": "x', 1),
        text.replace('"results": [', '"results": [1, ', 1),
        text.replace('"shares": [', '"shares": [' + f'{{"seat": 1, "share": "{KEY}"}}, ' * 200, 1),
        as_csv([row | {"export_version": 2} for row in rows]),
        as_csv([row | {"seats": row["seats"][:100]} for row in rows]),
        as_csv(rows, without=["shares"]),
    ]
    assert list(both(node, texts)) == [None] * len(texts)


@pytest.mark.parametrize("writer", [JsonLinesWriter, CsvWriter])
def test_the_largest_draw_that_a_table_allows_can_be_read(node, writer):
    bets = {f"{'s' * 38}{spot:02}": 100_000_000 for spot in range(16)}
    seats = range(1, 201)
    draw = export.Draw(
        place=4,
        seats=[{"seat": seat, "bets": bets, "slip": KEY, "seal": KEY} for seat in seats],
        closed_list_signature="0" * 128,
        shares=[{"seat": seat, "share": KEY} for seat in seats],
        cards=["As"] * 6,
        results=[{"seat": s, "staked_cents": 16 * 10**8, "returned_cents": 10**15} for s in seats],
        signature="0" * 128,
    )
    honest = DrawnShoe()
    rules = {honest.shoe["rules_hash"]: builtin_table("salon")}
    shoe = export.Shoe("salon", *rules, ["a" * 32], "3c", [])
    series = export.Series(1, KEY, "0" * 128, KEY, None, None, shoe=shoe)
    file = writer(export.Header(PLAYER, KEY, "", rules, has_shoes=True, has_draws=True))
    text = file.start() + file.write([series, draw]) + file.finish()

    [report] = both(node, [text])
    assert report.problem_counts["wrong_share"] == len(seats)


def test_the_command_names_unused_shares_in_plain_words(cli, tmp_path):
    file = tmp_path / "evidence.jsonl"
    file.write_text(DrawnShoe().text())
    outcome = cli("audit", file)
    assert outcome.status == 0
    assert "shoe 3, seat 7: 12 of 12 sealed shares went unused" in outcome.out
    assert json.loads(cli("audit", file, "--json").out)["unused_shares"] == [
        {"room": "salon", "shoe": 3, "seat": 7, "unused": 12, "sealed": 12}
    ]
