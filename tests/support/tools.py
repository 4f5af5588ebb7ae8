"""The programs that some tests need, and what to do without them."""

import os
import shutil
from pathlib import Path

import playwright
import pytest

from tests.support import postgres

# The headless shell is the same engine without the browser's own interface, and so is cheaper.
_CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# Playwright's wheel brings a Node, whose version is pinned with it.
_PLAYWRIGHT_DRIVER = Path(playwright.__file__).with_name("driver")


def _find(program):
    return shutil.which(program) or shutil.which(program, path="/usr/sbin")


TOOLS = {
    "Chromium": next(filter(None, map(shutil.which, _CHROMIUM_NAMES)), None),
    "Node": shutil.which("node", path=_PLAYWRIGHT_DRIVER) or shutil.which("node"),
    "PostgreSQL": postgres.find_binaries(),
    **{name: _find(name.lower()) for name in ("Caddy", "nginx", "PgBouncer")},
}


def how_to_get(name):
    return (
        f"{name} is missing, so its tests were skipped: "
        f"`apt install {name.lower()}` or `brew install {name.lower()}`, and put it on PATH."
    )


def require(name):
    if TOOLS[name]:
        return TOOLS[name]
    if os.environ.get("CI"):
        pytest.fail(f"{name} is missing, and CI may skip nothing.", pytrace=False)
    pytest.skip(how_to_get(name))
