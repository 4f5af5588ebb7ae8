import httpx
import pytest
from playwright.sync_api import expect

from tests.support.pages.browser import accessibility_violations


@pytest.fixture
def expected_errors():
    return ["status of 404"]


def test_a_wrong_address_gets_a_page_with_a_way_back(page, url):
    assert page.goto(f"{url}/<b>lost").status == 404
    expect(page.get_by_role("heading", level=1)).to_have_text("There is no such page")
    expect(page.locator("main")).to_contain_text("There is nothing at '/<b>lost'.")
    assert accessibility_violations(page) == []
    page.get_by_role("link", name="Go to the table").click()
    expect(page).to_have_url(f"{url}/")


def test_an_unknown_table_names_the_known_ones(desktop, url):
    assert desktop.goto(f"{url}/tables/craps/rules").status == 404
    expect(desktop.locator("main")).to_contain_text(
        "no table 'craps'. The choices are: punto-banco"
    )


@pytest.mark.parametrize(("path", "accept"), [("/api/v1/lost", "text/html"), ("/lost", "*/*")])
def test_the_api_and_programs_still_get_a_problem(url, path, accept):
    assert httpx.get(url + path, headers={"Accept": accept}).json()["code"] == "not_found"
