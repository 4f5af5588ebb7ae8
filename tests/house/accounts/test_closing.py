import hashlib
import json
from datetime import datetime

import pytest
import sqlalchemy as sa

from tests.support.accounts import PASSWORD, claim, refusal, sign_in, sign_up
from tests.support.client import Player, connected, query


def close(player, password=PASSWORD):
    return player.post("/account/close", json={"password": password})


def whole_database(site):
    with connected(site.database_url) as connection:
        tables = sa.inspect(connection).get_table_names()
    return str([query(site.database_url, f"SELECT * FROM {table}") for table in tables])


def test_the_data_holds_everything_but_secrets(site, player, clock, monkeypatch):
    monkeypatch.setattr("puntobanco.house.accounts.personal_data.BATCH", 2)
    for _ in range(3):
        player.deal({"banker": 1000}).raise_for_status()
    player.top_up(500).raise_for_status()
    claim(player)
    player.post("/breaks", json={"hours": 24}).raise_for_status()

    answer = player.get("/account/data")
    data = answer.json()
    assert (data["format"], data["version"]) == ("puntobanco-account", 1)
    assert data["account"].items() >= player.read("/me").items()
    assert data["account"]["break_until"] == clock.later(hours=24)
    assert data["account"]["sign_ins"] == [data["account"]["created_at"]] == [clock.later()]
    assert data["safer_play"] == player.read("/safer-play")
    assert data["seeds"] == player.read("/seeds")
    assert data["statement"] == player.read("/statement")["items"][::-1]
    assert data["history"] == list(map(json.loads, player.get("/coups/export").iter_lines()))
    for secret in ("argon2", player.token, player.rotate().json()["revealed"]["server_seed"]):
        assert secret not in answer.text


def test_the_data_lists_what_the_host_did_to_this_player(site, guest, cli):
    with Player(site.url) as other:
        for action in ("suspend", "reinstate"):
            done = cli("admin", action, guest.read("/me")["id"], "--database", site.database_url)
            assert done.status == 0
        assert other.read("/account/data")["host_changes"] == []
    made = guest.read("/account/data")["host_changes"]
    assert [change["action"] for change in made] == ["suspend", "reinstate"]


def test_closing_reveals_the_seed_erases_the_name_and_keeps_the_records(
    site, player, clock, cli, tmp_path
):
    coup, name = player.deal({"banker": 1000}).json(), claim(player)
    sql = "SELECT accounts.* FROM accounts JOIN players ON id = player_id WHERE name = :name"
    [credentials] = query(site.database_url, sql, name=name)
    me, statement = player.read("/me"), player.read("/statement")["items"]
    assert refusal(close(player, None)) == (403, "wrong_password")
    assert refusal(close(player, "a guess")) == (403, "wrong_password")
    with Player(site.url, sign_in(site.url, name).json()["token"]) as phone:
        revealed = close(player).json()["revealed"]
        assert phone.get("/coups/export").status_code == 401

    assert hashlib.sha256(revealed["server_seed"].encode()).hexdigest() == coup["commitment"]
    assert player.read("/seeds/revealed")["items"] == [revealed]
    left = whole_database(site)
    for erased in (name.split()[1], credentials.name_key, credentials.password_hash):
        assert erased not in left
    assert refusal(sign_in(site.url, name)) == (401, "wrong_credentials")
    assert sign_up(site.url, name).json()["id"] != me["id"]

    clock.advance(hours=1, milliseconds=-1)
    data = player.read("/account/data")
    assert data["account"].items() >= (me | {"name": None}).items()
    assert data["statement"] == statement[::-1]
    (tmp_path / "coups.jsonl").write_bytes(player.get("/coups/export").content)
    assert cli("audit", tmp_path / "coups.jsonl").status == 0
    clock.advance(milliseconds=1)
    assert refusal(player.get("/coups/export")) == (401, "not_signed_in")


def test_a_guest_closes_without_a_password(guest):
    assert guest.post("/account/close", json={}).json()["revealed"] is None
    assert guest.get("/me").json()["detail"] == "This account is closed."


@pytest.mark.parametrize(
    ("path", "length"), [("/breaks", {"hours": 48}), ("/exclusions", {"months": 6})]
)
def test_a_barred_name_stays_reserved_to_the_end(site, player, clock, path, length):
    name = claim(player)
    taken = sign_up(site.url, name.upper())
    ends_at = player.post(path, json=length).json()["ends_at"]
    close(player).raise_for_status()
    assert name.split()[1] not in whole_database(site)

    clock.now = datetime.fromisoformat(ends_at)
    clock.advance(milliseconds=-1)
    assert sign_up(site.url, name.upper()).json() == taken.json()
    assert refusal(taken) == (409, "name_taken")
    assert refusal(sign_in(site.url, name)) == (401, "wrong_credentials")
    clock.advance(milliseconds=1)
    assert sign_up(site.url, name).status_code == 201
