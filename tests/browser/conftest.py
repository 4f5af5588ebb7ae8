import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import tools
from tests.support.pages.browser import DESKTOP, PHONE, launch
from tests.support.pages.devices import ONE_RENDERER_EACH, PATIENCE_MS, Devices
from tests.support.pages.fonts import write_fontconfig
from tests.support.pages.sources import sources_served
from tests.support.pages.watch_page import WatchReport
from tests.support.server import offer_used_ports, serving

# With no memory for tiles, Chromium lays out, animates and hit-tests as ever, but fills in no
# pixels. No test looks at them, and without a GPU they are the largest cost.
UNPAINTED = ["--force-gpu-mem-available-mb=0"] if os.environ.get("UNPAINTED") else []

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def own_fonts(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FONTCONFIG_FILE", write_fontconfig(tmp_path_factory.mktemp("fonts")))
        yield


@pytest.fixture(scope="session")
def sources():
    with sources_served():
        yield


@pytest.fixture(scope="session")
def chromium(own_fonts, sources):
    executable = tools.require("Chromium")
    with (
        sync_playwright() as playwright,
        launch(playwright, executable, *ONE_RENDERER_EACH, *UNPAINTED) as browser,
    ):
        yield browser


@pytest.fixture(scope="session")
def devices(chromium):
    return Devices(chromium)


@pytest.fixture(scope="session")
def url(tmp_path_factory):
    """A server shared by tests that each bring their own players."""
    with serving(f"sqlite:///{tmp_path_factory.mktemp('browser') / 'house.db'}") as address:
        yield address


@pytest.fixture
def expected_errors():
    """Words that mark a console error as provoked by the test. Any other fails it."""
    return []


@pytest.fixture
def new_device(devices, expected_errors):
    """Make browser contexts, each with its own cookies and storage."""
    lent = []

    def make(**options):
        lent.append(devices.lend(options))
        return lent[-1].context

    yield make
    seen = [error for device in lent for error in device.errors]
    for device in lent:
        devices.take_back(device)
    offer_used_ports()
    assert [error for error in seen if not any(words in error for words in expected_errors)] == []


@pytest.fixture(params=[DESKTOP, PHONE], ids=["desktop", "phone"])
def page(request, new_device):
    """A blank page on a desktop, and on a touch phone."""
    return new_device(**request.param).new_page()


@pytest.fixture
def desktop(new_device):
    """A blank page on a desktop alone."""
    return new_device(**DESKTOP).new_page()


@pytest.fixture
def watch(new_device):
    """The watch's report, on a desktop page that spends no time on animation."""
    return WatchReport(new_device(**DESKTOP, reduced_motion="reduce").new_page())


@pytest.fixture
def blank(desktop, url):
    """An empty page on the site, from which its modules can be imported."""
    empty = '<link rel="icon" href="data:,">'
    desktop.route("**/blank", lambda route: route.fulfill(body=empty, content_type="text/html"))
    desktop.goto(f"{url}/blank")
    return desktop
