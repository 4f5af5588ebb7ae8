from dataclasses import replace

import pytest

from tests.support.client import Player
from tests.support.coups import HOUSE_TABLE, TABLE
from tests.support.server import serving


def test_the_rules_that_dealt_a_coup_outlive_their_table(database_url):
    with serving(database_url, {"house": HOUSE_TABLE}) as url, Player(url) as player:
        player.rotate()
        coup = player.deal({"tie": 100}, table="house").json()
        rules = player.read("/tables/house")["rules"]

    with serving(database_url, {"house": replace(TABLE, id="house")}) as url, Player(url) as other:
        assert other.read("/tables/house")["rules"] != rules
        assert other.read(f"/rules/{coup['rules_hash']}") == rules


@pytest.mark.parametrize("digest", ["0" * 64, "short", "%00"])
def test_an_unknown_hash_is_not_found(guest, digest):
    answer = guest.get(f"/rules/{digest}")
    assert (answer.status_code, answer.json()["code"]) == (404, "unknown_rules")
