"""Whole eight-deck shoes rebuilt on one core, against a plain `hmac.new` and swap loop.

python -m benchmarks.shuffle [--shoes 2000]
"""

import argparse
import hashlib
import hmac
import time
from collections.abc import Callable
from statistics import median

from puntobanco import DECK, Card, shuffle

ROUNDS = 15
TARGET = 2.5
SEEDS = ("c0ffee00" * 8, "benchmark")
DECKS = 8


def plain_shuffle(server_seed: str, client_seed: str, nonce: int, decks: int) -> list[Card]:
    """The algorithm as docs/fairness.md states it."""
    shoe = list(DECK * decks)
    for taken, i in enumerate(range(len(shoe) - 1, 0, -1)):
        start = taken % 8 * 4
        if start == 0:
            message = f"{client_seed}:{nonce}:{taken // 8}".encode()
            block = hmac.new(server_seed.encode(), message, hashlib.sha256).digest()
        j = int.from_bytes(block[start : start + 4], "big") * (i + 1) >> 32
        shoe[i], shoe[j] = shoe[j], shoe[i]
    return shoe


def shoes_a_second(rebuild: Callable[[str, str, int, int], list[Card]], shoes: int) -> float:
    start = time.process_time()
    for nonce in range(shoes):
        rebuild(*SEEDS, nonce, DECKS)
    return shoes / (time.process_time() - start)


def main(shoes: int) -> None:
    if any(shuffle(*SEEDS, n, DECKS) != plain_shuffle(*SEEDS, n, DECKS) for n in range(100)):
        raise SystemExit("The two shuffles give different shoes.")
    rounds = [
        (shoes_a_second(shuffle, shoes), shoes_a_second(plain_shuffle, shoes))
        for _ in range(ROUNDS)
    ]
    ours, plain = (median(side) for side in zip(*rounds, strict=True))
    ratio = median(fast / slow for fast, slow in rounds)
    print(f"{ours:,.0f} shoes a second against {plain:,.0f}: {ratio:.2f}× (target {TARGET}×)")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shoes", type=int, default=2_000)
    main(parser.parse_args().shoes)
