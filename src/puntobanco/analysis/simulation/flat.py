"""Flat bets: count how the coups ended, and settle each kind of ending once."""

import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import sqrt

import numpy as np

from puntobanco.analysis.compiled import compiled
from puntobanco.analysis.jobs import check_count, choose_seed, in_batches
from puntobanco.analysis.odds import exact_odds
from puntobanco.analysis.paths import Integers
from puntobanco.analysis.paying import LOSES, fact_indices, paying_lines
from puntobanco.analysis.simulation.batches import DealtShoes, dealt_shoes, fresh_coups
from puntobanco.analysis.simulation.card_count import CardCount, tally_triggered
from puntobanco.analysis.simulation.dealer import CODES, Codes
from puntobanco.analysis.simulation.draws import new_stream
from puntobanco.game.ending import WINNERS, Winner
from puntobanco.game.errors import InputError
from puntobanco.game.rules import DEFAULT_CUT, TableRules, check_cut
from puntobanco.game.spots import Spot

# Each batch has a random stream of its own, so changing these changes what a seed gives.
_BATCH_SHOES = 32_768
_BATCH_COUPS = 2_097_152


@dataclass(frozen=True, slots=True)
class SpotResult:
    """One unit on a spot each time. The edge is None with no bet, and its error with under two."""

    bets: int
    gain_units: Fraction
    house_edge: float | None
    std_error: float | None
    exact_house_edge: Fraction
    """From a full shoe."""


@dataclass(frozen=True, slots=True)
class Simulation:
    seed: int
    coups: int
    shoes: int
    seconds: float
    """Without loading or compiling."""
    outcomes: Mapping[Winner, int]
    spots: Mapping[str, SpotResult]
    interrupted: bool


def simulate(
    rules: TableRules,
    *,
    coups: int | None = None,
    shoes: int | None = None,
    bets: Iterable[str] = ("banker",),
    cut: int = DEFAULT_CUT,
    count: CardCount | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    on_progress: Callable[[int], None] | None = None,
) -> Simulation:
    """Deal `coups`, each from a fresh shoe, or deal through `shoes`.

    `on_progress` hears how many of either are done. Ctrl-C ends the run with the results so far.
    """
    total = _check_size(coups, shoes, count)
    spots = [rules.spot(spot_id) for spot_id in ([bets] if isinstance(bets, str) else bets)]
    check_cut(rules, cut)
    seed = choose_seed(seed)

    def batch(number: int, size: int) -> tuple[int, Integers]:
        return size, _tally(rules, seed, number, size, cut if shoes else None, count)

    batch(0, 1)  # loads the compiled code
    done, counts, interrupted = 0, np.zeros((2, CODES), dtype=np.int64), False
    began = time.perf_counter()
    try:
        for size, tally in in_batches(batch, total, _BATCH_SHOES if shoes else _BATCH_COUPS, jobs):
            done, counts = done + size, counts + tally
            if on_progress:
                on_progress(done)
    except KeyboardInterrupt:
        interrupted = True
    seconds = time.perf_counter() - began

    dealt, bet_on = counts[0], counts[1 if count else 0]
    winners, exact = fact_indices("winner").ravel(), exact_odds(rules).spots
    return Simulation(
        seed=seed,
        coups=int(dealt.sum()),
        shoes=done,
        seconds=seconds,
        outcomes={winner: int(dealt[winners == n].sum()) for n, winner in enumerate(WINNERS)},
        spots={spot.id: _settle(spot, bet_on, exact[spot.id].house_edge) for spot in spots},
        interrupted=interrupted,
    )


def _check_size(coups: int | None, shoes: int | None, count: CardCount | None) -> int:
    if (coups is None) == (shoes is None):
        raise InputError("bad_count", "Give a number of coups or a number of shoes, and not both.")
    if count and shoes is None:
        raise InputError(
            "bad_count", "Counting cards needs shoes: a fresh one has nothing to count."
        )
    return check_count("shoes", shoes) if coups is None else check_count("coups", coups)


def _tally(
    rules: TableRules, seed: int, number: int, size: int, cut: int | None, count: CardCount | None
) -> Integers:
    """By code, the coups dealt in one batch, and then those that the counter bet on."""
    counts = np.zeros((2, CODES), dtype=np.int64)
    stream = new_stream(seed, number)
    if cut is None:
        for codes in fresh_coups(rules, stream, size):
            _tally_coups(codes, counts[0])
        return counts
    tags = count.in_whole_numbers() if count else None
    for dealt in dealt_shoes(rules, stream, size, cut):
        _tally_shoes(dealt, counts[0])
        if tags:
            tally_triggered(dealt, *tags, counts[1])
    return counts


@compiled
def _tally_coups(codes: Codes, counts: Integers) -> None:
    for code in codes:
        counts[code] += 1


@compiled
def _tally_shoes(dealt: DealtShoes, counts: Integers) -> None:
    for row in range(len(dealt.codes)):
        for coup in range(dealt.coups[row]):
            counts[dealt.codes[row, coup]] += 1


def _settle(spot: Spot, counts: Integers, exact_house_edge: Fraction) -> SpotResult:
    paid = paying_lines(spot).ravel()
    gains = {LOSES: Fraction(-1)} | {n: line.net_odds for n, line in enumerate(spot.lines)}
    times = [(gain, int(counts[paid == n].sum())) for n, gain in gains.items()]
    bets = sum(count for _, count in times)
    total = sum((gain * count for gain, count in times), Fraction(0))
    squares = sum(gain * gain * count for gain, count in times)
    return SpotResult(
        bets=bets,
        gain_units=total,
        house_edge=float(-total / bets) if bets else None,
        std_error=sqrt((squares - total**2 / bets) / (bets - 1) / bets) if bets > 1 else None,
        exact_house_edge=exact_house_edge,
    )
