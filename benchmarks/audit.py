"""The peak memory of exporting a long history from a real server, and of auditing it.

python -m benchmarks.audit [--coups 1000000]

Needs a Unix, and about 3 kB of temporary space for each coup. It imports nothing of puntobanco's,
because a process's peak counts that of the parent which started it.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

TARGET_MB = 200
MAXRSS_BYTES = 1 if sys.platform == "darwin" else 1024


def start(module: str, *arguments: object) -> subprocess.Popen[str]:
    command = [sys.executable, "-m", module, *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def report(name: str, process: subprocess.Popen[str], began: float) -> None:
    """Waits for the process. Its peak is the largest of its own and each of its workers'."""
    usage = os.wait4(process.pid, 0)[2]
    peak_mb = usage.ru_maxrss * MAXRSS_BYTES / 1e6
    seconds = time.perf_counter() - began
    cores = (usage.ru_utime + usage.ru_stime) / seconds
    verdict = "under" if peak_mb < TARGET_MB else "OVER"
    print(f"{name}: {peak_mb:.0f} MB ({verdict} {TARGET_MB}), {seconds:.1f} s on {cores:.1f} cores")


def export(database_url: str, token: str, path: Path) -> None:
    began = time.perf_counter()
    server = start("puntobanco", "serve", "--port", 0, "--database", database_url)
    try:
        address = re.search(r"http://\S+/", server.stdout.readline())[0]
        url = f"{address}api/v1/coups/export?format={path.suffix[1:]}"
        request = Request(url, headers={"Authorization": f"Bearer {token}"})
        with build_opener(ProxyHandler({})).open(request) as answer, path.open("wb") as file:
            shutil.copyfileobj(answer, file)
    finally:
        server.terminate()
    report(f"Export of {path.name}, {path.stat().st_size / 1e6:,.0f} MB long", server, began)


def audit(path: Path, verdict: str, coups: int) -> None:
    began = time.perf_counter()
    process = start("puntobanco", "audit", path, "--json")
    found = json.load(process.stdout)[verdict]
    report(f"Audit of {path.name}, {found:,} {verdict}", process, began)
    if found != coups:
        sys.exit(f"Expected {coups:,} {verdict}.")


def forge(honest: Path, forged: Path) -> None:
    """Change every coup's stake, so that each has several problems to report."""
    with honest.open("rb") as lines, forged.open("wb") as file:
        file.writelines(line.replace(b'"stake_cents":', b'"stake_cents":9') for line in lines)


def main(coups: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        database_url = f"sqlite:///{folder / 'house.db'}"
        filling = start("benchmarks.long_history", database_url, "--coups", coups)
        token = filling.communicate()[0].strip()
        if filling.returncode:
            sys.exit("The database could not be filled.")
        for path in (folder / "history.csv", folder / "history.jsonl"):
            export(database_url, token, path)
            audit(path, "verified", coups)
        forge(folder / "history.jsonl", folder / "forged.jsonl")
        audit(folder / "forged.jsonl", "failed", coups)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--coups", type=int, default=1_000_000)
    main(parser.parse_args().coups)
