from datetime import UTC, datetime, timedelta
from itertools import product

import pytest
import sqlalchemy as sa

from puntobanco import parse_cards
from puntobanco.fair.seeds import commitment
from tests.support.client import Player
from tests.support.coups import HOUSE_TABLE, TABLE
from tests.support.histories import deal_history
from tests.support.pages.table_page import TIE
from tests.support.server import serving

TABLES = {TABLE.id: TABLE, HOUSE_TABLE.id: HOUSE_TABLE}
START = datetime(2030, 1, 1, tzinfo=UTC)
# A dollar on Banker each time, so the winner gives the outcome and the return.
OUTCOMES = {"B": ("banker", "won", 195), "P": ("player", "lost", 0), "T": ("tie", "even", 100)}
SITTINGS = [
    (0, "punto-banco", "BPT"),
    (1, "house", "PBB"),
    (1, "punto-banco", "TP"),
    (2, "house", "T"),
]


def day(number):
    return None if number is None else (START + timedelta(days=number)).isoformat()


class Calendar:
    day = 0

    def __call__(self):
        return int(START.timestamp() * 1000) + self.day * 86_400_000


def seated(url):
    player = Player(url)
    player.rotate().raise_for_status()
    return player


def ids(player, **filters):
    page = player.read("/coups", limit=3, **filters)
    found = page["items"]
    while page["next"]:
        page = player.read("/coups", limit=3, before=page["next"], **filters)
        found += page["items"]
    return [coup["id"] for coup in found]


def sums(coups, staked, returned):
    money = {"staked_cents": staked, "returned_cents": returned, "net_cents": returned - staked}
    return {"coups": coups} | money


def test_every_mix_of_filters_finds_its_coups_and_their_totals(database_url, monkeypatch):
    calendar, dealt = Calendar(), []
    with serving(database_url, TABLES, clock=calendar) as url, seated(url) as player:
        assert player.read("/coups/totals") == sums(0, 0, 0)
        for calendar.day, table, results in SITTINGS:
            coup_ids = deal_history(player, monkeypatch, results, table=table)
            for coup_id, letter in zip(coup_ids, results, strict=True):
                dealt.append((coup_id, calendar.day, table, *OUTCOMES[letter]))
            with seated(url) as neighbour:
                deal_history(neighbour, monkeypatch, "B", table=table)

        periods = [(None, None), (1, None), (None, 1), (1, 2), (1, 1), (3, None), (None, 0)]
        kinds = [(None, None), ("tie", None), (None, "won"), ("player", "lost"), ("banker", "even")]
        for table, (since, until), (winner, outcome) in product([None, *TABLES], periods, kinds):
            returns = {
                coup_id: returned
                for coup_id, on, at, won_by, ended, returned in reversed(dealt)
                if on in range(since or 0, 9 if until is None else until)
                and (table or at, winner or won_by, outcome or ended) == (at, won_by, ended)
            }
            asked = {"table": table, "winner": winner, "outcome": outcome}
            asked |= {"since": day(since), "until": day(until)}
            filters = {name: value for name, value in asked.items() if value}
            assert ids(player, **filters) == list(returns), filters
            expected = sums(len(returns), 100 * len(returns), sum(returns.values()))
            assert player.read("/coups/totals", **filters) == expected, filters

        for same_moment in ("2030-01-02T19:00-05:00", "2030-01-03t01:00:00 01:00"):
            assert ids(player, since=same_moment) == [dealt[-1][0]]
        assert ids(player, since="2030-01-03T00:00:00.0001Z") == []

    with serving(database_url) as url, Player(url, player.token) as returning:
        assert returning.read("/coups/totals", table="house") == sums(4, 400, 490)


def test_the_outcome_is_the_whole_wagers_and_not_one_spots(player, monkeypatch):
    monkeypatch.setattr("puntobanco.house.play.solo.top_cards", lambda *_: parse_cards(TIE))
    for pair_cents, outcome in ((700, "won"), (800, "even"), (900, "lost")):
        coup = player.deal({"tie": 100, "player_pair": pair_cents}).json()
        assert ids(player, outcome=outcome) == [coup["id"]]


def test_a_deal_can_be_left_out_by_its_key(player):
    first, _, last = (player.deal({"banker": 100}, key=key).json() for key in "abc")
    without = ["b", "b", "never dealt"]
    assert ids(player, without=without) == [last["id"], first["id"]]
    returned = first["returned_cents"] + last["returned_cents"]
    assert player.read("/coups/totals", without=without) == sums(2, 200, returned)
    assert player.read("/coups/totals", without=without, until=day(-9000)) == sums(0, 0, 0)


def test_a_page_and_a_periods_totals_take_no_more_work_after_more_coups(sqlite_url, monkeypatch):
    instructions = []

    def count_instructions(connection, _record):
        connection.set_progress_handler(lambda: instructions.append(1), 1)

    def work(player, *each_filters):
        """The least of three, as the server's own looks at its clock and rooms are counted too."""
        return min(work_once(player, *each_filters) for _ in range(3))

    def work_once(player, *each_filters):
        instructions.clear()
        for filters in each_filters:
            player.read("/coups", limit=2, **filters)
            player.read("/coups/totals", **filters)
        return len(instructions)

    sa.event.listen(sa.Engine, "connect", count_instructions)
    try:
        with serving(sqlite_url) as url, seated(url) as player, seated(url) as newcomer:
            whole = [{}, {"since": day(-9000), "until": day(9000)}, {"table": "punto-banco"}]
            deal_history(player, monkeypatch, "BPTB")
            work(player, *whole)  # a new connection first reads the schema
            early, early_ties = work(player, *whole), work(player, {"winner": "tie"})
            deal_history(player, monkeypatch, "B" * 60)
            deal_history(newcomer, monkeypatch, "BPTB")
            assert 0 < work(player, *whole) < early + 60
            assert 0 < work(newcomer, {"winner": "tie"}) < early_ties + 60
    finally:
        sa.event.remove(sa.Engine, "connect", count_instructions)


@pytest.mark.parametrize("path", ["/coups", "/coups/totals"])
def test_a_bad_filter_is_named(guest, path):
    for query, status, code, words in [
        ("table=nowhere", 404, "unknown_table", "nowhere"),
        ("table=%00", 404, "unknown_table", "punto-banco"),
        ("winner=dragon", 422, "bad_field", "'banker' or 'tie'"),
        ("outcome=push", 422, "bad_field", "'lost' or 'even'"),
        ("since=2030-01-31", 422, "bad_time", "with its zone"),
        ("until=2030-02-30T00:00:00Z", 422, "bad_time", "until"),
        ("since=2030-01-02T00:00Z&until=2030-01-01T00:00Z", 422, "bad_period", "ends before"),
        ("key=%00", 422, "bad_field", "key"),
        ("place=abc:7", 422, "bad_field", "place"),
        ("without=%00", 422, "bad_field", "without"),
        ("&".join(["without=a"] * 101), 422, "bad_field", "at most 100"),
        ("without_place=abc:7", 422, "bad_field", "without_place"),
        ("&".join([f"without_place={'0' * 64}:7"] * 21), 422, "bad_field", "at most 20"),
        ("tabel=house", 422, "unknown_field", "tabel"),
    ]:
        answer = guest.get(f"{path}?{query}")
        assert (answer.status_code, answer.json()["code"]) == (status, code), query
        assert words in answer.json()["detail"]


def test_a_deal_is_found_by_its_key_and_asking_deals_nothing(site, player):
    first, _ = (player.deal({"banker": 100}, key=key).json() for key in ("first", "second"))
    assert player.read("/coups", key="first")["items"] == [first]
    assert player.read("/coups/totals", key="first")["staked_cents"] == 100
    assert player.read("/coups", key="third")["items"] == []
    assert player.read("/coups/totals", key="third")["coups"] == 0
    with Player(site.url) as other:
        assert other.read("/coups", key="first")["items"] == []


def test_a_coups_seed_is_given_only_to_its_player_and_only_once_revealed(site, player):
    coup = player.deal({"banker": 100}, key="first").json()
    path, secret = (
        f"/coups/{coup['id']}/seed",
        {"server_seed": None, "closing": None, "retired": False},
    )
    assert player.read(path) == secret

    closing = player.rotate("b").json()["revealed"]["closing"]
    assert player.read(path)["closing"] == closing
    assert commitment(player.read(path)["server_seed"]) == coup["commitment"]
    assert player.deal({"banker": 100}, key="first").json() == coup
    assert player.read(f"/coups/{player.deal({'tie': 100}).json()['id']}/seed") == secret
    with Player(site.url) as other:
        assert other.get(path).json()["code"] == "unknown_coup"
