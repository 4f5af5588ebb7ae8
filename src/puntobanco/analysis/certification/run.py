"""Shuffling the shoes in batches, and judging the tests together."""

import hashlib
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import accumulate

from puntobanco.analysis.certification.battery import Result, run_tests
from puntobanco.analysis.certification.lanes import fair_shoes
from puntobanco.analysis.certification.sums import Sums, add_up
from puntobanco.analysis.jobs import choose_seed, in_batches
from puntobanco.fair.shuffle import shuffle
from puntobanco.game.errors import InputError
from puntobanco.game.rules import TableRules

MIN_SHOES = 1_000
"""With fewer, the statistics are too far from chi-squared for their p-values to be trusted."""
MAX_SHOES = 10**12
"""Every sum still fits in 64 bits."""
BATCH_SHOES = 4096
SIGNIFICANCE = 0.01


@dataclass(frozen=True, eq=False)
class Report:
    rules: TableRules
    seed: int
    sums: Sums
    spot_checks: int
    """Shoes that were also shuffled by `puntobanco.shuffle`."""
    mismatches: int
    """How many of those came out differently."""

    @property
    def shoes(self) -> int:
        return self.sums.shoes

    @cached_property
    def tests(self) -> tuple[Result, ...]:
        return run_tests(self.rules, self.sums)

    @property
    def threshold(self) -> float:
        """The lowest p-value that passes. Bonferroni's correction holds however tests overlap."""
        return SIGNIFICANCE / len(self.tests)

    @property
    def failed(self) -> tuple[Result, ...]:
        return tuple(test for test in self.tests if not test.p_value >= self.threshold)

    @property
    def passed(self) -> bool:
        return not self.failed and not self.mismatches


def certify(
    rules: TableRules, shoes: int, *, seed: int | None = None, jobs: int | None = None
) -> Report:
    """Test this many shoes. One seed gives one report, whatever the number of jobs."""
    return deque(gather(rules, shoes, seed=seed, jobs=jobs), maxlen=1).pop()


def gather(
    rules: TableRules, shoes: int, *, seed: int | None = None, jobs: int | None = None
) -> Iterator[Report]:
    """As `certify`, with a report on all the shoes so far after each batch."""
    if type(shoes) is not int or not MIN_SHOES <= shoes <= MAX_SHOES:
        raise InputError(
            "bad_shoes",
            f"The tests are valid for {MIN_SHOES:,} to {MAX_SHOES:,} shoes, not {shoes!r}.",
        )
    seed = choose_seed(seed)
    return accumulate(in_batches(partial(_batch, rules, seed), shoes, BATCH_SHOES, jobs), _joined)


def batch_inputs(seed: int, number: int, shoes: int) -> tuple[str, list[tuple[str, int]]]:
    """A server seed, and nonces from 0 under each of two client seeds that are one bit apart."""
    digits = hashlib.sha512(f"{seed}:{number}".encode()).hexdigest()
    clients = (digits[64:79] + "0", digits[64:79] + "1")
    return digits[:64], [(clients[shoe % 2], shoe // 2) for shoe in range(shoes)]


def _batch(rules: TableRules, seed: int, number: int, size: int) -> Report:
    server_seed, inputs = batch_inputs(seed, number, size)
    shoes = fair_shoes(server_seed, inputs, rules.decks)
    checked = {0, int(server_seed, 16) % size, size - 1}
    mismatches = sum(
        [card.place for card in shuffle(server_seed, *inputs[row], rules.decks)]
        != shoes[row].tolist()
        for row in checked
    )
    return Report(rules, seed, add_up(rules, shoes), len(checked), mismatches)


def _joined(first: Report, second: Report) -> Report:
    return Report(
        first.rules,
        first.seed,
        first.sums.plus(second.sums),
        first.spot_checks + second.spot_checks,
        first.mismatches + second.mismatches,
    )
