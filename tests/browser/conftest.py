import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import tools
from tests.support.browser import DESKTOP, PHONE, launch
from tests.support.server import serving
from tests.support.watch_page import WatchReport

PATIENCE_MS = 20_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def chromium():
    executable = tools.require("Chromium")
    with sync_playwright() as playwright, launch(playwright, executable) as browser:
        yield browser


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
def new_device(chromium, expected_errors):
    """Make browser contexts, each with its own cookies and storage."""
    contexts, errors = [], []

    def make(**options):
        context = chromium.new_context(**options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda failure: errors.append(str(failure.error)))
        context.on("console", lambda line: line.type == "error" and errors.append(line.text))
        contexts.append(context)
        return context

    yield make
    seen = list(errors)
    for context in contexts:
        context.close()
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
