"""Fair eight-deck shoes a second on one core, against the limit that OpenSSL's SHA-256 sets.

python -m benchmarks.certify [--shoes 200000] [--rounds 3]
"""

import argparse
import subprocess
import time
from collections.abc import Callable
from statistics import median

from puntobanco import builtin_table
from puntobanco.analysis.certification import MIN_SHOES, certify
from puntobanco.analysis.certification.lanes import fair_shoes
from puntobanco.analysis.certification.run import BATCH_SHOES, batch_inputs

TARGET = 0.4
BLOCKS_A_SHOE = 104
"""415 words take 52 HMACs, each of two 64-byte blocks once the key is hashed."""
TABLE = builtin_table("punto-banco")


def hash_limit() -> float:
    command = ["openssl", "speed", "-mr", "-seconds", "1", "-bytes", "16384", "sha256"]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    [bytes_a_second] = (float(line.split(":")[-1]) for line in lines if line.startswith("+F:"))
    return bytes_a_second / 64 / BLOCKS_A_SHOE


def shuffle_alone(shoes: int) -> None:
    for number, start in enumerate(range(0, shoes, BATCH_SHOES)):
        fair_shoes(*batch_inputs(0, number, min(BATCH_SHOES, shoes - start)), TABLE.decks)


def whole_of_certify(shoes: int) -> None:
    if not certify(TABLE, shoes, seed=0, jobs=1).passed:
        print("This run failed its tests.")


def shoes_a_second(work: Callable[[int], None], shoes: int) -> float:
    start = time.process_time()
    work(shoes)
    return shoes / (time.process_time() - start)


def main(shoes: int, rounds: int) -> None:
    whole_of_certify(MIN_SHOES)  # compiles
    parts = {"The shuffle alone": shuffle_alone, "The whole of certify": whole_of_certify}
    measured = [
        (hash_limit(), *(shoes_a_second(work, shoes) for work in parts.values()))
        for _ in range(rounds)
    ]
    limits, *rates = zip(*measured, strict=True)
    print(f"The hash limit: {median(limits):,.0f} shoes a second")
    for name, own in zip(parts, rates, strict=True):
        share = median(rate / limit for rate, limit in zip(own, limits, strict=True))
        print(f"{name}: {median(own):,.0f}, or {share:.0%} of it (target {TARGET:.0%})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shoes", type=int, default=200_000)
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    main(arguments.shoes, arguments.rounds)
