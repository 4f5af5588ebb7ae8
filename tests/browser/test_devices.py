"""A context that is lent again brings nothing of the last test but its cache."""

import pytest

from tests.support.pages.browser import DESKTOP
from tests.support.pages.devices import Devices
from tests.support.pages.table_page import TablePage

KEPT = "async () => [localStorage.length, (await indexedDB.databases()).length]"


def test_a_player_and_their_storage_are_wiped(chromium, url):
    devices = Devices(chromium)
    device = devices.lend(DESKTOP)
    table = TablePage(device.context.new_page(), url).enter()
    table.play()
    assert all(table.page.evaluate(KEPT))
    devices.take_back(device)

    assert devices.lend(DESKTOP) is device
    with device.context as context:
        page = context.new_page()
        page.goto(f"{url}/responsible-gambling")
        assert (context.cookies(), page.evaluate(KEPT)) == ([], [0, 0])


@pytest.mark.parametrize(
    "alter",
    [
        lambda page: page.clock.install(),
        lambda page: page.context.add_init_script("window.left = 1"),
        lambda page: page.route("**/watch/checking/round.js", lambda route: route.abort()),
    ],
    ids=["clock", "script", "forged module"],
)
def test_a_context_that_cannot_be_wiped_is_closed(chromium, alter):
    devices = Devices(chromium)
    device = devices.lend(DESKTOP)
    alter(device.context.new_page())
    devices.take_back(device)
    assert device.context not in chromium.contexts
