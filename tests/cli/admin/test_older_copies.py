"""An older copy that is put back by hand is noticed, and an honest restart or move is not."""

import shutil
import subprocess
import time
from contextlib import closing

import pytest

from puntobanco.house.errors import StoreError
from puntobanco.store.db.database import Database
from tests.support import tools
from tests.support.client import Player, query
from tests.support.clock import Clock
from tests.support.rooms import Room
from tests.support.server import ServerProcess, serving

BET = {"banker": 100}


@pytest.fixture
def house(tmp_path):
    return tmp_path / "data" / "house.db"


def url_of(path):
    return f"sqlite:///{path}"


def deal_one(database_url, token=None, **options):
    """Gives the player's token, and the answer."""
    with serving(database_url, **options) as url, Player(url, token) as player:
        if token is None:
            player.rotate()
        return player.token, player.deal(BET).json()


def restores(database_url):
    return len(query(database_url, "SELECT * FROM restores"))


@pytest.mark.parametrize("loses", ["nothing", "the mark", "the folder"])
def test_a_file_put_back_deals_no_card_again(loses, house, tmp_path, admin_of, caplog):
    token, _ = deal_one(url_of(house))
    shutil.copy(house, tmp_path / "copy")
    _, lost = deal_one(url_of(house), token)
    if loses == "the mark":
        house.with_name("house.db-mark").unlink()
    if loses == "the folder":
        shutil.rmtree(house.parent)
        house.parent.mkdir()
    shutil.copy(tmp_path / "copy", house)
    admin_of(url_of(house)).json("create", "Ada", "--generate")  # which must not hide it

    for _ in range(2):
        assert deal_one(url_of(house), token)[1]["code"] == "no_seed_pair"
    assert caplog.text.count("seeds have been retired") == restores(url_of(house)) == 1
    with serving(url_of(house)) as url, Player(url, token) as player:
        assert player.read("/seeds/revealed")["items"] == []
        player.rotate()
        assert player.deal(BET).json()["id"] > lost["id"]


def test_a_copy_taken_during_play_is_noticed_after_a_crash(house, tmp_path):
    with ServerProcess(url_of(house)) as server, Player(server.url) as player:
        player.rotate()
        shutil.copytree(house.parent, tmp_path / "copy", ignore=shutil.ignore_patterns("*-mark"))
        player.deal(BET).raise_for_status()
    shutil.copytree(tmp_path / "copy", house.parent, dirs_exist_ok=True)
    assert deal_one(url_of(house), player.token)[1]["code"] == "no_seed_pair"


def test_a_crashed_houses_log_is_not_mixed_into_an_older_file(house, tmp_path, admin_of):
    token, _ = deal_one(url_of(house))
    shutil.copy(house, tmp_path / "copy")
    deal_one(url_of(house), token)
    with ServerProcess(url_of(house)) as server, Player(server.url, token) as player:
        player.deal(BET).raise_for_status()
    shutil.copy(house, tmp_path / "true")
    shutil.copy(tmp_path / "copy", house)
    with pytest.raises(StoreError, match="belongs to the file that was there before"):
        Database(url_of(house))
    for command in (["check"], ["backup", tmp_path / "backup"], ["copy", "postgresql:///none"]):
        assert "belongs to the file" in " ".join(admin_of(url_of(house)).refusal(*command).split())
    shutil.copy(tmp_path / "true", house)
    assert deal_one(url_of(house), token)[1]["nonce"] == 3


def test_a_copy_of_a_folder_that_has_dealt_since_is_noticed(house, tmp_path):
    token, _ = deal_one(url_of(house))
    shutil.copytree(house.parent, tmp_path / "copy")
    deal_one(url_of(house), token)
    assert deal_one(url_of(tmp_path / "copy" / house.name), token)[1]["code"] == "no_seed_pair"
    assert deal_one(url_of(house), token)[1]["nonce"] == 2


def test_a_mark_outlasts_an_empty_house_in_its_place(house, tmp_path, admin_of):
    token, _ = deal_one(url_of(house))
    admin_of(url_of(house)).json("moved")  # so the copy names no home, like one from 0.2.0
    shutil.copy(house, tmp_path / "copy")
    deal_one(url_of(house), token)
    house.unlink()
    deal_one(url_of(house))
    shutil.copy(tmp_path / "copy", house)
    assert deal_one(url_of(house), token)[1]["code"] == "no_seed_pair"


def test_a_link_to_the_file_is_the_same_house(house, tmp_path):
    token, _ = deal_one(url_of(house))
    (tmp_path / "link.db").symlink_to(house)
    for nonce, path in enumerate([tmp_path / "link.db", house], 1):
        assert deal_one(url_of(path), token)[1]["nonce"] == nonce


def test_retiring_by_hand_first_gives_one_notice(house, tmp_path, admin_of):
    token, _ = deal_one(url_of(house))
    shutil.copy(house, tmp_path / "copy")
    deal_one(url_of(house), token)
    shutil.copy(tmp_path / "copy", house)
    assert "older than the mark" in admin_of(url_of(house)).refusal("moved")
    admin_of(url_of(house)).json("retire")
    deal_one(url_of(house), token)
    assert restores(url_of(house)) == 1


def test_a_restart_a_crash_and_a_move_raise_no_notice(house, tmp_path, admin_of):
    with ServerProcess(url_of(house)) as server, Player(server.url) as player:
        player.rotate()
        house.with_name("house.db-mark").unlink()  # it is written again
        player.deal(BET).raise_for_status()

    def renamed(path):
        return path.parent.rename(tmp_path / "renamed") / path.name

    def on_another_disk(path):
        shutil.copytree(path.parent, tmp_path / "copied")
        shutil.rmtree(path.parent)
        return tmp_path / "copied" / path.name

    def alone(path):
        return path.rename(tmp_path / "alone.db")

    def on_another_machine(path):
        path.with_name(f"{path.name}-mark").unlink()
        admin_of(url_of(path)).json("moved")
        return path

    for nonce, move in enumerate([renamed, on_another_disk, alone, on_another_machine], 1):
        house = move(house)
        assert deal_one(url_of(house), player.token)[1]["nonce"] == nonce, move
    assert restores(url_of(house)) == 0


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
def test_postgresql_knows_a_restored_dump(database_url, postgres, admin_of, tmp_path):
    def run(program, *arguments):
        subprocess.run([tools.require("PostgreSQL") / program, *arguments], check=True)

    token, _ = deal_one(database_url)
    run("pg_dump", "--format=custom", f"--file={tmp_path / 'dump'}", database_url)
    _, lost = deal_one(database_url, token)
    trial, moved = postgres.new_database(), postgres.new_database()
    for target in (trial, moved):
        run("pg_restore", f"--dbname={target}", tmp_path / "dump")

    with serving(trial) as url, Player(url, token) as player:
        assert player.deal(BET).json()["code"] == "no_seed_pair"
        player.rotate()
        assert player.deal(BET).json()["id"] > lost["id"]
    admin_of(moved).json("moved")
    assert deal_one(moved, token)[1]["nonce"] == 1

    with serving(database_url) as url, Player(url, token) as player:
        run("pg_restore", "--clean", f"--dbname={database_url}", tmp_path / "dump")
        assert player.deal(BET).status_code == 503
    assert deal_one(database_url, token)[1]["code"] == "no_seed_pair"


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
def test_a_server_notices_postgresql_come_back_with_fewer_coups(database_url):
    others = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
    with serving(database_url) as url, Player(url) as player:
        player.rotate()
        player.deal(BET).raise_for_status()
        time.sleep(0.6)
        player.read("/me")
        query(
            database_url,
            "DO $$ BEGIN SET session_replication_role = replica; DELETE FROM coups; "
            f"PERFORM pg_terminate_backend(pid, 1000) {others}; END $$",
        )
        assert player.rotate().status_code == 503
    assert deal_one(database_url, player.token)[1]["code"] == "no_seed_pair"


def compare(url, *held):
    with Player(url) as stranger:
        del stranger.headers["Authorization"]
        return stranger.post("/restores/compare", json={"held": held}).json()["retired"]


@pytest.mark.parametrize("shown", ["receipt", "commitment", "shoe_receipt", "newcomer"])
def test_a_record_that_the_house_signed_and_lost_retires_its_seeds_once(shown, house, tmp_path):
    token, kept = deal_one(url_of(house))
    shutil.copytree(house.parent, tmp_path / "snapshot")
    with serving(url_of(house)) as url, Player(url, token) as ann, Player(url) as bob:
        room = Room(ann, "salon")
        room.shuffle(ann)
        room.bet(ann, BET, ready=True).raise_for_status()
        bob.rotate()
        held = {
            "receipt": ann.deal(BET).json()["receipt"],
            "commitment": ann.rotate("b").json()["signed_commitments"][-1],
            "shoe_receipt": room.look()["coups"][-1]["yours"]["receipt"],
            "newcomer": bob.deal(BET).json()["receipt"],
        }
        assert not compare(url, *held.values())
    shutil.copytree(tmp_path / "snapshot", house.parent, dirs_exist_ok=True)

    with serving(url_of(house)) as url, Player(url, token) as ann:
        forged = held[shown] | {"message": held[shown]["message"] | {"commitment": "0" * 64}}
        shouted = kept["receipt"] | {"signature": kept["receipt"]["signature"].upper()}
        assert not compare(url, kept["receipt"], shouted, forged, {"message": {}, "signature": ""})
        assert compare(url, held[shown])
        assert ann.deal(BET).json()["code"] == "no_seed_pair"
        assert not compare(url, *held.values())
        [notice] = ann.read("/restores")["items"]
    assert notice["message"]["backup_at"] == kept["dealt_at"]


def test_a_lost_coup_of_a_shoe_that_has_since_ended_retires_once(house, tmp_path):
    clock = Clock()
    with serving(url_of(house), clock=clock) as url, Player(url) as ann:
        room = Room(ann, "salon")
        room.shuffle(ann)
    shutil.copytree(house.parent, tmp_path / "snapshot")
    with serving(url_of(house), clock=clock) as url, Player(url, ann.token) as ann:
        room = Room(ann, "salon")
        room.bet(ann, BET, ready=True).raise_for_status()
        receipt = room.look()["coups"][-1]["yours"]["receipt"]
    shutil.copytree(tmp_path / "snapshot", house.parent, dirs_exist_ok=True)

    with serving(url_of(house), clock=clock) as url, Player(url, ann.token) as ann:
        for _ in range(3):
            clock.advance(seconds=24 * 3600)
            shoe = Room(ann, "salon").look()["shoe"]
        assert shoe["server_seed"]
        assert [compare(url, receipt) for _ in range(2)] == [True, False]


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
def test_coup_ids_and_doubts_follow_a_house_to_postgresql(database_url, house, admin_of, tmp_path):
    token, _ = deal_one(url_of(house))
    shutil.copy(house, tmp_path / "copy")
    _, lost = deal_one(url_of(house), token)
    shutil.copy(tmp_path / "copy", house)
    assert admin_of(url_of(house)).json("copy", database_url)["as_backup"]
    with serving(database_url) as url, Player(url, token) as player:
        assert player.rotate().json()["revealed"] is None
        assert player.deal(BET).json()["id"] > lost["id"]


def test_a_mark_from_a_newer_version_is_named(house):
    with closing(Database(url_of(house))):
        house.with_name("house.db-mark").write_text('[2, "house"]')
    with pytest.raises(StoreError, match="mark was made by a newer"):
        Database(url_of(house))
