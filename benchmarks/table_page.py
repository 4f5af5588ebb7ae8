"""The table page's size over a long session.

python -m benchmarks.table_page [--coups 1000]
"""

import argparse
import json
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, CDPSession, Page, sync_playwright

from puntobanco.house.play.roads import BOARD_COUPS
from tests.support import tools
from tests.support.pages.browser import DESKTOP, launch
from tests.support.pages.table_page import TablePage
from tests.support.server import ServerProcess

SAMPLES = 5

# The roads are the last thing that a coup changes.
PLAY = """async (coups) => {
    const find = (selector) => document.querySelector(selector);
    let onRoadsDrawn;
    const observer = new MutationObserver(() => onRoadsDrawn());
    observer.observe(find(".road-span"), { childList: true });
    for (let coup = 0; coup < coups; coup++) {
        find("[data-spot=banker] .spot-bet").click();
        find("#deal").click();
        do await new Promise((resolve) => { onRoadsDrawn = resolve; });
        while (find("#net").hidden);
    }
    observer.disconnect();
}"""


class Size(NamedTuple):
    nodes: int
    listeners: int
    heap_bytes: int
    data_bytes: int


def long_session(browser: Browser, url: str, stops: list[int]) -> Iterator[tuple[int, Size]]:
    # Without a graphics card, painting each chip's flight would take most of the run.
    with browser.new_context(**DESKTOP, reduced_motion="reduce") as context:
        table = TablePage(context.new_page(), url).enter()
        devtools = context.new_cdp_session(table.page)
        played = 0
        for stop in stops:
            table.page.evaluate(PLAY, stop - played)
            played = stop
            yield played, measure(table.page, devtools)
        with table.api() as player:
            assert len(player.history()) == played


def measure(page: Page, devtools: CDPSession) -> Size:
    """With the felt cleared, as one court card is over a hundred elements."""
    page.keyboard.press("b")
    page.keyboard.press("c")
    page.wait_for_timeout(1000)
    for _ in range(2):
        devtools.send("HeapProfiler.collectGarbage")
    counters = devtools.send("Memory.getDOMCounters")
    heap = devtools.send("Runtime.getHeapUsage")
    return Size(
        counters["nodes"], counters["jsEventListeners"], heap["usedSize"], data_bytes(devtools)
    )


def data_bytes(devtools: CDPSession) -> int:
    """The heap without compiled code, which grows for a while as the engine optimises."""
    chunks = []

    def keep(event: dict[str, str]) -> None:
        chunks.append(event["chunk"])

    devtools.on("HeapProfiler.addHeapSnapshotChunk", keep)
    devtools.send("HeapProfiler.takeHeapSnapshot")
    devtools.remove_listener("HeapProfiler.addHeapSnapshotChunk", keep)
    snapshot = json.loads("".join(chunks))
    meta, nodes = snapshot["snapshot"]["meta"], snapshot["nodes"]
    fields, kinds = meta["node_fields"], meta["node_types"][0]
    types, sizes = (nodes[fields.index(name) :: len(fields)] for name in ("type", "self_size"))
    # "native" is the browser's own memory, outside the JS heap.
    return sum(
        size
        for kind, size in zip(types, sizes, strict=True)
        if kinds[kind] not in ("code", "native")
    )


def report_session(sizes: Iterator[tuple[int, Size]]) -> None:
    baseline = None
    print(f"{'Coups':>6}{'DOM nodes':>16}{'Listeners':>16}{'Heap bytes':>20}{'Less code':>20}")
    for coups, size in sizes:
        baseline = baseline or size
        cells = [f"{now:,} ({now / first:.2f}×)" for now, first in zip(size, baseline, strict=True)]
        print(f"{coups:>6,}{cells[0]:>16}{cells[1]:>16}{cells[2]:>20}{cells[3]:>20}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--coups", type=int, default=1000, help="after the roads have filled")
    coups = parser.parse_args().coups
    stops = [BOARD_COUPS + coups * sample // SAMPLES for sample in range(SAMPLES + 1)]
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(f"sqlite:///{Path(folder) / 'house.db'}") as server,
        sync_playwright() as playwright,
        launch(playwright, tools.require("Chromium")) as browser,
    ):
        report_session(long_session(browser, server.url, stops))


if __name__ == "__main__":
    main()
