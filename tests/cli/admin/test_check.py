import json
import re
from pathlib import Path

import pytest

from puntobanco.house.admin.check import problems, run
from tests.conftest import DATABASES
from tests.store.test_upgrading import fill_first_schema
from tests.support.client import Player, connected, query
from tests.support.played_house import ANNS_SHARE, BOBS_SHARE, SOLO_COUPS, cloned, tamper, tampered
from tests.support.rooms import Room
from tests.support.server import serving
from tests.support.tamperings import SECRET, TAMPERINGS

A_CARD_OR_SEED = re.compile(r"\b[2-9TJQKA][shdc]\b|[0-9a-f]{33}")


@pytest.fixture(params=DATABASES)
def house(request, played_houses):
    return played_houses(request.param)


@pytest.fixture
def own_url(house, tmp_path, request):
    return cloned(house.database_url, tmp_path, request)


@pytest.fixture
def own_file(played_houses, tmp_path, request):
    return cloned(played_houses("sqlite").database_url, tmp_path, request)


def test_an_honest_house_passes(house, admin_of):
    admin = admin_of(house.database_url)
    [(entries, coups)] = query(house.database_url, "SELECT count(*), max(coup_id) FROM ledger")
    checked = {"players": 4, "entries": entries, "coups": coups, "wagers": SOLO_COUPS + 1 + 7}
    assert admin.json("check") == {"checked": checked, "problems": [], "problem_counts": {}}
    assert admin("check").out.endswith("Everything agrees.\n")


def test_a_house_passes_after_each_of_two_restores(house, own_url, admin_of):
    for _ in range(2):
        query(own_url, "UPDATE identity SET backup_ms = 1")
        with serving(own_url, clock=house.clock) as url, Player(url, house.bob) as bob:
            assert admin_of(own_url).json("check")["problems"] == []
            bob.rotate().raise_for_status()
            bob.deal({"tie": 100}).raise_for_status()
            room = Room(bob, house.room)
            room.shuffle(bob)
            room.bet(bob, {"tie": 100}).raise_for_status()
    assert admin_of(own_url).json("check")["problems"] == []
    tampered(own_url, "UPDATE seed_pairs SET retired_by = NULL")
    assert set(run.check_house(own_url).counts) == {"wrong_seeds", "wrong_slip"}


def test_every_tampering_is_found_and_no_secret_is_told(own_url):
    with connected(own_url) as connection:
        connection.exec_driver_sql("UPDATE players SET id = id")  # begins the transaction
        for code, changes in TAMPERINGS.items():
            # The checks are the same on both databases, and only the queries differ.
            for sql in changes if own_url.startswith("sqlite") else changes[:1]:
                undo = connection.begin_nested()
                tamper(connection, sql)
                report = run.check_records(connection)
                undo.rollback()
                assert code in report.counts, sql
                assert not A_CARD_OR_SEED.search(str(report.problems)), sql
        assert run.check_records(connection).problems == []


def test_a_coup_whose_shares_are_opening_is_checked_and_restored(house, own_url):
    with (
        serving(own_url, clock=house.clock) as url,
        Player(url, house.ann) as ann,
        Player(url, house.bob) as bob,
    ):
        room = Room(ann, house.room)
        room.seal(bob, BOBS_SHARE), room.ready(ann), room.ready(bob)
        room.open(ann, ANNS_SHARE).raise_for_status()
    assert run.check_house(own_url).problems == []
    in_second_shoe = "WHERE shoe_id > (SELECT min(id) FROM shoes)"
    moved, held = """SET bets = '{"tie": 400}'""", "WHERE CAST(bets AS TEXT) LIKE '%%400%%'"
    with connected(own_url) as connection:
        connection.exec_driver_sql("UPDATE players SET id = id")  # begins the transaction
        for sql, code in (
            (f"UPDATE seals SET share = '{BOBS_SHARE}'", "wrong_share"),
            ("DELETE FROM seals WHERE seat = 2", "wrong_share"),
            (f"UPDATE closed_lists SET signature = 'ab' {in_second_shoe}", "bad_signature"),
            ("UPDATE rooms SET phase = 'betting' WHERE phase = 'opening'", "wrong_draw"),
            (f"UPDATE seats {moved} WHERE revision > 0;UPDATE slips {moved} {held}", "wrong_slip"),
        ):
            undo = connection.begin_nested()
            tamper(connection, sql)
            assert set(run.check_records(connection).counts) == {code}, sql
            undo.rollback()

    dealt = query(own_url, "SELECT count(*) FROM coups")
    query(own_url, "UPDATE identity SET backup_ms = 1")
    with serving(own_url, clock=house.clock) as url, Player(url, house.bob) as bob:
        assert bob.read("/me")["held_cents"] == 0
        room = Room(bob, house.room)
        room.shuffle(bob)
        assert room.look()["you"]["seal"] is None
    assert query(own_url, "SELECT count(*) FROM coups") == dealt
    assert run.check_house(own_url).problems == []


def test_a_problem_says_where_it_lies(own_file, admin_of):
    tampered(
        own_file, "UPDATE wagers SET signature = 'ab' WHERE coup_id IN (9, 67) AND player_id = 1"
    )
    [(ann, room)] = query(
        own_file, "SELECT public_id, r.name FROM players p, rooms r WHERE p.id = 1 AND host_id = 1"
    )
    outcome = admin_of(own_file)("check", "--json")
    found = {"code": "bad_signature", "detail": "The receipt is not what the house signed."}
    assert outcome.status == 1
    assert json.loads(outcome.out)["problems"] == [
        found | {"player": ann, "pair": 2, "room": None, "shoe": None, "coup": 9},
        found | {"player": ann, "pair": None, "room": room, "shoe": 1, "coup": 67},
    ]
    assert f"bad_signature (player {ann}, pair 2, coup 9): The" in admin_of(own_file)("check").out


def test_the_list_is_bounded_and_many_processes_count_every_problem(
    own_file, admin_of, monkeypatch
):
    monkeypatch.setattr(problems, "LISTED_OF_EACH_CODE", 5)
    monkeypatch.setattr(run, "BATCH_SIZE", 3)
    tampered(own_file, "UPDATE wagers SET signature = 'ab'")
    outcome = admin_of(own_file)("check")
    assert outcome.status == 1
    assert outcome.out.endswith(f"Problems: {SOLO_COUPS + 1 + 7}, of which 5 are listed\n")


def test_play_goes_on_during_a_check_which_sees_none_of_it(house, own_url, monkeypatch):
    monkeypatch.setattr(run, "BATCH_SIZE", 20)
    with serving(own_url, clock=house.clock) as url, Player(url, house.ann) as ann:

        def playing_first(scan):
            def scan_later(tx):
                ann.deal({"banker": 100}).raise_for_status()
                return scan(tx)

            return scan_later

        for name in ("check_players", "solo_cases", "shoe_cases"):
            monkeypatch.setattr(run, name, playing_first(getattr(run, name)))
        done = []
        report = run.check_house(own_url, map, lambda coups, _total: done.append(coups))
    assert (report.problems, done[-1]) == ([], report.checked["coups"])
    assert query(own_url, "SELECT count(*) FROM coups") == [(done[-1] + 3,)]


@pytest.mark.parametrize(
    ("sql", "status", "words"),
    [
        (f"UPDATE ledger SET amount_cents = {SECRET} || 'x'", 1, "ledger.amount_cents has values"),
        ("UPDATE wagers SET bets = '{' WHERE coup_id = 9", 1, "wagers.bets has values"),
        ("UPDATE seed_pairs SET server_seed = server_seed || x'ff'", 2, "column 'server_seed'"),
    ],
)
def test_what_only_sqlite_can_hold_is_named(own_file, admin_of, sql, status, words):
    tampered(own_file, sql)
    outcome = admin_of(own_file)("check")
    assert (outcome.status, words in outcome.out + outcome.err) == (status, True)
    assert not A_CARD_OR_SEED.search(outcome.out + outcome.err)


def test_a_damaged_file_fails(own_file, admin_of):
    [(page, size)] = query(
        own_file,
        "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size "
        "WHERE name = 'ix_tokens_player_id'",
    )
    with Path(own_file.removeprefix("sqlite:///")).open("r+b") as file:
        file.seek(page * size - 20)
        file.write(bytes(20))
    outcome = admin_of(own_file)("check")
    assert (outcome.status, outcome.out.split(":")[0]) == (1, "damaged_file")


def test_a_missing_house_is_not_a_good_one(database_url, admin_of):
    assert "holds no house" in admin_of(database_url).refusal("check")


def test_an_older_house_is_not_upgraded_by_a_check(database_url, admin_of):
    fill_first_schema(database_url)
    admin = admin_of(database_url)
    if database_url.startswith("sqlite"):
        assert admin.json("check")["checked"]["players"] == 1
    else:
        assert "older puntobanco" in admin.refusal("check")
    assert query(database_url, "SELECT version_num FROM alembic_version") == [("0001",)]


def test_a_check_writes_nothing_and_waits_for_no_writer(own_file, admin_of, tmp_path):
    backup = tmp_path / "backups" / "monday.db"
    backup.parent.mkdir()
    admin_of(own_file).json("backup", backup)
    before = backup.read_bytes()
    assert admin_of(f"sqlite:///{backup}")("check").status == 0
    assert [each.read_bytes() for each in backup.parent.iterdir()] == [before]
    with connected(own_file) as writer:
        writer.exec_driver_sql("UPDATE players SET id = id")
        assert admin_of(own_file)("check").status == 0
