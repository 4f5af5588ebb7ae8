import json
from datetime import datetime
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.evidence.party import party_at
from tests.support.pages.browser import accessibility_violations
from tests.support.pages.sources import call_module
from tests.support.pages.table_page import SIX_CARDS, TIE, TablePage, stack_shoes


@pytest.fixture
def dealt(url, monkeypatch):
    """Deal a coup for the page's player from elsewhere."""

    def deal(page, shoe, bets):
        stack_shoes(monkeypatch, shoe)
        with TablePage(page, url).enter().api() as player:
            return player.deal(bets).raise_for_status().json()

    return deal


def open_coup(page, coup_id):
    call_module(page, "js/coup/dialog.js", "openCoup", coup_id)
    return page.get_by_role("dialog", name="Replay of a past coup")


def cards_in(dialog):
    faces = "(cards) => cards.map((card) => card.getAttribute('card') || '?').join(' ')"
    return dialog.locator("playing-card").evaluate_all(faces)


def test_a_past_coup_shows_its_time_cards_rules_and_money(page, dealt):
    coup = dealt(page, SIX_CARDS, {"banker": 1050, "tie": 100, "banker_pair": 200})
    dialog = open_coup(page, coup["id"])

    expect(dialog.locator("playing-card")).to_have_count(6)
    assert cards_in(dialog) == "2s Ts Ts Ah Ad 3c"
    expect(dialog.locator("time")).to_contain_text(
        str(datetime.fromisoformat(coup["dealt_at"]).year)
    )
    expect(dialog.get_by_role("listitem").last).to_have_text(
        "Banker has 2 and Player drew a 10: draws"
    )
    assert [" ".join(row.split()) for row in dialog.locator("tbody tr").all_inner_texts()] == [
        "Banker won $10.50 $0.53 $20.47",
        "Tie lost $1.00 $0.00 $0.00",
        "Banker Pair won $2.00 $0.00 $24.00",
    ]
    expect(dialog.get_by_role("definition")).to_have_text(
        ["+$30.97", "$1,030.97", coup["commitment"], coup["client_seed"], "0"]
    )
    expect(dialog.locator(".coup-gain")).to_be_visible()
    assert dialog.evaluate("(box) => box.scrollWidth <= box.clientWidth")
    assert accessibility_violations(page) == []


@pytest.mark.parametrize(("pair_cents", "net"), [(800, "$0.00"), (900, "−$1.00")])
def test_a_winning_spot_is_not_celebrated_when_the_coup_gains_nothing(
    desktop, dealt, pair_cents, net
):
    dialog = open_coup(desktop, dealt(desktop, TIE, {"tie": 100, "player_pair": pair_cents})["id"])
    expect(dialog.get_by_role("definition").first).to_have_text(net)
    expect(dialog.locator(".coup-gain")).to_have_count(0)


def test_a_coup_that_cannot_be_fetched_says_why(desktop, dealt, expected_errors):
    expected_errors.append("Failed to load resource")
    coup = dealt(desktop, TIE, {"tie": 100})
    expect(open_coup(desktop, coup["id"]).get_by_role("table")).to_be_visible()

    desktop.route("**/api/v1/coups/*", lambda route: route.abort())
    dialog = open_coup(desktop, coup["id"])
    expect(dialog.get_by_role("status")).to_have_text("The server can't be reached.")
    expect(dialog.get_by_role("table")).to_have_count(0)


def test_a_replay_goes_step_by_step_and_stakes_nothing(desktop, dealt):
    dialog = open_coup(desktop, dealt(desktop, SIX_CARDS, {"banker": 100})["id"])
    counter, requests = dialog.locator(".coup-counter"), []
    expect(counter).to_have_text("Step 9 of 9")
    desktop.on("request", lambda request: requests.append(request.method))
    desktop.clock.install(time=0)
    desktop.clock.pause_at(3600)

    def press(name):
        dialog.get_by_role("button", name=name, exact=True).click()
        return cards_in(dialog), "".join(dialog.locator(".coup-hand b").all_inner_texts())

    assert press("Play again") == ("?", "––")
    desktop.clock.run_for(1900)
    assert press("Pause") == ("? ? ? ?", "––")
    desktop.clock.run_for(5000)
    assert press("Next") == ("2s Ts ? ?", "2–")
    assert press("Next") == ("2s Ts Ah Ad", "22")
    assert press("Previous") == ("2s Ts ? ?", "2–")
    press("Play")
    desktop.clock.run_for(10_000)
    expect(dialog.locator(".coup-result")).to_have_text("Banker wins, 5 to 2")
    expect(dialog.get_by_role("button", name="Next")).to_be_disabled()
    assert "POST" not in requests


def test_one_click_reaches_the_verifier_and_rotates_only_a_secret_seed(desktop, url):
    with TablePage(desktop, url).enter().api() as player:
        player.rotate("a&b=c #+é").raise_for_status()
        coup = player.deal({"banker": 100}).json()
        for role, name in (("button", "Rotate seeds and verify"), ("link", "Verify this coup")):
            desktop.goto(f"{url}/history")
            desktop.get_by_role("button", name="Replay the coup").click()
            desktop.get_by_role(role, name=name).click()
            desktop.wait_for_url("**/verify#*")
            expect(desktop.get_by_role("main")).to_contain_text("This coup is verified")

            revealed, _first_pair = player.read("/seeds/revealed")["items"]
            inputs = dict(parse_qsl(urlsplit(desktop.url).fragment))
            assert json.loads(inputs.pop("rules")) == player.read(f"/rules/{coup['rules_hash']}")
            assert inputs == {
                "server_seed": revealed["server_seed"],
                "client_seed": "a&b=c #+é",
                "nonce": "0",
                "commitment": coup["commitment"],
                "table": "punto-banco",
                "cards": " ".join(coup["receipt"]["message"]["cards"]),
            }


def test_a_rotation_that_finds_other_cards_says_so_instead_of_moving_on(desktop, dealt):
    dialog = open_coup(desktop, dealt(desktop, SIX_CARDS, {"banker": 100})["id"])
    dialog.get_by_role("button", name="Rotate seeds and verify").click()
    expect(dialog.locator(".fault")).to_contain_text("need your attention")
    expect(dialog.get_by_role("link")).to_have_text(
        ["See the details and evidence", "Verify this coup"]
    )


def test_a_coup_drawn_with_shares_is_checked_and_opens_in_the_verifier(desktop, sqlite_url):
    with party_at(sqlite_url) as party:
        party.play_every_way()
        url = str(party.ann.base_url).removesuffix("/api/v1/")
        TablePage(desktop, url).enter()
        [cookie] = desktop.context.cookies()
        desktop.context.add_cookies([cookie | {"value": party.ann.token}])
        desktop.goto(f"{url}/history")
        last, at_table = party.ann.history()[-1]["id"], {"room": party.room.id, "shoe": 1}
        checks = desktop.locator(".coup-checks")

        call_module(desktop, "js/coup/dialog.js", "openCoup", last, at_table)
        expect(checks).to_contain_text("Each share matches its seal")
        party.end()
        open_coup(desktop, last)
        expect(checks).to_contain_text("the published shares deal these very cards")
        expect(checks.locator("[data-standing=alarm]")).to_have_count(0)
        desktop.get_by_role("link", name="Verify this shoe").click()
        expect(desktop.locator(".verdict:visible")).to_contain_text("This coup is verified")
