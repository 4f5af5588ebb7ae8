import pytest

from tests.support.pages.table_page import BANKER_NATURAL, stack_shoes


def test_a_top_up_is_added_once_for_its_key(player):
    assert player.top_up(10_000, key="k").json() == {"balance_cents": 110_000}
    player.top_up(100)
    assert player.top_up(10_000, key="k").json() == {"balance_cents": 110_000}
    assert player.top_up(20_000, key="k").json()["code"] == "idempotency_key_reused"
    assert player.balance() == 110_100


@pytest.mark.parametrize("cents", [-100, 0, 99, 1_000_001, 10**30, 100.5, "100", True])
def test_a_bad_top_up_adds_nothing(player, cents):
    assert player.top_up(cents).status_code == 422
    assert player.balance() == 100_000


def test_top_ups_cannot_grow_a_balance_without_bound(player, monkeypatch):
    monkeypatch.setattr("puntobanco.house.play.wallet.MAX_TOPPED_UP_BALANCE_CENTS", 100_500)
    assert player.top_up(501).json()["code"] == "wallet_full"
    assert player.top_up(500).is_success


def test_the_statement_lists_every_entry_newest_first(player, monkeypatch):
    stack_shoes(monkeypatch, BANKER_NATURAL)
    coup = player.deal({"banker": 1000}).json()["id"]
    player.top_up(500)

    first = player.read("/statement", limit=3)
    second = player.read("/statement", limit=3, before=first["next"])

    fields = ("kind", "amount_cents", "balance_cents", "coup_id")
    assert [tuple(map(entry.get, fields)) for entry in first["items"] + second["items"]] == [
        ("top_up", 500, 101_450, None),
        ("return", 1950, 100_950, coup),
        ("stake", -1000, 99_000, coup),
        ("welcome", 100_000, 100_000, None),
    ]
    assert second["next"] is None
