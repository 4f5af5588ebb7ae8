"""The simulator's speed beside the npm package baccarat-engine, its scaling and its memory.

python -m benchmarks.simulate [--rounds 5] [--long-coups 10000000000]

Needs Node.js and npm, and a Unix for the memory figures.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median

BASELINE = "baccarat-engine@1.1.5"
BASELINE_SHOES = 20_000
SHOES = 1_048_576
COUPS_A_SHOE = 80.88
MAXRSS_BYTES = 1 if sys.platform == "darwin" else 1024


def baseline(folder: str) -> float:
    script = Path(__file__).with_name("baccarat_engine.js")
    return float(subprocess.check_output(["node", script, folder, str(BASELINE_SHOES)]))


def contenders(folder: str) -> dict[str, Callable[[], float]]:
    """Each gives its coups a second."""
    from puntobanco import builtin_table
    from puntobanco.analysis.simulation import SessionPlan, simulate, simulate_sessions

    def flat(jobs: int, **size: int) -> float:
        run = simulate(builtin_table(), jobs=jobs, seed=1, **size)
        return run.coups / run.seconds

    def sessions(strategy: str) -> float:
        plan = SessionPlan(strategy=strategy)
        run = simulate_sessions(
            builtin_table(), plan, SHOES // 2, deal_through=True, jobs=1, seed=1
        )
        return run.coups / run.seconds

    return {
        "baccarat-engine": lambda: baseline(folder),
        "dealt through": lambda: flat(1, shoes=SHOES),
        "dealt through, two jobs": lambda: flat(2, shoes=2 * SHOES),
        "Martingale sessions": lambda: sessions("martingale"),
        "Labouchère sessions": lambda: sessions("labouchere"),
        "fresh shoes": lambda: flat(1, coups=64 * SHOES),
    }


def report_speed(rounds: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        install = [shutil.which("npm") or "npm", "install", "--silent", "--ignore-scripts"]
        subprocess.run([*install, "--prefix", folder, BASELINE], check=True)
        runs = contenders(folder)
        # Taken in turns, so that a change in the machine's speed touches all alike.
        samples = [{name: run() for name, run in runs.items()} for _ in range(rounds)]
    rates = {name: median(sample[name] for sample in samples) for name in runs}
    for name, rate in rates.items():
        print(
            f"{name:26}{rate / 1e6:7.2f} million coups/s"
            f"{rate / rates['baccarat-engine']:7.1f}× the baseline"
            f"{rate / rates['dealt through']:7.2f}× dealt through"
        )


def peak_mb(coups: int) -> float:
    shoes = str(round(coups / COUPS_A_SHOE))
    command = [sys.executable, "-m", "puntobanco", "simulate", "--shoes", shoes, "--json"]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("The simulation failed.")
    return usage.ru_maxrss * MAXRSS_BYTES / 1e6


def report_memory(long_coups: int) -> None:
    peak_mb(100)  # compiling takes memory of its own
    short, long = peak_mb(10**7), peak_mb(long_coups)
    print(f"Peak memory: {short:.0f} MB at 10^7 coups, {long:.0f} MB at {long_coups:.0e}", end=" ")
    print(f"({long / short:.2f}×)")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--long-coups", type=int, default=10**10, help="0 leaves memory out")
    options = parser.parse_args()
    # Memory comes first: a child's peak counts what its parent had loaded when it started.
    if options.long_coups:
        report_memory(options.long_coups)
    report_speed(options.rounds)
