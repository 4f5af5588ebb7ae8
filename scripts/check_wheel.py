"""Build the wheel, install it alone, and play a coup from an empty folder. Needs uv.

python -m scripts.check_wheel
"""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx

from puntobanco.web.static_files import assets, static_url
from tests.support.client import Player

ROOT = Path(__file__).parents[1]
SOURCE = ROOT / "src"
STAKE_CENTS = 1000
PLAYER_BET_RETURNS = {"player": 2 * STAKE_CENTS, "tie": STAKE_CENTS, "banker": 0}


def uv(*arguments: str | Path) -> None:
    found = shutil.which("uv", path=sysconfig.get_path("scripts")) or shutil.which("uv")
    if not found:
        sys.exit("Install uv: pip install uv")
    subprocess.run([found, "--quiet", *arguments], check=True, cwd=ROOT)


def build(folder: Path) -> Path:
    """By way of the sdist, so that a file missing from either is missing here."""
    uv("build", "--python", sys.executable, "--out-dir", folder)
    [wheel] = folder.glob("*.whl")
    return wheel


def files_under(folder: Path) -> set[str]:
    files = (each for each in folder.rglob("*") if each.is_file())
    return {
        each.relative_to(folder).as_posix() for each in files if "__pycache__" not in each.parts
    }


def check_contents(wheel: Path) -> int:
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
    wanted = files_under(SOURCE)
    if packed != wanted:
        sys.exit(f"The wheel lacks {sorted(wanted - packed)} and adds {sorted(packed - wanted)}.")
    return len(packed)


def install(wheel: Path, environment: Path) -> Path:
    """With no extras. Gives the folder of its commands."""
    uv("venv", "--python", sys.executable, environment)
    uv("pip", "install", "--python", environment, "--constraints", "constraints.txt", wheel)
    return Path(sysconfig.get_path("scripts", "venv", {"base": str(environment)}))


@contextmanager
def serving(commands: Path, empty: Path) -> Iterator[str]:
    """With no other program on PATH, Node least of all, and no way to import the checkout."""
    variables = {"PATH": str(commands), "SYSTEMROOT": os.environ.get("SYSTEMROOT", "")}
    command = [commands / "puntobanco", "serve", "--port", "0", "--database", "sqlite:///house.db"]
    with subprocess.Popen(
        command, cwd=empty, env=variables, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())
            yield address[0] if address else sys.exit("The installed server did not start.")
        finally:
            server.terminate()


def play(url: str) -> None:
    with Player(url) as player:
        player.rotate().raise_for_status()
        before = player.balance()
        coup = player.deal({"player": STAKE_CENTS}).raise_for_status().json()
        if player.balance() != before - STAKE_CENTS + PLAYER_BET_RETURNS[coup["winner"]]:
            sys.exit(f"The balance does not follow from this coup: {coup}")


def browse(url: str) -> int:
    """Every static file, and every page that the table links to."""
    with httpx.Client(base_url=url, timeout=30, trust_env=False) as browser:
        for name, content in assets().files.items():
            if browser.get(static_url(name)).content != content:
                sys.exit(f"{name} is not served as it was built.")
        table = browser.get("/").raise_for_status().text
        pages = set(re.findall(r'<a\b[^>]*\bhref="(/[^"#]*)', table))
        if "/verify" not in pages:
            sys.exit("The table's page has lost its links.")
        for page in pages:
            browser.get(page, follow_redirects=True).raise_for_status()
    return len(pages)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryDirectory() as empty:
        wheel = build(Path(scratch, "dist"))
        files = check_contents(wheel)
        with serving(install(wheel, Path(scratch, "environment")), Path(empty)) as url:
            play(url)
            pages = browse(url)
    print(f"{wheel.name} holds all {files} files, serves {pages} pages and deals a coup.")


if __name__ == "__main__":
    main()
