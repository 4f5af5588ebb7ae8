import base64
import csv
import io
import json
import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from puntobanco.formats.rules_json import rules_to_json
from tests.support import model
from tests.support.client import Player
from tests.support.coups import HOUSE_TABLE, TABLE
from tests.support.evidence.drawn_shoe import DrawnShoe
from tests.support.evidence.forgeries import STRANGER
from tests.support.evidence.shoe_evidence import CONTRIBUTIONS, SERVER_SEED, ShoeEvidence
from tests.support.evidence.shoe_forgeries import FORGERIES
from tests.support.pages.browser import PHONE, accessibility_violations, launch_another

ZEROS = "0" * 64
COMMITMENT = "60e05bd1b195af2f94112fa7197a5c88289058840ce7c6df9693756bc6250f55"
VECTOR = {"server_seed": ZEROS, "client_seed": "a", "nonce": 6, "commitment": COMMITMENT}
CLIENT_SEEDS = ("007", "=1+1", 'é;"x",y')


@pytest.fixture(scope="module")
def exports(url):
    """Two coups under each of three revealed pairs, and one that is still secret."""
    with Player(url) as player:
        for client_seed in CLIENT_SEEDS:
            player.rotate(client_seed).raise_for_status()
            for bets in ({"banker": 1050}, {"player": 100, "tie": 200}):
                player.deal(bets).raise_for_status()
        player.rotate("last").raise_for_status()
        player.deal({"tie": 100}).raise_for_status()
        return {
            kind: player.get("/coups/export", params={"format": kind}).content
            for kind in ("jsonl", "csv")
        }


def link(**changes):
    return "#" + urlencode(VECTOR | changes)


def verdict(page):
    return page.locator(".verdict:visible")


def shown_hands(page):
    cards = page.locator(".coup-hand playing-card")
    return " ".join(cards.evaluate_all("(all) => all.map((card) => card.getAttribute('card'))"))


def drop(page, content, name="history"):
    transfer = page.evaluate_handle(
        """([bytes, name]) => {
            const transfer = new DataTransfer();
            const content = Uint8Array.from(atob(bytes), (each) => each.charCodeAt());
            transfer.items.add(new File([content], name));
            return transfer;
        }""",
        [base64.b64encode(content).decode(), name],
    )
    page.dispatch_event("h1", "drop", {"dataTransfer": transfer})
    expect(verdict(page)).to_contain_text(name)
    expect(verdict(page)).not_to_contain_text("Checking")
    return verdict(page).inner_text()


def unfold(page):
    for summary in ("Enter or change the seeds", "Show the working"):
        page.get_by_text(summary).click()


def fits_its_width(page):
    return page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]


def test_the_written_file_shows_the_working_with_no_network(cli, tmp_path, new_device, exports):
    file = tmp_path / "verifier.html"
    assert cli("verifier", file).status == 0
    page = new_device(offline=True).new_page()
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(file.as_uri())
    page.get_by_role("button", name="Try an example").click()

    expect(verdict(page)).to_contain_text("The seed is the one that was promised")
    assert shown_hands(page) == "2c Ac 4c 7s Kd"
    assert not re.search(r"[0-9a-f]{8}|Stake|hash", page.locator("main").inner_text())
    page.get_by_text("Show the working").click()
    working = page.locator(".working")
    for words in (COMMITMENT, "a:6:0", "da2dcbcd b942ef01 c1751240", "drew a 4: stands"):
        expect(working).to_contain_text(words)
    assert working.locator("td:nth-child(3)").all_inner_texts()[:3] == ["354", "300", "312"]
    expect(page.locator(".whole-shoe .tile")).to_have_count(416)
    page.get_by_text("All 415 swaps").click()
    expect(page.locator(".working details tbody tr")).to_have_count(415)

    assert "6 of 7 coups verified" in drop(page, exports["jsonl"])
    expect(page.locator("main")).not_to_contain_text("Signatures were not checked")
    expect(page.get_by_role("link")).to_have_count(0)
    assert [each for each in requests if not each.startswith("data:")] == [file.as_uri()]


def test_it_works_on_plain_http_away_from_localhost(chromium, url, exports):
    with launch_another(
        chromium, "--host-resolver-rules=MAP table.test 127.0.0.1", "--no-proxy-server"
    ) as browser:
        page = browser.new_page()
        page.goto(f"{url.replace('127.0.0.1', 'table.test')}/verify{link(cards='2c 7s Ac Kd 4c')}")
        assert page.evaluate("[isSecureContext, 'subtle' in crypto]") == [False, False]
        expect(verdict(page)).to_contain_text("This coup is verified")
        for kind, content in exports.items():
            said = drop(page, content, f"history.{kind}")
            assert "6 of 7 coups verified" in said
            assert "Signatures were not checked here" in said


def test_a_link_fills_it_and_is_judged(desktop, url):
    house = rules_to_json(HOUSE_TABLE) | {"decks": 1, "name": "<b>Maison</b>"}
    for changes, words in (
        ({"cards": "2♣, 7S Ac kd 4c", "rules": json.dumps(rules_to_json(TABLE))}, "is verified"),
        ({"cards": "2c 7s Ac Kd 5c"}, "These seeds deal other cards"),
        ({"commitment": "f" * 64}, "not the seed that was promised"),
        ({"cards": "2c 7s Ac Kd 4c 4s"}, "These seeds deal other cards"),
        ({"commitment": "", "client_seed": "好运:8", "nonce": 0}, "no commitment to check"),
        ({"rules": json.dumps(house), "cards": "4c Jh 5d 6s"}, "is verified"),
    ):
        desktop.goto(f"{url}/verify{link(**changes)}")
        expect(verdict(desktop)).to_contain_text(words)
    expect(desktop.locator(".coup-result")).to_have_text("Punto wins, 9 to 6")
    expect(desktop.locator("#table-remark")).to_contain_text("come from the link")
    expect(desktop.locator("#table :checked")).to_have_text("<b>Maison</b> (linked)")

    for changes, words in (
        ({"table": "other"}, "has no table “other”"),
        ({"rules": json.dumps(house)[:-9]}, "not whole JSON"),
        ({"rules": json.dumps(house | {"decks": 10**9})}, "“decks” is missing or malformed"),
        ({"rules": json.dumps(house | {"id": TABLE.id})}, "not the built-in ones"),
    ):
        desktop.goto(f"{url}/verify{link(**changes)}")
        expect(desktop.locator("#table-remark")).to_contain_text(words)
        expect(verdict(desktop)).to_have_count(0)


def test_typed_inputs_are_forgiven_or_explained(desktop, url):
    desktop.goto(f"{url}/verify")
    desktop.get_by_text("Enter or change the seeds").click()
    desktop.get_by_label("Server seed").fill(" C0FFEE00DEADBEEF " + "1234567890ABCDEF\u00a0" * 3)
    desktop.get_by_label("Client seed").fill(" player-client-seed_01 ")
    desktop.get_by_label("Nonce").fill(" 4 ")
    expect(desktop.locator(".coup-result")).to_have_text("Banker wins, 5 to 2")
    expect(desktop.locator("#server_seed-remark")).to_contain_text("lower case")

    for name, text, words in (
        ("cards", "Zz", "rank then suit"),
        ("commitment", "xyz", "this has “x”"),
        ("nonce", "1.5", "whole number"),
        ("client_seed", "a" * 65, "at most 64"),
        ("server_seed", ZEROS[1:], "this has 63"),
    ):
        desktop.fill(f"#{name}", text)
        desktop.keyboard.press("Enter")
        expect(desktop.locator(f"#{name}-remark")).to_contain_text(words)
        expect(verdict(desktop)).to_have_count(0)

    desktop.get_by_role("button", name="Try an example").click()
    desktop.get_by_label("Scheme").select_option("stake")
    assert shown_hands(desktop) == "Kd Jh As Jc 2s 5c"
    desktop.get_by_label("Server seed").fill(f"{ZEROS[:32]} {ZEROS[32:]}")
    assert shown_hands(desktop) == "Kd Jh As Jc 2s 5c"
    desktop.get_by_label("Commitment").fill("")
    expect(desktop.locator("#server_seed-remark")).to_contain_text("Used as given")


def resaved(content, encoding="utf-8", delimiter=",", change=lambda row: row):
    """A CSV export with a title, other headings, and its rows and columns the other way round."""
    rows = [change(row) for row in csv.DictReader(io.StringIO(content.decode("utf-8-sig")))]
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter)
    names = list(rows[0])[::-1]
    writer.writerows([["My coups"], [], [f" {name.replace('_', ' ').title()}" for name in names]])
    writer.writerows([row[name] for name in names] for row in reversed(rows))
    writer.writerow([""] * len(names))
    return text.getvalue().encode(encoding)


def test_it_checks_files_as_they_are_saved_and_names_what_is_wrong(desktop, url, exports):
    jsonl, sheet = exports["jsonl"], exports["csv"]
    desktop.goto(f"{url}/verify")

    def changed(column, change):
        return resaved(sheet, change=lambda row: row | {column: change(row[column])})

    clean = "6 of 7 coups verified"
    files = [
        (sheet, clean),
        (jsonl.decode().replace("\n", "\r\n\r\n").encode("utf-16"), clean),
        (resaved(sheet, "cp1252", ";"), clean),
        (resaved(sheet, "utf-16", "\t"), clean),
        (changed("cards", lambda cards: cards.replace("T", "10").replace("s", "♠").upper()), clean),
        (changed("client_seed", lambda seed: seed.removeprefix("'")), clean),
        (changed("table", lambda table: table.replace("-", " ").title()), clean),
        (changed("client_seed", lambda seed: seed.replace("'007", "7")), "by a spreadsheet"),
        (changed("client_seed", lambda seed: seed.replace("é", "?")), "by a spreadsheet"),
        (changed("server_seed", lambda seed: seed and "1.2E+63"), "turned into a number"),
        (changed("tie_returned_cents", lambda cents: cents and "1"), "coups failed"),
        (sheet[:-300], "cut short"),
        (jsonl[:-300], "cut short"),
        (b"", "The file is empty"),
        (bytes(range(256)), "not UTF-8 or UTF-16 text"),
        (b"name,age\nAda,36\n", "not a puntobanco export"),
        (jsonl.replace(b'"stake_cents":1050', b'"stake_cents":50', 1), "1 of 7 coups failed"),
    ]
    for number, (content, words) in enumerate(files):
        assert words in drop(desktop, content, f"file-{number}.txt")
    expect(desktop.locator(".problems li").first).to_contain_text(
        re.compile("Seed pair 1, nonce 0.*wrong_payout")
    )

    desktop.set_input_files("#file", {"name": "chosen", "mimeType": "text/csv", "buffer": sheet})
    expect(verdict(desktop)).to_contain_text(clean)
    desktop.get_by_text("Compare the house’s key").click()
    desktop.get_by_label("public key").fill(STRANGER.public_key)
    expect(desktop.locator(".problems")).to_contain_text("wrong_key")


def test_it_is_accessible_and_fits(page, url, exports):
    one_deck = json.dumps(rules_to_json(HOUSE_TABLE) | {"decks": 1})
    page.goto(f"{url}/verify{link(client_seed='W' * 64, rules=one_deck)}")
    expect(verdict(page)).to_be_in_viewport()
    unfold(page)
    assert fits_its_width(page)
    assert accessibility_violations(page) == []

    drop(page, exports["jsonl"].replace(b'"stake_cents":1050', b'"stake_cents":50'), "W" * 80)
    assert fits_its_width(page)
    assert accessibility_violations(page) == []


def test_a_shared_shoe_is_dealt_whole_on_a_phone(new_device, url):
    shoe, phone = ShoeEvidence(), new_device(**PHONE).new_page()
    inputs = {"table": "salon", "server_seed": SERVER_SEED, "commitment": shoe.shoe["commitment"]}
    inputs |= {"contributions": " ".join(CONTRIBUTIONS), "cards": shoe.shoe["dealt"][5]}
    inputs |= {"shares": "none"}
    phone.goto(f"{url}/verify#{urlencode(inputs)}")

    expect(verdict(phone)).to_contain_text("This coup is verified")
    unfold(phone)
    expect(phone.get_by_label("Nonce")).to_be_hidden()
    expect(phone.locator(".working")).to_contain_text(shoe.shoe["client_seed"])
    expect(phone.locator(".working")).to_contain_text(f"{shoe.places[0] - 1} burnt")
    places = phone.locator(".every-coup tbody td:nth-child(2)").all_inner_texts()
    assert places == list(map(str, shoe.places))
    player, banker = model.play(shoe.order[shoe.places[5] :])
    assert shown_hands(phone) == " ".join(player + banker)
    assert fits_its_width(phone)
    assert accessibility_violations(phone) == []

    for label, text, words in (
        ("Place", str(shoe.places[6]), "These seeds deal other cards"),
        ("Place", "1", "No coup starts at place 1"),
        ("Client seed", ZEROS, "not the players’ client seed"),
    ):
        phone.get_by_role("textbox", name=label).fill(text)
        expect(verdict(phone)).to_contain_text(words)

    assert "4 of 4 coups verified" in drop(phone, shoe.csv().encode(), "shoe.csv")
    forged = FORGERIES["wrong pay"][0]()
    assert "1 of 4 coups failed" in drop(phone, forged.text().encode(), "shoe.jsonl")
    expect(phone.locator(".problems")).to_contain_text(f"salon, shoe 3, place {shoe.places[1]}")


def test_a_shoe_with_shares_is_judged_only_once_they_are_given(new_device, url):
    shoe, phone = DrawnShoe(), new_device(**PHONE).new_page()
    place, commitment, shares = shoe.places[5], shoe.shoe["commitment"], shoe.shares()
    inputs = {"table": "salon", "server_seed": SERVER_SEED, "commitment": commitment}
    inputs |= {"client_seed": shoe.shoe["client_seed"], "cards": shoe.shoe["dealt"][5]}
    phone.goto(f"{url}/verify#{urlencode(inputs | {'place': place})}")
    expect(verdict(phone)).to_contain_text("Add the shares to see what was dealt")
    expect(phone.locator(".which-coup")).to_contain_text("Without shares")
    unfold(phone)

    mixes = {at: model.mix(commitment, at, each) for at, each in shares.items()}
    for text, words in (
        ("{}", "No coup starts at|These seeds deal other cards"),
        ("\n".join(f"{at}: mix {mix}" for at, mix in mixes.items()), "verified.*house’s word"),
        ("\n".join(f"{at}: {' '.join(each)}" for at, each in shares.items()), "verified.*you gave"),
        (json.dumps(shoe.shoe | {"shares": shares}), "verified.*you gave"),
    ):
        phone.get_by_label("Players’ shares").fill(text)
        expect(verdict(phone)).to_contain_text(re.compile(words))
    expect(phone.locator(".working")).to_contain_text(mixes[str(place)])
    assert fits_its_width(phone)

    said = drop(phone, shoe.csv().encode(), "shoe.csv")
    assert ("4 of 4 coups verified" in said, "date and time, the balance" in said) == (True, True)
    expect(phone.locator("#report")).to_contain_text("seat 7: 12 of 12 sealed shares went unused")
