import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import httpx
import pytest

from puntobanco import Names, builtin_table
from puntobanco.store.play import roads as stored_roads
from tests.support.client import Player, query
from tests.support.histories import deal_history
from tests.support.models import roads_model as model
from tests.support.server import serving

ROADS = "/tables/punto-banco/roads"
INITIALS = {"initials": {"banker": "B", "player": "P", "tie": "T"}}


def test_each_board_is_the_end_of_the_whole_history_and_reads_little_of_it(player, monkeypatch):
    rng = random.Random(4)
    history = "TT" + model.streaky(rng, 248)
    pairs = [(rng.random() < 0.2, rng.random() < 0.2) for _ in history]
    ids = deal_history(player, monkeypatch, history, pairs)
    read, sizes = stored_roads.results, []

    def counted(*arguments):
        sizes.append(len(rows := read(*arguments)))
        return rows

    monkeypatch.setattr(stored_roads, "results", counted)

    assert player.read(ROADS) == model.board(history, 120, pairs, ids) | INITIALS
    around_checkpoints = [at + step for at in range(60, 241, 60) for step in (-1, 0, 1)]
    for dealt in [0, 1, 2, 3, *around_checkpoints, *rng.sample(range(len(history)), 15)]:
        expected = model.board(history[:dealt], 120, pairs, ids)
        assert player.read(ROADS, before=ids[dealt]) == expected | INITIALS, dealt
    assert max(sizes) == 179


def test_simultaneous_and_repeated_deals_are_each_counted_once(site, player):
    def deal(number):
        return player.deal({"banker": 100}, key=f"key-{number // 2}").raise_for_status()

    with ThreadPoolExecutor(6) as threads:
        list(threads.map(deal, range(130)))

    ids = [coup["id"] for coup in player.history()]
    assert [bead["coup_id"] for bead in player.read(ROADS)["bead_plate"]] == ids
    mine = "player_id = (SELECT player_id FROM wagers WHERE coup_id = :id)"
    sql = f"SELECT number FROM wagers WHERE {mine} ORDER BY coup_id"
    assert query(site.database_url, sql, id=ids[0]) == [(number,) for number in range(1, 66)]
    sql = f"SELECT coup_id FROM road_checkpoints WHERE {mine}"
    assert query(site.database_url, sql, id=ids[0]) == [(ids[59],)]


def test_each_player_and_table_has_its_own_roads(database_url, monkeypatch):
    usual = builtin_table("punto-banco")
    french = replace(usual, id="french", names=Names("Punto", "Banco", "Égalité"))
    with serving(database_url, {"punto-banco": usual, "french": french}) as url:
        histories, ids = ["BBP" * 61, "PTB" * 21, "BPP" * 21], [[], [], []]
        with Player(url) as one, Player(url) as other:
            seats = [(one, "punto-banco"), (one, "french"), (other, "punto-banco")]
            for first in range(0, 183, 61):
                for (player, table), history, dealt in zip(seats, histories, ids, strict=True):
                    player.rotate(f"seed {first}").raise_for_status()
                    part = history[first : first + 61]
                    dealt += deal_history(player, monkeypatch, part, table=table)
            boards = [player.read(f"/tables/{table}/roads") for player, table in seats]

    assert [board.pop("initials")["tie"] for board in boards] == ["T", "É", "T"]
    assert boards == [model.board(h, 120, ids=i) for h, i in zip(histories, ids, strict=True)]


def test_a_new_player_has_an_empty_board(guest):
    assert guest.read(ROADS) == model.board("") | INITIALS
    assert guest.read(ROADS, before=2**63 - 1) == guest.read(ROADS, before=1)


@pytest.mark.parametrize("before", ["0", "-1", "x", "1.5", str(2**63)])
def test_before_must_be_a_coup_id(guest, before):
    answer = guest.get(ROADS, params={"before": before})
    assert (answer.status_code, answer.json()["code"]) == (422, "bad_field")


def test_roads_need_a_player_and_a_table(site, guest):
    assert httpx.get(f"{site.url}/api/v1{ROADS}").status_code == 401
    assert guest.get("/tables/nowhere/roads").json()["code"] == "unknown_table"
