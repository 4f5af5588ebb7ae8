"""Every table fits every phone, upright and on its side, in a wide font and a narrow one."""

import pytest
from playwright.sync_api import expect

from tests.support.clock import Clock
from tests.support.many_spots import TABLES
from tests.support.pages.browser import PHONE
from tests.support.pages.layout import PHONES, layout_faults
from tests.support.pages.shared_page import SharedPage, stack_shared_shoe
from tests.support.pages.table_page import SIX_CARDS, TablePage, stack_shoes
from tests.support.server import serving

SIZES = [(1366, 768), *PHONES]
# The dealer has most to say of this, with two rules, pairs and a push. A spot has most to show
# when Banker wins, with its commission.
TIE_OF_PAIRS = "2c 3s 2d 3h 2s Kd"


@pytest.fixture(scope="module")
def house(tmp_path_factory):
    """Its time stands still, so that a shared table waits for the test."""
    database = tmp_path_factory.mktemp("phones") / "house.db"
    with serving(f"sqlite:///{database}", TABLES, clock=Clock()) as url:
        yield url


@pytest.fixture
def phone(new_device, monkeypatch, table_id):
    cards = TIE_OF_PAIRS if table_id in {"side-bets", "many-shared"} else SIX_CARDS
    stack_shoes(monkeypatch, cards)
    stack_shared_shoe(monkeypatch, cards)
    return new_device(**PHONE, reduced_motion="reduce").new_page()


@pytest.mark.parametrize("table_id", TABLES)
def test_every_spot_and_the_result_can_be_read_and_pressed(phone, house, table_id):
    rules, path = TABLES[table_id], f"/tables/{table_id}"
    if rules.shared:
        table = SharedPage(phone, house, path).watch().sit("Ana").wait_for("betting")
    else:
        table = TablePage(phone, house, path).enter()
    has_sheet = phone.locator("#sheet").count()

    def faults():
        found = layout_faults(phone, SIZES)
        seen = phone.locator("[data-spot]:visible").count()
        if has_sheet:
            table.press("#more-open")
            found += layout_faults(phone, SIZES)
            seen += phone.locator("#sheet [data-spot]:visible").count()
            table.press("#sheet-close")
        assert seen == len(rules.spots)
        return found

    table.keys(*"4bb3bb1bbtqe", "p")
    expect(table.notice).to_be_visible()
    assert faults() == []
    table.deal()
    expect(table.net).to_be_visible()
    expect(phone.locator("#rules-applied span:visible")).to_have_count(2)
    assert faults() == []


@pytest.mark.parametrize("table_id", ["ez"])
def test_two_long_notices_cover_nothing_of_the_game(phone, house, table_id):
    table = TablePage(phone, house, f"/tables/{table_id}").enter()
    table.play()
    line = "That is over your loss limit of $100.00, which has $95.00 left, counting what you won."
    for _ in range(2):
        table.notice.evaluate(
            "(notice, line) => notice.appendChild(document.createElement('span')).append(line)",
            line,
        )
        assert layout_faults(phone, SIZES) == []
