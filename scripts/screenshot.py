"""Make the README's picture, with the same cards every time. Needs Chromium and pngquant.

python -m scripts.screenshot
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from unittest.mock import patch

from playwright.sync_api import Browser, sync_playwright

from puntobanco import parse_cards, shuffle
from tests.support import tools
from tests.support.pages.browser import DESKTOP, launch
from tests.support.pages.table_page import TablePage
from tests.support.server import serving

PICTURE = Path(__file__).parents[1] / "docs" / "table.png"
EARLIER_COUPS = 58
LAST_SHOE = "Qh Kd 4s Kc As 7h"


def photograph(browser: Browser, url: str) -> bytes:
    page = browser.new_page(**DESKTOP, reduced_motion="reduce")
    table = TablePage(page, url).enter()
    with table.api() as player:
        for _ in range(EARLIER_COUPS):
            player.deal({"banker": 500}).raise_for_status()
    table.open().wait_for("betting")
    table.keys(*"2w3bbd")
    table.expect_coups(EARLIER_COUPS + 1)
    return page.screenshot()


def main() -> None:
    pngquant = shutil.which("pngquant") or sys.exit("Install pngquant: it keeps the picture small.")
    shoes = [shuffle("0" * 64, "picture", nonce, 8) for nonce in range(EARLIER_COUPS)]
    with (
        patch("puntobanco.house.play.solo.top_cards", side_effect=[*shoes, parse_cards(LAST_SHOE)]),
        tempfile.TemporaryDirectory() as folder,
        serving(f"sqlite:///{Path(folder) / 'house.db'}") as url,
        sync_playwright() as playwright,
        launch(playwright, tools.require("Chromium")) as browser,
    ):
        picture = photograph(browser, url)
    command = [pngquant, "--speed=1", "--strip", "-"]
    small = subprocess.run(command, input=picture, stdout=subprocess.PIPE, check=True).stdout
    PICTURE.write_bytes(small)
    print(f"{PICTURE}: {len(small) // 1000} kB")


if __name__ == "__main__":
    main()
