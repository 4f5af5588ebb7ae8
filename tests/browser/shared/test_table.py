"""A shared table from one shuffle to the next. Each page must show the seed's own cards."""

import pytest
from playwright.sync_api import expect

from tests.support import model
from tests.support.pages.browser import DESKTOP, PHONE, accessibility_violations, out_of_view
from tests.support.pages.shared_page import SharedPage, salon_served
from tests.support.pages.table_page import dollars

START_CENTS = 100_000
IN_VIEW = [".place", ".spot", "#deal", "#balance", "#call", "#gauge", "#leave", ".rail-seats li"]


@pytest.fixture
def short_shoe(sqlite_url):
    """One deck, cut so deep that it has two to four coups."""
    with salon_served(sqlite_url, decks=1, cut=39) as salon:
        yield salon


@pytest.fixture
def arrive(new_device, short_shoe):
    def open_table(device, **settings):
        page = new_device(**device, reduced_motion="reduce").new_page()
        return SharedPage(page, short_shoe.url).watch(**settings)

    return open_table


class Shoe:
    """The shoe in play, before its first coup."""

    def __init__(self, salon):
        self._salon = salon
        self.start = salon.look()["shoe"]
        self.left_after_burn = 52 - 1 - (model.value(self.start["shown"]) or 10)

    def reach_last_coup(self, *tables):
        while not self._salon.end_phase(*tables)["shoe"]["cut_card_out"]:
            self._salon.end_phase(*tables)

    def finish(self, *tables):
        """Returns the first coup's hands, as the revealed seed says that they had to be."""
        self._salon.end_phase(*tables)
        server_seed = self._salon.end_phase(*tables)["shoe"]["previous"]["server_seed"]
        shares = self._salon.program().read(f"/shoes/{self.start['commitment']}")["shares"]
        cards = model.shared_shoe(server_seed, self.start["client_seed"], shares, decks=1)
        assert model.commitment(server_seed) == self.start["commitment"]
        assert cards[0] == self.start["shown"]
        return list(model.play(cards[52 - self.left_after_burn :]))


def result_seen(table):
    expect(table.net).to_be_visible()
    return table.hands(), table.balance.inner_text()


def balance_after(spot, chip, hands):
    return dollars(START_CENTS - chip * 100 + model.returned_cents(spot, chip * 100, *hands))


def expect_next_shoe(table, balance):
    expect(table.page.locator("#gauge")).to_contain_text("Shoe 2")
    expect(table.page.locator("#gauge")).to_have_attribute("data-part", "used")
    expect(table.coups).to_have_text("No coups yet")
    expect(table.page.locator("#shield")).to_contain_text("Shoe 1 verified")
    expect(table.balance).to_have_text(balance)


def test_a_player_joins_the_shuffle_sees_the_burn_and_verifies_the_shoe(arrive, short_shoe):
    # The shuffle waits for everyone seated, so a program holds it while Ana sits down.
    program = short_shoe.seat("Program")
    ana = arrive(DESKTOP).sit("Ana")
    expect(ana.hint).to_contain_text("1 of 2 seated have contributed")
    short_shoe.contribute(program).raise_for_status()
    expect(ana.page.locator("#ceremony")).to_contain_text("burnt unseen")
    shown = ana.page.locator("#ceremony [card]").get_attribute("card")
    shoe = Shoe(short_shoe)
    assert shown == shoe.start["shown"]
    expect(ana.page.locator("#gauge")).to_have_attribute("data-part", "used")

    program.delete(f"{short_shoe.path}/seat").raise_for_status()
    ana.stake("banker", 25)
    ana.deal()
    seen = result_seen(ana)
    shoe.reach_last_coup(ana)
    expect(ana.call).to_have_text("Last coup of the shoe")
    expect(ana.page.locator("#cut-card")).to_be_visible()
    hands = shoe.finish(ana)
    assert seen == (hands, balance_after("banker", 25, hands))
    expect_next_shoe(ana, seen[1])

    ana.page.goto(f"{short_shoe.url}/history")
    ana.page.get_by_role("button", name="Replay the coup").click()
    ana.page.get_by_role("link", name="Verify this shoe").click()
    expect(ana.page.get_by_role("main")).to_contain_text("This coup is verified")
    for joined in (*shoe.start["contributions"], shoe.start["client_seed"]):
        expect(ana.page.get_by_role("main")).to_contain_text(joined)


def test_a_latecomer_sees_the_others_chips_and_is_paid_by_the_same_cards(arrive, short_shoe):
    others = [(short_shoe.program(), "banker", 25), (short_shoe.program(), "player", 100)]
    short_shoe.shuffle(*(program for program, _, _ in others))
    shoe = Shoe(short_shoe)
    chen = arrive(DESKTOP).sit("Chen")
    expect(chen.page.locator("#gauge")).to_contain_text("Shuffled without you", use_inner_text=True)

    chen.stake("tie", 5)
    for program, spot, chip in others:
        short_shoe.bet(program, {spot: chip * 100}, ready=True).raise_for_status()
        expect(chen.spot(spot).locator(".crowd")).to_contain_text(f"${chip}")
    chen.deal()
    seen = result_seen(chen)

    for program, _, _ in others:
        program.delete(f"{short_shoe.path}/seat").raise_for_status()
    shoe.reach_last_coup(chen)
    hands = shoe.finish(chen)
    assert seen == (hands, balance_after("tie", 5, hands))
    for program, spot, chip in others:
        assert dollars(program.read("/me")["balance_cents"]) == balance_after(spot, chip, hands)
    expect_next_shoe(chen, seen[1])


def test_a_visitor_can_ask_for_a_seat_while_the_cards_are_out(arrive, short_shoe):
    short_shoe.shuffle(short_shoe.program())
    chen = arrive(PHONE, speed="normal")
    short_shoe.end_phase()
    chen.wait_for("dealing").sit("Chen")


def test_two_browsers_see_each_others_chips_and_one_coup(arrive, short_shoe):
    program = short_shoe.seat("Program")  # it holds the shuffle while they sit down
    ana, bruno = tables = [arrive(DESKTOP).sit("Ana"), arrive(PHONE).sit("Bruno")]
    expect(ana.hint).to_contain_text("2 of 3 seated have contributed")
    program.delete(f"{short_shoe.path}/seat").raise_for_status()
    ana.stake("banker", 25)
    bruno.stake("player", 100)
    shoe = Shoe(short_shoe)
    expect(ana.spot("player").locator(".crowd")).to_contain_text("$100")
    expect(bruno.spot("banker").locator(".crowd")).to_contain_text("$25")
    for table in tables:
        table.deal()
    seen = [result_seen(table) for table in tables]

    shoe.reach_last_coup(*tables)
    hands = shoe.finish(*tables)
    balances = [balance_after("banker", 25, hands), balance_after("player", 100, hands)]
    assert seen == [(hands, balance) for balance in balances]
    for table, balance in zip(tables, balances, strict=True):
        expect_next_shoe(table, balance)


def test_nothing_gives_a_squeezed_coup_away_even_after_a_reload(arrive, short_shoe):
    bruno = arrive(PHONE, squeeze=True).sit("Bruno")
    bruno.stake("player", 100)
    shoe = Shoe(short_shoe)
    others = [short_shoe.seat(name) for name in ("Ana", "Chen")]
    for program, spot in zip(others, ("banker", "tie"), strict=True):
        short_shoe.bet(program, {spot: 2500}, ready=True).raise_for_status()
        expect(bruno.spot(spot).locator(".crowd")).to_be_visible()
    bruno.keys("=")
    edges = bruno.page.locator("#edges-basis")
    expect(edges).to_have_text("1 card seen")
    assert out_of_view(bruno.page, *IN_VIEW) == []
    assert accessibility_violations(bruno.page) == []
    bruno.deal()

    for reloaded in (False, True):
        if reloaded:
            bruno.page.reload()
        expect(bruno.page.locator(".squeeze-card")).to_be_visible()
        expect(edges).to_have_text("1 card seen")
        expect(bruno.page.locator("#session [data-session=net]")).to_have_text("$0.00")
        assert (bruno.balance.inner_text(), bruno.stakes()) == ("$900.00", {"player": "$100"})
        assert (bruno.faces.count(), bruno.coups.text_content()) == (0, "No coups yet")
        expect(bruno.page.locator("#gauge")).to_contain_text(f"{shoe.left_after_burn} cards")
    bruno.keys("Escape")
    seen = result_seen(bruno)
    expect(edges).to_have_text(f"{1 + bruno.faces.count()} cards seen")

    for program in others:
        program.delete(f"{short_shoe.path}/seat").raise_for_status()
    shoe.reach_last_coup(bruno)
    hands = shoe.finish(bruno)
    assert seen == (hands, balance_after("player", 100, hands))
    expect_next_shoe(bruno, seen[1])
