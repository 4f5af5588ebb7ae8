"""The two checkers, on what a real house gives a player."""

import json

import pytest

from puntobanco.house.play import exports
from tests.support.client import Player, query
from tests.support.evidence.audit_files import as_csv, as_jsonl
from tests.support.evidence.both_checkers import both, counts, rows_of
from tests.support.evidence.browser_audit import AUDIT_ALL
from tests.support.evidence.party import party_at
from tests.support.server import serving


def exported(player, **only):
    return [
        player.get("/coups/export", params={"format": kind, **only}).raise_for_status().text
        for kind in ("jsonl", "csv")
    ]


def versions(lines, rows):
    return json.loads(lines.splitlines()[0])["version"], int(rows_of(rows)[0]["export_version"])


def test_a_shoe_with_shares_passes_in_every_form(node, database_url, monkeypatch):
    monkeypatch.setattr(exports, "DRAW_BATCH_PLACES", 7)
    with party_at(database_url) as party:
        ann = party.ann
        ann.rotate("a;=1+1;'"), ann.deal({"tie": 100}), ann.rotate("next")
        party.play()
        assert versions(*exported(ann)) == (2, 4)
        party.play_every_way()
        secret = exported(ann)
        party.end()
        whole, one = exported(ann), exported(ann, shoe=party.commitment)
        account, onlooker = ann.get("/account/data").text, exported(party.bob)
        assert versions(*exported(ann, pair=1)) == (1, 4)

    assert versions(*whole) == versions(*one) == (5, 5)
    reports = list(both(node, [*secret, *whole, account, *one, *onlooker]))
    expected = [(1, 0, 6, 0)] * 2 + [(7, 0, 0, 0)] * 3 + [(6, 0, 0, 0)] * 2 + [(0, 0, 0, 0)] * 2
    assert [counts(report) for report in reports] == expected
    for report in reports:
        assert report.problems == []
        assert [each[2:] for each in report.unused_shares] == [(1, 1, 4), (2, 2, 4)]


def test_a_first_draw_that_comes_after_the_header_is_left_for_the_next_export(
    node, sqlite_url, monkeypatch
):
    with party_at(sqlite_url) as party:
        party.play()
        party.play_every_way()
        party.end()
        monkeypatch.setattr(exports.draws, "any_of_player", lambda *_: False)
        texts = exported(party.ann)
    assert versions(*texts) == (2, 2)
    assert [(counts(each), each.problems) for each in both(node, texts)] == [((0, 0, 1, 0), [])] * 2


@pytest.mark.parametrize("phase", ["betting", "opening", "revealing"])
def test_a_shoe_that_a_restore_retired_accuses_nobody(node, sqlite_url, cli, phase):
    with party_at(sqlite_url) as party:
        each = party.ann, party.bob
        party.play(each, each)
        if phase != "betting":
            party.close_bets(*each)
            for player in each if phase == "revealing" else each[:1]:
                party.room.open(player, party.shares[player]).raise_for_status()
        table = party.room.table()
        assert table["phase"] == phase
    query(sqlite_url, "UPDATE identity SET backup_ms = 86400000")
    with serving(sqlite_url, clock=party.clock) as url, Player(url, party.ann.token) as ann:
        texts = exported(ann)
        assert cli("admin", "reveal", "--database", sqlite_url).status == 0
        texts += exported(ann)
    if held := table["closed_list"]:
        *records, end = map(json.loads, texts[2].splitlines())
        held = {"record": "closed_list", **held["message"], "signature": held["signature"]}
        texts[2] = as_jsonl([*records, held, end])

    coups = 2 if phase == "revealing" else 1
    found = [(counts(report), report.problems) for report in both(node, texts)]
    assert found == [((0, 0, coups, 0), [])] * 2 + [((coups, 0, 0, 0), [])] * 2


@pytest.fixture(scope="module")
def solo(tmp_path_factory):
    """Three revealed coups: as JSON Lines, as CSV and in the account's data."""
    database = tmp_path_factory.mktemp("solo") / "house.db"
    with serving(f"sqlite:///{database}") as url, Player(url) as player:
        player.rotate()
        for _ in range(3):
            player.deal({"banker": 1050}).raise_for_status()
        player.rotate("next")
        return [*exported(player), player.get("/account/data").text]


@pytest.mark.parametrize("nonce", [1, 2])
def test_one_edited_card_fails_one_coup_which_is_named_by_row_and_time(node, solo, nonce):
    row = rows_of(solo[1])[nonce]
    cards = row["cards"].split()
    other = [cards[0][0] + ("h" if cards[0][1] == "s" else "s"), *cards[1:]]
    texts = [
        text.replace(between.join(cards), between.join(other))
        for text, between in zip(solo, ('","', " ", '","'), strict=True)
    ]
    in_browser = node.evaluate(AUDIT_ALL, [texts, []])
    for text, report, found in zip(texts, both(node, texts), in_browser, strict=True):
        [line] = [at for at, each in enumerate(text.splitlines(), 1) if row["signature"] in each]
        assert counts(report) == (2, 1, 0, 0)
        assert {(each.line, each.dealt_at) for each in report.problems} == {(line, row["dealt_at"])}
        assert {each["line"] for each in found["problems"]} == {line}


def test_a_passing_report_says_what_it_did_not_check(node, solo):
    edited = as_csv([row | {"balance_cents": 1, "dealt_at": "1999"} for row in rows_of(solo[1])])
    texts = [solo[0], edited, solo[2]]
    in_browser = node.evaluate(AUDIT_ALL, [texts, []])
    for text, report, found in zip(texts, both(node, texts), in_browser, strict=True):
        notes, keys = " ".join(report.notes), [note["key"] for note in found["notes"]]
        assert report[:5] == (3, 0, 0, True, [])
        assert ("date and time, the balance" in notes, "note.unsigned_fields" in keys) == (
            True,
            True,
        )
        assert ("Only the history" in notes) == ("note.only_history" in keys) == (text is solo[2])


def test_an_account_file_is_read_however_it_is_laid_out_but_not_when_cut(node, solo):
    account = solo[2]
    whole = [
        json.dumps(json.loads(account), indent=indent, sort_keys=is_sorted)
        for indent in (None, 4)
        for is_sorted in (False, True)
    ]
    cut = [account[:200], account[:-400], whole[0][:-400], whole[2][:-400]]
    found = [report and counts(report) for report in both(node, whole + cut)]
    assert found == [(3, 0, 0, 0)] * len(whole) + [None] * len(cut)
