"""The two checkers, on the shoes of shared tables."""

import json

from puntobanco import InputError
from tests.support.client import Player
from tests.support.clock import Clock
from tests.support.evidence import reused_seeds, shoe_forgeries
from tests.support.evidence.audit_files import as_csv, as_jsonl, audited
from tests.support.evidence.browser_audit import AUDIT_ALL
from tests.support.evidence.hash_fields import COMMITMENTS, MAYBE, OTHERS
from tests.support.evidence.shoe_evidence import SALON, ShoeEvidence
from tests.support.rooms import Room
from tests.support.server import serving


def test_both_name_the_same_problems_in_a_shared_shoe(node):
    cases = shoe_forgeries.HONEST | shoe_forgeries.FORGERIES
    made = {name: make() for name, (make, *_) in cases.items()}
    texts = {name: evidence.text() for name, evidence in made.items()}
    for name in ("honest", "secret", "past the cut card", "forged withdrawal", "wrong pay"):
        header, *rows = made[name].csv().splitlines(keepends=True)
        texts[f"{name}, as CSV"] = "".join([header, *reversed(rows)])
    reports = node.evaluate(
        AUDIT_ALL, [[*texts.values(), *shoe_forgeries.damaged_files()], [SALON]]
    )

    for (name, text), found in zip(texts.items(), reports, strict=False):
        expected = audited(text)
        counts = tuple(found[each] for each in ("verified", "failed", "unrevealed", "complete"))
        assert counts == expected[:4], name
        assert {(each["code"], each["shoe"], each["place"]) for each in found["problems"]} == {
            (each.code, each.shoe, each.place) for each in expected.problems
        }, name
    assert all(report is None for report in reports[len(texts) :])


def test_both_fail_a_seed_that_is_used_twice_but_not_a_file_that_is_given_twice(node):
    cases, overlaps = reused_seeds.reuses(), list(reused_seeds.overlaps().values())
    reports = node.evaluate(AUDIT_ALL, [[text for text, *_ in cases.values()], [SALON]])

    for (name, (text, counts, place)), found in zip(cases.items(), reports, strict=True):
        for report in (found, as_json_report(text)):
            assert (report["verified"], report["failed"], report["unrevealed"]) == counts, name
            problems = [
                (each["code"], each["pair"], each.get("shoe")) for each in report["problems"]
            ]
            assert problems == [("reused_seed", *place)], name
    assert node.evaluate(AUDIT_ALL, [overlaps, [SALON]]) == [None] * len(overlaps)


def test_both_refuse_a_field_that_gives_another_commitment(node):
    honest, cases = ShoeEvidence(), []
    rows, text = reused_seeds.shoe_rows(honest), honest.text()
    for name in (*COMMITMENTS, *MAYBE, *OTHERS):
        for value in (honest.shoe["commitment"], "e" * 64):
            passes = name in OTHERS or value == honest.shoe["commitment"]
            added = f'"{name}": "{value}", "record": "shoe"'
            cases.append((text.replace('"record": "shoe"', added), passes))
            cases.append((as_csv([row | {name: value} for row in rows]), passes))
    reports = node.evaluate(AUDIT_ALL, [[text for text, _ in cases], [SALON]])

    for (text, passes), found in zip(cases, reports, strict=True):
        try:
            verified = audited(text).verified
        except InputError:
            verified = None
        assert verified == (found and found["verified"]) == (4 if passes else None), text[:700]


def play_a_pair_and_two_shoes(player, clock):
    """Three coups in a shoe that is then left idle, and one in the next. Gives the slips."""
    player.rotate("a;=1+1;'").raise_for_status()
    player.deal({"tie": 100}).raise_for_status()
    player.rotate("second").raise_for_status()
    room, slips = Room(player, "salon"), []
    for rounds in ([{"banker": 1050}, {}, {"player": 100, "tie": 200}], [{"tie": 100}]):
        room.shuffle(player)
        for bets in rounds:
            on = room.next_coup()
            slips.append(room.bet(player, {"player": 500}, on).raise_for_status().json()["slip"])
            room.bet(player, bets, on, ready=True).raise_for_status()
            assert room.table()["phase"] == "revealing"
            clock.advance(seconds=12)
        if len(rounds) > 1:
            player.delete(f"{room.path}/seat").raise_for_status()
            clock.advance(minutes=11)
    return [{"record": "slip", **each["message"], "signature": each["signature"]} for each in slips]


def test_both_pass_a_real_houses_export_of_pairs_and_shoes(node, sqlite_url):
    clock = Clock()
    with serving(sqlite_url, clock=clock) as address, Player(address) as player:
        slips = play_a_pair_and_two_shoes(player, clock)
        lines, rows = (player.get(f"/coups/export?format={kind}").text for kind in ("jsonl", "csv"))
    evidence = []
    for record in map(json.loads, lines.splitlines()):
        evidence.append(record)
        if record["record"] == "shoe":
            evidence += [slip for slip in slips if slip["commitment"] == record["commitment"]]
    no_withdrawal = [record for record in evidence if record["record"] != "withdrawal"]
    texts = [lines, rows, as_jsonl(evidence), as_jsonl(no_withdrawal)]

    expected = [(3, 0, 1, [])] * 3 + [(3, 1, 1, ["dropped_bet"])]
    for reports in (node.evaluate(AUDIT_ALL, [texts, [SALON]]), map(as_json_report, texts)):
        assert [
            (
                report["verified"],
                report["failed"],
                report["unrevealed"],
                [problem["code"] for problem in report["problems"]],
            )
            for report in reports
        ] == expected


def as_json_report(text):
    report = audited(text)
    return report._asdict() | {"problems": [problem._asdict() for problem in report.problems]}
