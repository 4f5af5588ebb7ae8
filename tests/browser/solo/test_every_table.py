import json

from playwright.sync_api import expect

from puntobanco import builtin_tables
from tests.support.clock import Clock
from tests.support.own_table import ALL_TABLES
from tests.support.pages.browser import DESKTOP
from tests.support.pages.shared_page import SharedPage
from tests.support.pages.table_page import TablePage
from tests.support.server import serving


def play_every_spot(table, rules):
    """One coup, with a chip on each spot but Player, which can't be backed along with Banker."""
    spots = [spot.id for spot in rules.spots if spot.id != "player"]
    for spot_id in spots:
        table.spot(spot_id).locator(".spot-bet").dispatch_event("click")
    table.deal()
    expect(table.net).to_be_visible()
    return {"bets": set(spots), "player": table.cards("player"), "banker": table.cards("banker")}


def play_alone_and_leave(table, rules):
    table.watch().deal()
    table.give_name("Ana")
    seen = play_every_spot(table.wait_for("betting"), rules)
    table.press("#leave")
    expect(table.button).to_have_text("Take a seat")
    return seen


def test_every_table_is_played_exported_and_passes_both_checkers(
    new_device, sqlite_url, tmp_path, cli
):
    assert list(ALL_TABLES) == [*builtin_tables(), "riviera"]
    page = new_device(**DESKTOP, reduced_motion="reduce").new_page()
    seen, exports = {}, []
    clock = Clock()
    with serving(sqlite_url, ALL_TABLES, clock=clock) as url:
        TablePage(page, url).enter()
        for table_id, rules in ALL_TABLES.items():
            path = f"/tables/{table_id}"
            if rules.shared:
                table = SharedPage(page, url, path)
                seen[table_id] = play_alone_and_leave(table, rules)
            else:
                table = TablePage(page, url, path).open().wait_for("betting")
                seen[table_id] = play_every_spot(table, rules)
        with table.api() as player:
            player.rotate("done").raise_for_status()
            # The reveal ends, and then the shoes are left idle until their seeds come out.
            for _ in range(2):
                clock.advance(minutes=10)
                for room in player.read("/rooms")["items"]:
                    player.read(f"/rooms/{room['id']}")
            assert seen == {
                coup["table"]: {"bets": set(coup["bets"])}
                | {side: coup[side]["cards"] for side in ("player", "banker")}
                for coup in player.history()
            }
        page.goto(f"{url}/history")
        for link in ("Export CSV", "Export JSON Lines"):
            with page.expect_download() as saving:
                page.get_by_role("link", name=link).click()
            exports.append(tmp_path / saving.value.suggested_filename)
            saving.value.save_as(exports[-1])

    verifier = tmp_path / "verifier.html"
    assert cli("verifier", verifier).status == 0
    offline = new_device(offline=True).new_page()
    offline.goto(verifier.as_uri())
    offline.get_by_text("A whole history", exact=True).click()
    for export in exports:
        audit = cli("audit", export, "--json")
        report = json.loads(audit.out)
        assert (audit.status, report["verified"], report["problems"]) == (0, len(ALL_TABLES), [])
        offline.locator("[type=file]").set_input_files(export)
        verdict = offline.locator(".verdict:visible")
        expect(verdict).to_contain_text(f"No problem was found in {export.name}.")
        expect(verdict).to_contain_text(f"{len(ALL_TABLES)} of {len(ALL_TABLES)} coups verified")
