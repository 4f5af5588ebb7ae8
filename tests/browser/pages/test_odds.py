from fractions import Fraction
from math import comb

from playwright.sync_api import expect

from puntobanco.game.cards import DECK
from tests.support.pages.browser import (
    PHONE,
    SMALL_SCREENS,
    accessibility_violations,
    tiny_text,
)


def pair_edge(*short_ranks):
    """A pair at 11:1 from eight decks, of whose ranks these many cards are left, or else all."""
    ranks = [*short_ranks, *[32] * (13 - len(short_ranks))]
    return 1 - 12 * Fraction(sum(comb(count, 2) for count in ranks), comb(sum(ranks), 2))


def points(change):
    return f"{float(change * 100):+.4f}".replace("-", "−")


def cells(page, section, spot_id):
    expect(page.locator(section)).to_have_attribute("aria-busy", "false")
    return page.locator(f"{section} [data-spot={spot_id}] :is(td, dd)").all_text_contents()


def button(page, name):
    return page.get_by_role("button", name=name)


def type_cards(page, text):
    page.get_by_label("Cards to take out").fill(text)
    button(page, "Take out").and_(page.locator(".primary")).click()


def test_cards_go_out_and_back_and_every_figure_follows(page, url):
    page.goto(f"{url}/odds")
    expect(page.locator(".lead")).to_contain_text("cards that you have seen change nothing there")
    assert cells(page, "#chances", "banker") == [
        *("1.0579%", "none", "45.8597%", "9.5156%", "44.6247%", "98.9421%", "0.9274")
    ]
    assert cells(page, "#counts", "tie")[:2] == ["475,627,426,473,216", "0"]

    button(page, "Take out the ace of spades, 8 left").click()
    type_cards(page, "5♥, 5H")
    expect(page).to_have_url(f"{url}/odds?remove=As+5h+5h")
    edge = pair_edge(31, 30)
    change, effect = edge - pair_edge(), pair_edge(30, 30) - edge
    assert cells(page, "#chances", "player_pair")[:2] == [f"{float(edge):.4%}", points(change)]
    assert cells(page, "#effects", "player_pair")[0] == points(effect)
    page.locator("#exact").get_by_text("Player Pair").click()
    exact = cells(page, "#exact", "player_pair")
    assert [exact[3], exact[4], exact[7]] == [str(edge), str(change), str(effect)]
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
    assert accessibility_violations(page) == []

    page.reload()
    button(page, "Put back the five of hearts, 2 out").click()
    for press, query in (("Reset", ""), ("Undo", "?remove=As+5h"), ("Undo", "?remove=As+5h+5h")):
        button(page, press).click()
        expect(page).to_have_url(f"{url}/odds{query}")
    button(page, "Undo").click()
    expect(page.locator("#cards-left")).to_have_text("416 cards left")
    expect(button(page, "Undo")).to_be_disabled()


def test_the_keyboard_works_the_shoe_and_bad_cards_change_nothing(desktop, url):
    fault, size = desktop.get_by_role("alert"), desktop.locator("#cards-left")
    desktop.goto(f"{url}/tables/classique-1/odds?remove=As+<b>")
    expect(fault).to_contain_text("not taken out. “<b>” is not a card")
    button(desktop, "Reset").focus()
    for key in ("Tab", "ArrowRight", "ArrowDown", "Enter"):
        desktop.keyboard.press(key)
    expect(desktop.locator("#said")).to_have_text("Took out the two of hearts. 51 cards left.")
    desktop.keyboard.press("Space")
    expect(fault).to_have_text("The shoe has no two of hearts left.")
    desktop.keyboard.press("Delete")
    expect(size).to_have_text("52 cards left")

    type_cards(desktop, "Kd As As")
    expect(fault).to_contain_text("the ace of spades 2 times, with 1 left")
    expect(size).to_have_text("52 cards left")
    type_cards(desktop, " ".join(map(str, DECK[6:])))
    assert cells(desktop, "#effects", "tie") == ["–"] * 13
    expect(desktop.locator("#sequences")).to_have_text("720")


def test_a_phone_keeps_every_edge_and_each_refusal_in_view(new_device, url):
    page = new_device(**PHONE, reduced_motion="reduce").new_page()
    page.goto(f"{url}/tables/side-bets/odds?remove={'+'.join(['As'] * 8)}")
    fault, field = page.get_by_role("alert"), page.get_by_label("Cards to take out")
    for taken, screen in enumerate(SMALL_SCREENS, 1):
        page.set_viewport_size(screen)
        field.fill("zz")
        field.press("Enter")
        expect(fault).to_contain_text("not a card")
        for part in (fault, field):
            expect(part).to_be_in_viewport(ratio=0.99)

        button(page, "Take out the king of clubs").tap()
        edge = f"{float(pair_edge(24, 32 - taken)):.4%}"
        expect(page.locator("#edges [data-spot=player_pair] dd")).to_have_text(edge)
        expect(page.locator("#edges dl")).to_be_in_viewport(ratio=0.99)

        # With only the first cards on screen, the field is far below.
        gone = button(page, "Take out the ace of spades")
        gone.evaluate("(card) => card.scrollIntoView({ block: 'end' })")
        gone.tap(force=True)
        expect(fault).to_have_text("The shoe has no ace of spades left.")
        for part in (fault, gone):
            expect(part).to_be_in_viewport(ratio=0.99)
        assert page.evaluate("document.documentElement.scrollWidth") == screen["width"]
        assert tiny_text(page, "main") == []


def test_a_late_answer_is_never_shown(desktop, url):
    desktop.goto(f"{url}/odds")
    full = cells(desktop, "#chances", "player_pair")
    held = []
    desktop.route("**/api/v1/**/odds?remove=*", lambda route: held.append(route))

    def request_held(number):
        while len(held) < number:
            desktop.evaluate("new Promise(requestAnimationFrame)")
        return held[number - 1]

    for suit in ("spades", "hearts"):
        button(desktop, f"Take out the ace of {suit}").click()
    with desktop.expect_request("**/odds?remove=As+Ah"):
        request_held(1).continue_()
    expect(desktop.locator("#chances")).to_have_attribute("aria-busy", "true")
    assert desktop.locator("#chances [data-spot=player_pair] td").all_text_contents() == full
    request_held(2).continue_()
    assert cells(desktop, "#chances", "player_pair")[0] == f"{float(pair_edge(30)):.4%}"
