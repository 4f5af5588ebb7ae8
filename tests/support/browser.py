"""Chromium, and the ways of looking at a page that several tests share."""

from axe_playwright_python.sync_playwright import Axe

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
_WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def launch(playwright, executable, *arguments):
    return playwright.chromium.launch(executable_path=executable, args=[*_QUIET, *arguments])


def accessibility_violations(page):
    found = Axe().run(page, options={"runOnly": _WCAG_22_AA}).response["violations"]
    return [
        (rule["id"], node["target"], node["failureSummary"])
        for rule in found
        for node in rule["nodes"]
    ]
