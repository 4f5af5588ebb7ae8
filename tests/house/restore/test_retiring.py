"""The step that follows a restore, on each database."""

from contextlib import closing

from puntobanco.house.house import House
from tests.support.client import Player, query
from tests.support.rooms import Room
from tests.support.server import run_async, serving

SECRET = "SELECT commitment FROM seed_pairs WHERE revealed_ms IS NULL AND retired_by IS NULL"


def test_a_marked_database_retires_every_secret_seed_before_it_serves(database_url, cli):
    with serving(database_url) as url, Player(url) as player, Player(url) as unseeded:
        player.rotate()
        player.deal({"banker": 100}).raise_for_status()
        balance, seeds = player.balance(), player.read("/seeds")
        room = Room(player, "salon")
        room.shuffle(player)
        room.bet(player, {"player": 2_500}).raise_for_status()
        shoe = room.look()["shoe"]
    secret = query(database_url, SECRET)
    assert len(secret) == 4
    query(database_url, "UPDATE identity SET backup_ms = 86400000")

    with closing(run_async(House.open(database_url, {}))):  # as the operator's commands open it
        assert query(database_url, SECRET) == secret

    with (
        serving(database_url) as url,
        Player(url, player.token) as player,
        Player(url, unseeded.token) as unseeded,
    ):
        assert not set(query(database_url, SECRET)) & set(secret)
        assert (player.balance(), player.read("/me")["held_cents"]) == (balance, 0)
        newest = "SELECT kind, amount_cents FROM ledger ORDER BY entry_number DESC LIMIT 2"
        assert query(database_url, newest) == [("release", 2_500), ("hold", -2_500)]
        assert player.deal({"banker": 100}).json()["code"] == "no_seed_pair"
        stale = player.rotate(next_commitment=seeds["next_commitment"])
        assert stale.json()["code"] == "stale_next_commitment"
        assert cli("admin", "reveal", "--database", database_url).status == 0
        revealed = player.read("/seeds/revealed")["items"]
        assert [(pair["pair"], pair["coups"]) for pair in revealed] == [(2, 0), (1, 1)]

        [(first,)] = query(database_url, "SELECT first_number FROM restores")
        assert first >= 1_000_000
        for each in (player, unseeded):
            rotated = each.rotate().json()
            numbers = [signed["message"]["pair"] for signed in rotated["signed_commitments"]]
            assert (numbers, rotated["revealed"]) == ([first, first + 1], None)
            assert each.deal({"banker": 100}).json()["nonce"] == 0
        assert player.get("/coups/export", params={"pair": 3}).status_code == 404

        room = Room(player, "salon")
        room.shuffle(player)
        fresh = room.look()["shoe"]
        assert (fresh["shoe"], fresh["previous"]["commitment"]) == (first, shoe["commitment"])
        assert player.read(f"/shoes/{shoe['commitment']}")["dealt"] == []

    with serving(database_url):
        assert query(database_url, "SELECT backup_ms FROM restores") == [(86_400_000,)]
    assert cli("admin", "check", "--database", database_url).status == 0
