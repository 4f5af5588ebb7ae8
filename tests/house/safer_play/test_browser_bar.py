"""A break or self-exclusion keeps its browser from making new players."""

from contextlib import ExitStack

import pytest

from tests.support.accounts import PASSWORD, claim, new_name, refusal, stranger
from tests.support.rooms import Room

BARRED = (403, "browser_barred")
DAY_SECONDS = 24 * 60 * 60


@pytest.fixture
def new_browser(site):
    with ExitStack() as browsers:
        yield lambda: browsers.enter_context(stranger(site.url))


@pytest.fixture
def browser(new_browser):
    """With a guest in it."""
    opened = new_browser()
    enter(opened).raise_for_status()
    return opened


def enter(browser, **credentials):
    return browser.post("/players", json={"adult": True, **credentials})


def exclude(browser, months=6):
    return browser.post("/exclusions", json={"months": months}).raise_for_status().json()["ends_at"]


def sign_in(browser, name):
    return browser.post("/sign-in", json={"name": name, "password": PASSWORD}).raise_for_status()


def sign_out(browser, **body):
    return browser.post("/sign-out", json=body).raise_for_status()


def close(browser):
    browser.post("/account/close", json={}).raise_for_status()


@pytest.mark.parametrize(
    "steps", [(), (sign_out,), (close,), (close, sign_out)], ids=["stay", "out", "close", "both"]
)
def test_an_excluded_guest_cannot_start_again(browser, steps):
    ends = exclude(browser)
    for step in steps:
        step(browser)
    for answer in (enter(browser), enter(browser, name=new_name(), password=PASSWORD)):
        assert (*refusal(answer), answer.json().get("frees_at")) == (*BARRED, ends)


def test_a_break_bars_that_browser_alone_and_until_it_ends(browser, new_browser, clock):
    browser.post("/breaks", json={"hours": 24}).raise_for_status()
    sign_out(browser)
    enter(new_browser()).raise_for_status()
    clock.advance(hours=24, milliseconds=-1)
    assert refusal(enter(browser)) == BARRED
    clock.advance(milliseconds=1)
    enter(browser).raise_for_status()


def test_someone_else_plays_from_their_own_account_and_shortens_nothing(site, browser, player):
    ends = exclude(browser)
    sign_in(browser, claim(player))
    assert 'id="felt"' in browser.get(site.url).text
    assert browser.get("/safer-play").json()["stop"] is None
    deal = {"json": {"bets": {"tie": 100}}, "headers": {"Idempotency-Key": "1"}}
    browser.post("/tables/punto-banco/coups", **deal).raise_for_status()
    browser.post("/breaks", json={"hours": 24}).raise_for_status()
    sign_out(browser)
    assert enter(browser).json().get("frees_at") == ends


@pytest.mark.parametrize(
    "way", ["sign out", "sign in as another", "look", "sign in again", "expire"]
)
def test_an_accounts_exclusion_reaches_its_other_browsers(browser, new_browser, guest, clock, way):
    name, other = claim(browser), new_browser()
    sign_in(other, name)
    exclude(browser)
    if way == "sign out":
        sign_out(other)
    elif way == "sign in as another":
        sign_in(other, claim(guest))
        sign_out(other)
    elif way == "expire":
        clock.advance(days=91)
    else:
        other.get("/safer-play") if way == "look" else sign_in(other, name)
        sign_out(browser, everywhere=True)
        assert refusal(enter(browser)) == BARRED
    assert refusal(enter(other)) == BARRED


def test_a_programs_exclusion_does_not_bar_the_browser_that_sent_it(browser, guest):
    browser.post(
        "/exclusions", json={"months": 6}, headers={"Authorization": f"Bearer {guest.token}"}
    ).raise_for_status()
    sign_out(browser)
    enter(browser).raise_for_status()


def test_the_pages_say_until_when_and_where_to_get_help_but_not_who(site, browser, guest):
    name = claim(browser)
    player_id = browser.get("/me").json()["id"]
    ends = exclude(browser)
    sign_out(browser)

    invitation = f"/invite/{Room.opened_by(guest).id}"
    for path in ("/", "/tables", "/tables/salon", invitation, "/sign-in", "/account"):
        page = browser.get(site.url + path).text
        assert f'<time datetime="{ends}">' in page, path
        assert "Someone to talk to" in page, path
        seen = page + str(dict(browser.cookies)) + enter(browser).text
        for unsaid in (name, player_id, "exclu", "I am 18", "Go to the table"):
            assert unsaid not in seen, path


def test_a_barred_guest_is_not_offered_a_name(site, browser):
    assert "Take a name" in browser.get(f"{site.url}/account").text
    exclude(browser)
    assert "take a name" not in browser.get(f"{site.url}/account").text.lower()


def test_a_bar_longer_than_a_cookie_is_renewed_beside_the_token(site, browser, clock):
    def cookies_set(answer):
        lines = answer.headers.get_list("set-cookie")
        assert all("HttpOnly" in line for line in lines)
        return sum(f"Max-Age={400 * DAY_SECONDS};" in line for line in lines)

    exclude(browser, months=60)
    clock.advance(days=2)
    assert cookies_set(browser.get("/safer-play")) == 2
    sign_out(browser)
    assert cookies_set(browser.get(site.url)) == 1


@pytest.mark.parametrize("value", ["", "1.", "1.soon", "1." + "9" * 30, "2.99999999999999"])
def test_a_cookie_that_cannot_be_read_is_ignored(site, browser, new_browser, value):
    [token_name] = browser.cookies
    other = new_browser()
    other.cookies.set(f"{token_name}_bar", value)
    other.get(site.url).raise_for_status()
    enter(other).raise_for_status()
