import json
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from argon2 import PasswordHasher, extract_parameters

from puntobanco.house.accounts import passwords
from puntobanco.house.policy import Policy
from tests.support.accounts import PASSWORD, claim, new_name, refusal, sign_in, sign_up, stranger
from tests.support.client import Player, query
from tests.support.server import serving


def device(site, name, password=PASSWORD):
    return Player(site.url, sign_in(site.url, name, password).json()["token"])


def change_password(player, current, new):
    body = {"current_password": current, "new_password": new}
    return player.put("/account/password", json=body)


@pytest.fixture
def held_hasher(monkeypatch):
    """Once `holding` is set, a password's check stops short of its answer until `released`."""
    real, held = passwords.matches, SimpleNamespace(holding=False)
    held.entered, held.released = threading.Event(), threading.Event()

    def matches(*arguments):
        answer = real(*arguments)
        if held.holding:
            held.entered.set()
            assert held.released.wait(60)
        return answer

    monkeypatch.setattr(passwords, "matches", matches)
    yield held
    held.released.set()


def test_a_guest_takes_a_name_and_finds_everything_on_another_device(site, player):
    player.deal({"banker": 1000}).raise_for_status()
    player.put("/limits/loss/day", json={"amount_cents": 5000}).raise_for_status()
    paths = ("/seeds", "/coups", "/statement", "/safer-play")
    me, before = player.read("/me"), [player.read(path) for path in paths]
    assert me["name"] is None

    name = claim(player)
    with stranger(site.url) as browser:
        browser.post("/sign-in", json={"name": name, "password": PASSWORD}).raise_for_status()
        assert browser.get("/me").json() == player.read("/me") == me | {"name": name}
        assert [browser.get(path).json() for path in paths] == before
    again = player.post("/account", json={"name": new_name(), "password": PASSWORD})
    assert refusal(again) == (409, "already_named")
    stored = str(query(site.database_url, "SELECT * FROM accounts"))
    assert "$argon2id$" in stored
    assert PASSWORD not in stored


def test_a_name_and_password_work_however_they_are_typed(site, guest):
    assert claim(guest, " Zoë  O’Straße\n", "caf\u00e9 au lait") == "Zoë O'Straße"
    for typed in ("zoë o'strasse", "ZOE\u0308\u00a0O'STRASSE ", "\uff3aoë O'Stra\u200bße\ufe0f"):
        assert sign_in(site.url, typed, "cafe\u0301 au lait").json()["name"] == "Zoë O'Straße"
        assert refusal(sign_up(site.url, typed)) == (409, "name_taken")
    assert sign_up(site.url, "अनिल 李").json()["name"] == "अनिल 李"


@pytest.mark.parametrize(
    ("fields", "code", "words"),
    [
        ({"name": " a "}, "bad_name", "2 to 30"),
        ({"name": "a" * 31}, "bad_name", "2 to 30"),
        ({"name": "ada@example.com"}, "bad_name", "'@'"),
        ({"name": "a\x00b"}, "bad_name", r"'\x00'"),
        ({"name": "a\ud800b"}, "bad_name", r"'\ud800'"),
        ({"name": "..."}, "bad_name", "a letter or a digit"),
        ({"password": "x" * 7}, "bad_password", "8 to 256"),
        ({"password": "x" * 257}, "bad_password", "8 to 256"),
        ({"password": None}, "missing_field", "both"),
        ({"adult": False}, "adults_only", "18"),
    ],
)
def test_a_bad_sign_up_is_told_why(site, fields, code, words):
    body = {"adult": True, "name": new_name(), "password": PASSWORD} | fields
    with stranger(site.url) as client:
        answer = client.post("/players", content=json.dumps(body))
    assert refusal(answer) == (422, code)
    assert words in answer.json()["detail"]


def test_of_many_who_want_one_name_one_gets_it_and_the_rest_leave_nothing(site):
    name, count = new_name(), "SELECT count(*) FROM players"
    [(before,)] = query(site.database_url, count)
    with ThreadPoolExecutor(4) as threads:
        answers = threads.map(lambda _: sign_up(site.url, name).status_code, range(4))
    assert sorted(answers) == [201, 409, 409, 409]
    assert query(site.database_url, count) == [(before + 1,)]


def test_an_unknown_name_gets_the_answer_and_the_work_of_a_wrong_password(site, guest, monkeypatch):
    name, real, costs = claim(guest), PasswordHasher.verify, []

    def verify(hasher, password_hash, password):
        costs.append(extract_parameters(password_hash))
        return real(hasher, password_hash, password)

    monkeypatch.setattr(PasswordHasher, "verify", verify)
    with stranger(site.url) as client:
        known, unknown, unusable = (
            client.post("/sign-in", content=json.dumps({"name": each, "password": "no\ud800"}))
            for each in (name, new_name(), "\x00\ud800")
        )
    assert refusal(known) == (401, "wrong_credentials")
    assert known.content == unknown.content == unusable.content
    assert costs == [costs[0]] * 3


def test_signing_out_of_one_device_or_all(site, guest):
    name = claim(guest)
    with stranger(site.url) as browser, device(site, name) as phone:
        token = browser.post("/sign-in", json={"name": name, "password": PASSWORD}).json()["token"]
        browser.post("/sign-out", json={}).raise_for_status()
        assert not browser.cookies
        assert browser.get("/me", headers={"Authorization": f"Bearer {token}"}).status_code == 401
        assert [each.get("/me").status_code for each in (guest, phone)] == [200, 200]

        phone.post("/sign-out", json={"everywhere": True}).raise_for_status()
        assert [each.get("/me").status_code for each in (guest, phone)] == [401, 401]


def test_a_new_password_signs_the_others_out(site, guest):
    assert refusal(change_password(guest, PASSWORD, "a new one")) == (409, "no_account")
    name = claim(guest)
    with device(site, name) as phone:
        assert refusal(change_password(guest, "a guess", "a new one")) == (403, "wrong_password")
        assert refusal(change_password(guest, PASSWORD, "short")) == (422, "bad_password")
        assert phone.get("/me").status_code == 200

        change_password(guest, PASSWORD, "a new one").raise_for_status()
        assert [each.get("/me").status_code for each in (guest, phone)] == [200, 401]
    statuses = [sign_in(site.url, name, each).status_code for each in (PASSWORD, "a new one")]
    assert statuses == [401, 200]


def test_hashing_stalls_no_deal_and_its_queue_is_bounded(site, player, held_hasher, monkeypatch):
    name = claim(player)
    monkeypatch.setattr(passwords.hashing, "places", threading.Semaphore(1))
    held_hasher.holding = True
    with ThreadPoolExecutor(1) as thread:
        change = thread.submit(change_password, player, PASSWORD, "a new one")
        assert held_hasher.entered.wait(30)
        deal, one_more = player.deal({"banker": 100}), sign_in(site.url, name)
        was_still_held = not change.done()
        held_hasher.released.set()
    assert (deal.status_code, was_still_held, change.result().status_code) == (200, True, 200)
    assert (refusal(one_more), one_more.headers["retry-after"]) == ((503, "busy"), "5")


def test_a_password_that_changes_while_it_is_checked_lets_nobody_in(site, guest, held_hasher):
    name = claim(guest)
    held_hasher.holding = True
    with ThreadPoolExecutor(1) as thread:
        attempt = thread.submit(sign_in, site.url, name)
        assert held_hasher.entered.wait(30)
        query(
            site.database_url,
            "UPDATE accounts SET password_hash = :new"
            " WHERE player_id = (SELECT id FROM players WHERE name = :name)",
            new=passwords.hash_password("a new one"),
            name=name,
        )
        held_hasher.released.set()
    assert refusal(attempt.result()) == (401, "wrong_credentials")


def test_the_host_can_turn_guests_or_sign_ups_off(database_url):
    with serving(database_url, policy=Policy(guests=False)) as url, stranger(url) as client:
        assert refusal(client.post("/players", json={"adult": True})) == (403, "guests_off")
        assert sign_up(url, "Ada").json()["balance_cents"] == 100_000
    with serving(database_url, policy=Policy(sign_ups=False)) as url, Player(url) as guest:
        claimed = guest.post("/account", json={"name": "Bo", "password": PASSWORD})
        assert refusal(claimed) == refusal(sign_up(url, "Bo")) == (403, "sign_ups_off")
        assert sign_in(url, "ada").status_code == 200
