"""What each page tells a browser whose token the house no longer takes."""

import httpx
import pytest

from tests.support.accounts import claim
from tests.support.client import Player
from tests.support.clock import Clock
from tests.support.pages.states import SITE_PAGES, words_on
from tests.support.server import serving

PAGES = [*SITE_PAGES, "/tables/salon"]
SAID = "You were signed out."


@pytest.fixture(scope="module")
def clock():
    return Clock()


@pytest.fixture(scope="module")
def url(tmp_path_factory, clock):
    with serving(f"sqlite:///{tmp_path_factory.mktemp('out') / 'house.db'}", clock=clock) as url:
        yield url


@pytest.fixture
def browser(url):
    with httpx.Client(base_url=url, trust_env=False) as client:
        yield client


@pytest.fixture
def player(url, browser):
    """The browser's player, on another device."""
    with Player(url, browser.post("/api/v1/players", json={"adult": True}).json()["token"]) as same:
        yield same


def text(browser, path):
    return words_on(browser.get(path).text)[0]


@pytest.mark.parametrize("how", ["everywhere", "expired", "guest expired"])
def test_every_page_says_so_and_takes_nobody_for_new(browser, player, clock, how):
    is_guest = how == "guest expired"
    if not is_guest:
        claim(player)
    assert SAID not in text(browser, "/")
    if how == "everywhere":
        player.post("/sign-out", json={"everywhere": True}).raise_for_status()
    else:
        clock.advance(days=365 if is_guest else 90)
    for path in PAGES:
        words = text(browser, path)
        assert SAID in words, path
        assert ("A guest has no password" in words) == is_guest, path
        assert ("Sign in to get back" in words) != is_guest, path
        for untrue in ("Welcome to", "new here", "no wallet yet", "not played here", "no seeds"):
            assert untrue not in words, path


def test_it_is_not_said_to_a_newcomer_or_to_one_who_left(url, browser, player):
    player.post("/account/close", json={}).raise_for_status()
    assert "Welcome to the table" in text(browser, "/")
    browser.post("/api/v1/sign-out", json={}).raise_for_status()
    assert [path for path in PAGES if SAID in text(browser, path)] == []


def test_a_barred_browser_is_told_and_offered_no_guest(browser, player):
    browser.post("/api/v1/exclusions", json={"months": 6}).raise_for_status()
    player.post("/sign-out", json={"everywhere": True}).raise_for_status()
    for path in ("/", "/tables", "/tables/salon", "/sign-in"):
        words = text(browser, path)
        assert SAID in words, path
        assert "Closed to" in words, path
        assert "again as a new guest" not in words, path
