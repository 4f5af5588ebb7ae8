from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from puntobanco.house.accounts import passwords, rates
from puntobanco.house.errors import TooFastError
from tests.conftest import DATABASES, Site, new_database
from tests.support.accounts import PASSWORD, claim, new_name, refusal, stranger
from tests.support.client import Player, query
from tests.support.server import serving

LIMITED = (429, "rate_limited")


@pytest.fixture(scope="module", params=DATABASES)
def site(request, tmp_path_factory, clock):
    database_url = new_database(request, tmp_path_factory.mktemp("limited"))
    with serving(database_url, clock=clock, rate_limits=True) as url:
        yield Site(url, database_url)


@pytest.fixture(autouse=True)
def a_new_day_and_quick_hashes(clock, monkeypatch):
    clock.advance(days=1)
    monkeypatch.setattr(passwords, "hash_password", lambda password: f"hash of {password}")
    monkeypatch.setattr(passwords, "matches", lambda kept, password: kept == f"hash of {password}")


@pytest.fixture
def proxy(site):
    with stranger(site.url) as client:
        yield client


def enter(proxy, address):
    return proxy.post("/players", json={"adult": True}, headers={"X-Forwarded-For": address})


def guess(proxy, name, password="a guess", address="192.0.2.1"):
    body = {"name": name, "password": password}
    return proxy.post("/sign-in", json=body, headers={"X-Forwarded-For": address})


def test_a_party_behind_one_address_gets_in_and_a_flood_does_not(site, proxy, clock):
    party = {"X-Forwarded-For": "192.0.2.1"}
    for _ in range(100):
        proxy.cookies.clear()
        enter(proxy, "192.0.2.1").raise_for_status()
        body = {"name": new_name(), "password": PASSWORD}
        proxy.post("/account", json=body, headers=party).raise_for_status()

    answer = enter(proxy, "192.0.2.1")
    assert (refusal(answer), answer.headers["retry-after"]) == (LIMITED, "20")
    assert enter(proxy, "192.0.2.2").status_code == 201
    clock.advance(seconds=20, milliseconds=-1)
    assert enter(proxy, "192.0.2.1").headers["retry-after"] == "1"
    clock.advance(milliseconds=1)
    assert [enter(proxy, "192.0.2.1").status_code for _ in range(2)] == [201, 429]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("2001:db8::1", "2001:db8::ffff:2"),
        ("192.0.2.1", "::ffff:192.0.2.1"),
        ("192.0.2.1", "192.0.2.99, 192.0.2.1"),
    ],
)
def test_one_caller_is_one_address(proxy, monkeypatch, first, second):
    monkeypatch.setattr(rates, "SIGN_UPS", rates.SIGN_UPS._replace(burst=1))
    statuses = [enter(proxy, each).status_code for each in (first, second, "2001:db8:1::1")]
    assert statuses == [201, 429, 201]


@pytest.mark.parametrize(
    ("trusted", "believed"), [("", False), ("192.0.2.0/24", False), ("127.0.0.0/8", True)]
)
def test_forwarded_headers_count_only_from_a_proxy(sqlite_url, monkeypatch, trusted, believed):
    monkeypatch.setenv("FORWARDED_ALLOW_IPS", "*")  # uvicorn's own setting must not apply
    monkeypatch.setattr(rates, "SIGN_UPS", rates.SIGN_UPS._replace(burst=1, every_ms=10**9))
    with (
        serving(sqlite_url, rate_limits=True, proxy=trusted) as url,
        stranger(url, **{"X-Forwarded-Proto": "https"}) as client,
    ):
        assert ("Secure" in enter(client, "192.0.2.1").headers["set-cookie"]) is believed
        assert enter(client, "192.0.2.2").is_success is believed


def test_guesses_are_counted_across_servers_even_when_sent_at_once(site, guest, proxy, clock):
    name = claim(guest)
    with (
        serving(site.database_url, clock=clock, rate_limits=True) as url,
        stranger(url) as other,
        ThreadPoolExecutor(16) as threads,
    ):
        answers = list(threads.map(guess, [proxy, other] * 8, [name] * 8 + [name.upper()] * 8))
    assert sorted(answer.status_code for answer in answers) == [401] * 10 + [429] * 6
    assert guess(proxy, name, PASSWORD).headers["retry-after"] == "180"

    clock.advance(minutes=3)
    assert guess(proxy, name, PASSWORD).status_code == 200
    assert [guess(proxy, name).status_code for _ in range(11)] == [401] * 10 + [429]


@pytest.mark.parametrize("exists", [True, False])
def test_guesses_from_many_addresses_are_slowed_but_lock_nobody_out(guest, proxy, exists):
    name = claim(guest) if exists else new_name()
    taken = [
        sum(guess(proxy, name, address=f"192.0.2.{host}").status_code == 401 for _ in range(11))
        for host in range(4)
    ]
    assert taken == [10, 10, 10, 2]
    assert guess(proxy, name, PASSWORD, "198.51.100.1").status_code == (200 if exists else 401)


def test_signing_in_often_is_not_held_against_a_name(guest, proxy):
    name = claim(guest)
    assert {guess(proxy, name, PASSWORD).status_code for _ in range(31)} == {200}
    assert [guess(proxy, name).status_code for _ in range(11)] == [401] * 10 + [429]


def test_one_address_cannot_try_every_name_and_old_counts_are_dropped(
    site, proxy, clock, monkeypatch
):
    monkeypatch.setattr(rates, "SIGN_INS", rates.SIGN_INS._replace(burst=5))
    monkeypatch.setattr("puntobanco.store.people.attempts.SWEPT_AT_ONCE", 1000)
    assert [guess(proxy, new_name()).status_code for _ in range(6)] == [401] * 5 + [429]
    clock.advance(minutes=3)
    enter(proxy, "192.0.2.1").raise_for_status()
    assert len(query(site.database_url, "SELECT * FROM attempts")) == 1


def test_a_token_is_no_way_round_the_limit_on_guesses(guest):
    claim(guest)
    close = partial(guest.post, "/account/close", json={"password": "a guess"})
    body = {"current_password": "a guess", "new_password": PASSWORD}
    change = partial(guest.put, "/account/password", json=body)
    assert [send().status_code for send in [close, change] * 6] == [403] * 10 + [429] * 2


def test_too_many_deals_wait_and_nothing_else_does(site, player, clock, monkeypatch):
    clock.advance(seconds=1)
    monkeypatch.setattr(rates, "WRITES", rates.WRITES._replace(burst=3))
    assert [player.deal({"banker": 100}).status_code for _ in range(3)] == [200] * 3
    answer = player.deal({"banker": 100}, key="k")
    assert (refusal(answer), answer.headers["retry-after"]) == (LIMITED, "1")
    assert len(player.history()) == 3
    assert player.put("/limits/loss/day", json={"amount_cents": 5000}).status_code == 200
    with Player(site.url) as neighbour:
        neighbour.rotate()
        assert neighbour.deal({"banker": 100}).status_code == 200
    clock.advance(milliseconds=20)
    assert player.deal({"banker": 100}, key="k").status_code == 200


def test_1000_deals_at_once_then_50_a_second_are_counted_in_bounded_memory():
    deals = rates.WriteRates()
    for now_ms in [0] * 1000 + list(range(20, 60_001, 20)):
        deals.count("token", now_ms)
    with pytest.raises(TooFastError):
        deals.count("token", 60_000)
    for made_up in range(25_000):
        deals.count(str(made_up), 60_000)
    assert len(deals) == 20_000
