"""The dealer's calls after a result, and the table's help."""

from playwright.sync_api import expect

from tests.support.pages.browser import accessibility_violations
from tests.support.pages.shared_page import SharedPage, salon_served
from tests.support.pages.table_page import TIE, TablePage, stack_shoes

DRAGON_7 = "Ks 2h Qd 2c 5s 3d"  # Player 5; Banker, with a pair, draws to 7


def test_the_dealer_calls_side_wins_and_says_why_a_bet_pushes(desktop, url, monkeypatch):
    stack_shoes(monkeypatch, DRAGON_7, TIE)
    table = TablePage(desktop, url, "/tables/ez").enter(speed="normal").stop_time()
    calls = desktop.locator("#side-calls span")
    why = "Your Banker bet pushes: Banker wins with a three-card 7."
    for said in (["Banker Pair", "Dragon 7", why], ["Your Banker bet pushes: the hands tie."]):
        table.bet("banker", 5)
        table.deal()
        expect(desktop.locator(".hands .dealt")).to_have_count(1)
        desktop.locator("#why").click()
        expect(desktop.get_by_role("group", name="When Banker draws")).to_be_visible()
        table.keys("Escape")
        table.wait_for("dealing")
        expect(calls).to_have_count(0)
        table.keys("Escape")
        expect(calls).to_have_text(said)
    expect(desktop.locator("#announcer")).to_contain_text(f"Banker Pair and Dragon 7 win.{why}")


def test_a_watcher_hears_the_side_wins_until_the_next_coup(desktop, sqlite_url):
    with salon_served(sqlite_url, like="side-bets") as salon:
        salon.shuffle(salon.program())
        SharedPage(desktop, salon.url).watch()
        [coup] = salon.end_phase()["coups"]
        size = "Small" if len(coup["player"]["cards"] + coup["banker"]["cards"]) == 4 else "Big"
        expect(desktop.locator("#announcer")).to_contain_text(f"{size} win")
        expect(desktop.locator("#side-calls")).not_to_be_empty()
        salon.end_phase()
        expect(desktop.locator("#side-calls")).to_be_empty()
        desktop.close()


def test_help_teaches_this_table_and_lists_keys_only_to_a_keyboard(page, url):
    page.goto(f"{url}/tables/classique")
    expect(page.locator("#welcome")).to_contain_text("Punto is not you, and Banco is not the house")
    table = TablePage(page, url, "/tables/classique").enter()
    table.press(page.get_by_role("button", name="Help", exact=True))
    dialog = page.get_by_role("dialog", name="How to play")
    expect(dialog).to_contain_text("The one nearer 9 wins")
    expect(page.locator("#shortcuts")).to_be_visible(visible=not table.has_touch)
    table.press("#drawing-rule summary")
    expect(dialog).to_contain_text("Banco looks at Punto’s new total")
    assert accessibility_violations(page) == []
    table.keys("Escape", "?")
    expect(page.locator("#shortcuts")).to_be_visible()
