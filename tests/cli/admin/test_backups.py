"""`admin backup`, `admin restore` and `admin retire`."""

import json
import shutil
import sqlite3
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.accounts import PASSWORD, claim, refusal, sign_in, sign_up
from tests.support.client import Player, query
from tests.support.evidence.audit_files import audited
from tests.support.server import ServerProcess, serving

BET = {"banker": 100}


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def test_a_live_backup_is_whole_and_its_restore_deals_no_seen_card(sqlite_url, admin_of, tmp_path):
    admin, file, done = admin_of(sqlite_url), tmp_path / "monday 100%.db", threading.Event()
    with ServerProcess(sqlite_url) as server, Player(server.url) as player:
        player.rotate()
        first = player.deal(BET, key="kept").json()

        def keep_dealing():
            while not done.is_set():
                player.deal(BET).raise_for_status()

        dealer = threading.Thread(target=keep_dealing)
        dealer.start()
        try:
            assert admin.json("backup", file)["bytes"] == file.stat().st_size
        finally:
            done.set()
            dealer.join()
        lost = player.deal(BET, key="lost").json()
        assert "has it open" in admin.refusal("restore", file)
        assert "exists already" in admin.refusal("backup", file)
        played = player.history()
    # The server was killed, so its last coups are only in the write-ahead log.
    backup = file.read_bytes()
    restored = admin.json("restore", file)

    assert file.read_bytes() == backup
    assert (restored["retired_seeds"], restored["lost_players"]) == (2, 0)
    kept = Path(restored["kept"])
    assert query(f"sqlite:///{kept}", "SELECT count(*) FROM coups") == [(len(played),)]
    if sys.platform != "win32":
        assert {each.stat().st_mode & 0o777 for each in (file, kept)} == {0o600}
    assert not list(tmp_path.glob(".*"))

    with serving(sqlite_url) as url, Player(url, player.token) as player:
        history = player.history()
        receipts = [each["receipt"] for each in history]
        assert receipts == [each["receipt"] for each in played[:-1][: len(history)]]
        assert player.balance() == history[-1]["balance_cents"]
        assert player.deal(BET, key="kept").json()["receipt"] == first["receipt"]
        assert refusal(player.deal(BET, key="lost")) == (409, "no_seed_pair")
        player.rotate()
        assert player.deal(BET, key="lost").json()["commitment"] != lost["commitment"]
        [notice] = player.read("/restores")["items"]
    assert notice["message"] == {"type": "puntobanco.restore", "version": 1} | {
        name: restored[name] for name in ("backup_at", "restored_at", "first_number")
    }
    assert admin("check").status == 0

    # Served as they are, the backup and the file that was replaced retire their seeds too.
    for copy in (file, kept):
        served = shutil.copy(copy, tmp_path / f"served-{copy.suffix}.db")
        with serving(f"sqlite:///{served}") as url, Player(url, player.token) as player:
            assert refusal(player.deal(BET)) == (409, "no_seed_pair")
    again = admin.json("restore", file)
    assert again["first_number"] > restored["first_number"] + 1
    assert again["kept"] != restored["kept"]


def test_a_restore_keeps_what_players_did_to_protect_themselves(sqlite_url, admin_of, tmp_path):
    admin, file = admin_of(sqlite_url), tmp_path / "backup.db"
    with serving(sqlite_url) as url:
        ann, bob, cat, dan, eve, fay = players = [Player(url) for _ in range(6)]
        bob.put("/limits/loss/day", json={"amount_cents": 9_000}).raise_for_status()
        claim(cat, "Cat")
        claim(dan, "Dan")
        admin.json("backup", file)

        ann.post("/exclusions", json={"months": 6}).raise_for_status()
        bob.put("/limits/loss/day", json={"amount_cents": 50}).raise_for_status()
        cat.post("/account/close", json={"password": PASSWORD}).raise_for_status()
        change = {"current_password": PASSWORD, "new_password": "another long one"}
        dan.put("/account/password", json=change).raise_for_status()
        claim(eve, "Cat")
        admin.json("suspend", fay.read("/me")["id"])
        players.append(Player(url, sign_up(url, "Gus").json()["token"]))
        players[-1].post("/exclusions", json={"months": 6}).raise_for_status()
        eve_id = eve.read("/me")["id"]
        for player in players:
            player.close()
    assert admin.json("restore", file)["lost_players"] == 1

    with serving(sqlite_url) as url:

        def deal(earlier):
            with Player(url, earlier.token) as player:
                player.rotate()
                return player.deal(BET).json()["code"]

        assert [deal(each) for each in (ann, bob, fay)] == [
            "self_excluded",
            "loss_limit",
            "suspended",
        ]
        assert {deal(cat), deal(dan)} == {"not_signed_in"}
        assert sign_in(url, "Dan").status_code == 401
        assert sign_in(url, "Dan", "another long one").is_success
        assert sign_in(url, "Cat").json()["id"] == eve_id
        assert refusal(sign_up(url, "Gus")) == (409, "name_taken")
    assert admin("check").status == 0


def altered(source, path, sql):
    with closing(sqlite3.connect(shutil.copy(source, path), isolation_level=None)) as connection:
        connection.executescript(sql)


def test_a_file_that_is_not_this_houses_sound_backup_changes_nothing(admin_of, tmp_path):
    admin, other = (admin_of(f"sqlite:///{tmp_path / name}") for name in ("house.db", "other.db"))
    assert "no such file" in admin.refusal("backup", tmp_path / "early.db")
    for each in (admin, other):
        each.json("create", "Ada", "--generate")
    good = tmp_path / "good.db"
    admin.json("backup", good)
    other.json("backup", tmp_path / "another")
    whole = good.read_bytes()
    (tmp_path / "empty").touch()
    (tmp_path / "dump").write_bytes(b"PGDMP\1\16\0")
    (tmp_path / "short").write_bytes(whole[: len(whole) // 2])
    (tmp_path / "holed").write_bytes(whole[:20_480] + bytes(8_192) + whole[28_672:])
    altered(good, tmp_path / "newer", "UPDATE alembic_version SET version_num = '9999'")
    altered(tmp_path / "empty", tmp_path / "foreign", "CREATE TABLE recipes (name)")
    before = files_in(tmp_path)

    reasons = {
        "missing": "No such file",
        "": "not a file",
        "empty": "not a SQLite database",
        "dump": "pg_restore",
        "short": "damaged",
        "holed": "damaged",
        "newer": "newer puntobanco",
        "foreign": "no puntobanco house",
        "another": "another house",
        "house.db": "the database itself",
    }
    for name, reason in reasons.items():
        assert reason in admin.refusal("restore", tmp_path / name), name
    onto_foreign = admin_of(f"sqlite:///{tmp_path / 'foreign'}")
    assert "another program's" in onto_foreign.refusal("restore", good)
    assert "No such file" in admin.refusal("backup", tmp_path / "nowhere" / "new.db")
    damaged = admin_of(f"sqlite:///{tmp_path / 'holed'}")
    assert "damaged" in damaged.refusal("backup", tmp_path / "new.db")
    assert files_in(tmp_path) == before

    for name in ("short", "holed", "gone/house.db"):
        ruined = admin_of(f"sqlite:///{tmp_path / name}")
        kept = ruined.json("restore", good)["kept"]
        assert (kept and Path(kept).stat().st_size) == (before.get(name) and len(before[name]))
        assert "Ada" in ruined("players").out
    mistyped = admin_of(f"sqlite:///{tmp_path / 'huose.db'}")
    assert "no such file" in mistyped.refusal("check")
    assert "No database was there" in mistyped("restore", good).out
    assert "No database was there" not in mistyped("restore", good).out


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
def test_on_postgresql_the_step_is_a_command(database_url, admin_of, cli, tmp_path):
    admin = admin_of(database_url)
    assert "pg_dump" in admin.refusal("backup", tmp_path / "backup.db")
    with serving(database_url) as url, Player(url) as player:
        player.rotate()
        player.deal(BET)
        assert "A server is running" in admin.refusal("retire")
        assert "Seeds and shoes retired: 2." in admin("retire", "--yes").out
        assert admin.json("reveal") == {"revealed_seeds": 2}
        assert refusal(player.deal(BET)) == (409, "no_seed_pair")
        export = tmp_path / "export.jsonl"
        export.write_text(player.get("/coups/export").text)
        with Player(url) as newcomer:
            newcomer.rotate()
            newcomer.deal(BET)
            newcomer.rotate()
            untouched = newcomer.get("/coups/export").text
    outcome = cli("audit", export)
    assert (outcome.status, "The operator restored a backup" in outcome.out) == (3, True)
    report = json.loads(cli("audit", export, "--json").out)
    assert (report["verified"], len(report["restores"])) == (1, 1)
    assert '"version":1,' in untouched.partition("\n")[0]
    assert "retired" not in untouched
    assert audited(untouched).complete
