import json
from fractions import Fraction
from math import comb, perm
from threading import BoundedSemaphore

import httpx
import pytest

from puntobanco.game.cards import DECK, format_cards
from tests.support.server import serving


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    """As a stranger, with no token."""
    with (
        serving(f"sqlite:///{tmp_path_factory.mktemp('odds') / 'house.db'}") as url,
        httpx.Client(base_url=f"{url}/api/v1", timeout=30, trust_env=False) as client,
    ):
        yield lambda table, *remove: client.get(f"/tables/{table}/odds", params={"remove": remove})


def test_a_full_shoe_has_the_published_counts_and_doubles_hold_them(ask):
    odds = ask("punto-banco").json()
    assert odds["outcomes"] == {
        "banker": 2292252566437888,
        "player": 2230518282592256,
        "tie": 475627426473216,
    }
    assert odds["sequences"] == perm(416, 6) < 2**53


def test_removed_cards_count_however_they_are_written(ask, cli):
    odds = ask("punto-banco", "A♠, 5H", "5h").json()
    assert (odds["removed"], odds["cards_left"]) == (["As", "5h", "5h"], 413)
    pairs = comb(31, 2) + comb(30, 2) + 11 * comb(32, 2)
    assert Fraction(odds["spots"]["player_pair"]["win_exact"]) == Fraction(pairs, comb(413, 2))
    assert odds == json.loads(cli("odds", "--remove", "As 5h 5h", "--json").out)


def test_the_last_six_cards_have_odds_but_no_effects(ask):
    odds = ask("classique-1", format_cards(DECK[6:])).json()
    assert (odds["sequences"], odds["effects_of_removal"]) == (720, {})


@pytest.mark.parametrize(
    ("table", "remove", "status", "code", "words"),
    [
        ("ez", "As 1x", 422, "bad_card", "1x"),
        ("classique-1", "As As", 422, "card_not_in_shoe", "only 1 of As"),
        ("classique-1", format_cards(DECK[5:]), 422, "too_few_cards", "leaves 5"),
        ("ez", "As " * 1_366, 422, "bad_field", "4,096"),
        ("eZ", "", 404, "unknown_table", "eZ"),
    ],
    ids=range(5),
)
def test_a_refusal_names_its_cause(ask, table, remove, status, code, words):
    answer = ask(table, remove)
    assert (answer.status_code, answer.json()["code"]) == (status, code)
    assert words in answer.json()["detail"]


def test_a_full_queue_refuses_and_a_refused_shoe_gives_up_its_place(ask, monkeypatch):
    places = BoundedSemaphore(1)
    monkeypatch.setattr("puntobanco.web.api.tables.counting.places", places)
    assert [ask("classique-1", "As As").status_code for _ in range(2)] == [422, 422]
    with places:
        answer = ask("ez")
    assert (answer.status_code, answer.headers["retry-after"]) == (503, "1")
