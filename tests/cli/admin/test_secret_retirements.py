"""A restore publishes no seed that another house may still deal from."""

import io
import json
import shutil

import pytest

from tests.support.client import Player, query
from tests.support.evidence.audit_files import audited, summary
from tests.support.rooms import Room
from tests.support.server import serving

BET = {"banker": 100}
SECRET = "SELECT server_seed FROM seed_pairs WHERE revealed_ms IS NULL"


def url_of(path):
    return f"sqlite:///{path}"


def play(url):
    """A solo coup and a shared one."""
    player = Player(url)
    player.rotate()
    player.deal(BET).raise_for_status()
    room = Room(player, "salon")
    room.shuffle(player)
    room.bet(player, BET, ready=True).raise_for_status()
    room.look()
    return player


def all_that_is_told(player):
    player.rotate().raise_for_status()
    paths = ["/seeds/revealed", "/seeds/retired", "/shoes", "/rooms/salon", "/account/data"]
    paths += ["/coups/export", "/coups/export?format=csv", "/rooms/salon/shoes/1"]
    paths += [f"/coups/{coup['id']}/seed" for coup in player.history()]
    return "".join(player.get(path).raise_for_status().text for path in paths)


TRIALS = ["served", "copied", "in a copied folder", "restored", "restored twice"]
TRIALS += ["restored on a copied folder", "restored on a served folder"]


@pytest.mark.parametrize("trial", TRIALS)
def test_a_trial_tells_no_seed_of_the_live_house(trial, admin_of, tmp_path):
    live, copy, file = tmp_path / "live/house.db", tmp_path / "trial/house.db", tmp_path / "backup"
    admin = admin_of(url_of(copy))
    with serving(url_of(live)) as url, play(url) as player:
        admin_of(url_of(live)).json("backup", file)
        seeds = [seed for (seed,) in query(url_of(live), SECRET)]
        if "folder" in trial:
            shutil.copytree(live.parent, copy.parent)
        copy.parent.mkdir(exist_ok=True)
        if "served folder" in trial:
            admin.json("moved")
            with serving(url_of(copy)):
                pass
        if trial == "restored twice":
            admin.json("restore", file)
            with serving(url_of(copy)):
                pass
        if "restored" in trial:
            assert admin.json("restore", file)["revealed_seeds"] == 0
        elif trial == "served":
            shutil.copy(file, copy)
        elif trial == "copied":
            query(url_of(live), "PRAGMA wal_checkpoint")
            shutil.copy(live, copy)

        with serving(url_of(copy)) as other, Player(other, player.token) as there:
            assert there.deal(BET).json()["code"] == "no_seed_pair"
            told = all_that_is_told(there)
            assert (len(seeds), [seed for seed in seeds if seed in told]) == (3, [])
            assert admin.json("check")["problems"] == []


def test_coups_stay_unrevealed_until_the_operator_reveals_them(
    database_url, admin_of, cli, tmp_path
):
    admin, file = admin_of(database_url), tmp_path / "export"
    with serving(database_url) as url, play(url) as player:
        assert "--yes" in admin.refusal("retire")
        assert player.read("/restores")["items"] == []
    assert "admin reveal" in admin("retire").out

    with serving(database_url) as url, Player(url, player.token) as player:
        seeds = [seed for (seed,) in query(database_url, f"{SECRET} AND retired_by IS NOT NULL")]
        told = all_that_is_told(player)
        assert not any(seed in told for seed in seeds)
        for kind in ("jsonl", "csv"):
            file.write_bytes(player.get("/coups/export", params={"format": kind}).content)
            report = json.loads(cli("audit", file, "--json").out)
            assert (report["unrevealed"], report["failed"], report["problems"]) == (2, 0, [])
            assert "is over, yet" not in str(report["notes"])
        retired = player.read("/seeds/retired")["items"]
        assert [(pair["pair"], pair["revealed"]) for pair in retired] == [(2, False), (1, False)]

        assert admin.json("reveal") == {"revealed_seeds": 3}
        assert admin.json("reveal") == {"revealed_seeds": 0}
        assert summary(audited(player.get("/coups/export").text)) == (2, 0, 0, set())
        assert player.read("/rooms/salon/shoes/1")["server_seed"] in seeds
        assert len(player.read("/restores")["items"]) == 1
    assert admin.json("check")["problems"] == []


def test_a_restore_of_the_stopped_house_in_play_reveals_at_once(sqlite_url, admin_of, tmp_path):
    admin = admin_of(sqlite_url)
    with serving(sqlite_url) as url, play(url):
        admin.json("backup", tmp_path / "backup")
    for _ in range(2):
        assert admin.json("restore", tmp_path / "backup")["revealed_seeds"] == 3


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize("command", ["retire", "reveal", "moved"])
def test_a_person_is_asked_first(command, sqlite_url, admin_of, monkeypatch):
    admin = admin_of(sqlite_url)
    admin.json("create", "Ada", "--generate")
    for typed, status in (("\n", 2), ("", 2), ("yes\n", 0)):
        monkeypatch.setattr("sys.stdin", Terminal(typed))
        assert query(sqlite_url, "SELECT * FROM restores") == []
        outcome = admin(command, stdin=None)
        assert (outcome.status, "[y/N]" in outcome.err) == (status, True)
