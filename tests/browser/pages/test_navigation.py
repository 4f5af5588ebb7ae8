import re

from playwright.sync_api import expect

from tests.support.pages.browser import out_of_view
from tests.support.pages.table_page import TablePage

WIDEST_MENU = 1152
SIZES = [(1440, 900), (1153, 800), (1152, 800), (820, 1180), (667, 375), (390, 844), (320, 640)]
SPILLING = """[...document.querySelectorAll("html, .masthead, .article, .road-caution, main td")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1 && box.clientWidth)
    .map((box) => box.className || box.tagName)"""


def test_every_link_fits_beside_the_tables_tools(desktop, url):
    TablePage(desktop, url).enter()
    for width, height in SIZES:
        desktop.set_viewport_size({"width": width, "height": height})
        if width <= WIDEST_MENU:
            expect(desktop.get_by_role("navigation", name="Site")).to_be_hidden()
            desktop.get_by_role("button", name="Menu").click()
        assert out_of_view(desktop, ".site-links a", ".play-money", ".masthead-tools") == [], width
        assert desktop.locator("#site-menu").evaluate("(it) => it.scrollWidth <= it.clientWidth")
        desktop.keyboard.press("Escape")


def test_no_page_spills_off_the_narrowest_phone(desktop, url):
    desktop.set_viewport_size({"width": 320, "height": 640})
    TablePage(desktop, url).enter().play()
    paths = desktop.locator(".site-links a").evaluate_all("(all) => all.map((a) => a.pathname)")
    spilling = {}
    for path in [*paths, "/tables/salon", "/sign-in", "/responsible-gambling"]:
        desktop.goto(url + path)
        if rows := {"/wallet": "#entries td", "/history": "main tbody tr"}.get(path):
            expect(desktop.locator(rows).first).to_be_visible()
        spilling[path] = desktop.evaluate(SPILLING)
    assert {path: found for path, found in spilling.items() if found} == {}


def test_every_page_leads_to_help_with_the_age_notice(desktop, url):
    desktop.goto(f"{url}/sign-in")
    paths = desktop.locator(".site-links a").evaluate_all("(all) => all.map((a) => a.pathname)")
    assert {"/", "/verify", "/wallet", "/account"} <= set(paths)
    for path in [*paths, "/responsible-gambling"]:
        answer = desktop.request.get(url + path)
        assert answer.ok, path
        assert re.search('href="/responsible-gambling"[^>]*>Play money · 18[+]', answer.text())
