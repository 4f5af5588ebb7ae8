"""Each release's database, exports and table file, opened by this version."""

import gzip
import json
import shutil
from datetime import datetime
from types import SimpleNamespace

import pytest

from puntobanco import load_tables
from tests.releases.sets import ANSWERS, DATABASE, EXPORTS, FOLDER, MARK, TABLES
from tests.support.accounts import sign_in
from tests.support.client import Player
from tests.support.clock import Clock
from tests.support.rooms import Room
from tests.support.server import serving

SETS = sorted(file.parent.name for file in FOLDER.glob(f"*/{ANSWERS}"))


@pytest.fixture(params=SETS)
def release(request):
    folder = FOLDER / request.param
    recorded = json.loads(gzip.decompress((folder / ANSWERS).read_bytes()))
    return SimpleNamespace(folder=folder, **recorded)


def as_far_as(recorded, found):
    """What was found, without the fields that later versions have added."""
    if isinstance(recorded, dict) and isinstance(found, dict):
        return {key: as_far_as(recorded[key], found[key]) for key in found if key in recorded}
    if isinstance(recorded, list) and isinstance(found, list) and len(found) == len(recorded):
        return list(map(as_far_as, recorded, found))
    return found


def audited(cli, release, file):
    options = ["--key", release.public_key, "--tables", release.folder / TABLES, "--json"]
    report = json.loads(cli("audit", file, *options).out)
    return report["verified"], report["unrevealed"], report["problems"]


def anns_coups(release):
    return release.answers[release.tokens[0]]["/coups?limit=200"]["items"]


def test_no_set_is_lost():
    assert {"882c3dd", "2814ddb", "806d757"} <= set(SETS)


def test_its_tables_keep_their_hashes(release, cli):
    listed = json.loads(cli("tables", release.folder / TABLES, "--json").out)["tables"]
    hashes = {table["id"]: table["rules_hash"] for table in listed}
    assert as_far_as(release.rules_hashes, hashes) == release.rules_hashes


@pytest.mark.parametrize("name", EXPORTS.values())
def test_its_export_is_verified(release, name, cli):
    secret = 2 if release.rooms else 1  # a coup of her last pair, and one of the open shoe
    expected = len(anns_coups(release)) - secret, secret, []
    assert audited(cli, release, release.folder / name) == expected


def test_its_database_reads_back_and_plays_on(release, cli, tmp_path, sqlite_url):
    def admin(command):
        return json.loads(cli("admin", command, "--database", sqlite_url, "--json").out)

    (tmp_path / "house.db").write_bytes(gzip.decompress((release.folder / DATABASE).read_bytes()))
    for mark in release.folder.glob(MARK):
        shutil.copy(mark, tmp_path)
    clock = Clock()
    clock.now = datetime.fromisoformat(release.now)
    with serving(sqlite_url, load_tables(release.folder / TABLES), clock=clock) as url:
        for command, recorded in release.admin.items():
            assert as_far_as(recorded, admin(command)) == recorded
        before = admin("check")
        assert (before["problems"], before["checked"]["players"]) == ([], 7)
        read_back(release, url)
        with Player(url, release.tokens[0]) as ann:
            dealt = play_on(release, ann, clock)
            (tmp_path / "now.jsonl").write_bytes(ann.get("/coups/export").content)
    secret = 2 if release.rooms else 0  # the open shoe's coups
    expected = len(anns_coups(release)) + dealt - secret, secret, []
    assert audited(cli, release, tmp_path / "now.jsonl") == expected
    after = admin("check")
    assert (after["problems"], after["checked"]["coups"]) == (
        [],
        before["checked"]["coups"] + dealt,
    )


def read_back(release, url):
    for token, answers in release.answers.items():
        with Player(url, token) as player:
            for path, recorded in answers.items():
                assert as_far_as(recorded, player.get(path).json()) == recorded, path
    for token, code in release.refused.items():
        with Player(url, token) as barred:
            assert barred.deal({"player": 200}).json()["code"] == code
    for name, password in release.passwords.items():
        assert sign_in(url, name, password).json()["name"] == name


def play_on(release, ann, clock):
    """Gives the number of coups dealt."""
    last = next(coup for coup in anns_coups(release) if coup["client_seed"] == "still secret")
    assert ann.deal(**release.last_deal).json()["receipt"] == last["receipt"]
    coup = ann.deal({"banker": 1000}).json()
    assert (coup["commitment"], coup["nonce"]) == (last["commitment"], last["nonce"] + 1)
    ann.rotate().raise_for_status()
    if not release.rooms:
        return 1
    clock.advance(seconds=15)
    Room(ann, release.rooms[-1]).look()
    clock.advance(seconds=12)
    assert ann.read("/me")["held_cents"] == 0
    assert ann.history()[-1]["bets"]["player"]["stake_cents"] == 2500
    return 2
