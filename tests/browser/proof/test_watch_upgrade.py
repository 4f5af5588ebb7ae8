"""What 0.2.0 kept in a browser opens whole.

The file is one browser's IndexedDB after 0.2.0's own pages had played seed pairs and shoes against
a server that was honest in some and cheated in others. With it are the report that 0.2.0 showed and
the evidence that it saved. Never remake it.
"""

import gzip
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.pages.table_page import TablePage

STORED = json.loads(
    gzip.decompress(Path(__file__).with_name("stored_by_0.2.0.json.gz").read_bytes())
)

FILL = """async ({ name, version, store, values, files }) => {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
        const shelf = opening.result.createObjectStore(store);
        for (const [key, value] of Object.entries(values)) shelf.put(value, key);
        for (const [key, text] of Object.entries(files)) shelf.put(new Blob([text]), key);
    };
    await new Promise((resolve) => { opening.onsuccess = resolve; });
    opening.result.close();
}"""

SHOW_REPORT = """async (player) => {
    const { Watch } = await import("/static/js/watch/watch.js");
    const { Report } = await import("/static/js/watch/report.js");
    new Report(await Watch.open(player)).show();
    return [...document.querySelectorAll("#watch-problems li")].map(
        (item) => [item.dataset.code ?? null, (item.querySelector("span") ?? item).textContent]);
}"""


@pytest.fixture
def page(watch, url):
    watch.page.goto(f"{url}/verify")
    watch.page.evaluate(FILL, STORED["database"])
    return watch.page


def undated(evidence):
    header, *records = map(json.loads, evidence.splitlines())
    # 0.2.0 did not say which records it had never asked for.
    return [header | {"exported_at": None}, *(each | {"unfetched": None} for each in records)]


def test_its_receipts_slips_and_kept_exports_give_the_same_evidence(page, watch, url):
    page.goto(f"{url}/fairness")
    expect(page.locator("#holdings strong")).to_contain_text("locked, and holding an alarm")
    page.get_by_text("They are mine").click()
    page.get_by_label("Your player id").fill(STORED["database"]["values"]["last-player"])
    page.keyboard.press("Enter")
    expect(page.locator("#holdings strong")).to_have_text(STORED["said"]["holding"])
    evidence = undated(watch.download("#holdings >> text=Download").read_text("utf-8"))
    assert {record["record"] for record in evidence} >= {"pair", "shoe", "held", "slip", "coup"}
    assert evidence == undated(STORED["evidence"])


def test_its_alarms_problems_and_obstacles_still_read_as_they_did(page, url):
    TablePage(page, url).enter()
    player = STORED["database"]["values"]["last-player"]
    assert page.evaluate(SHOW_REPORT, player) == STORED["said"]["problems"]
