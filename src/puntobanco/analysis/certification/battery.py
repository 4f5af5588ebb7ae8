"""The tests. Each turns sums into a statistic that is chi-squared if the shuffle is perfect."""

from functools import lru_cache
from math import comb
from typing import NamedTuple

import numpy as np
from scipy.special import chdtrc

from puntobanco.analysis.certification import moments
from puntobanco.analysis.certification.sums import CARDS, Counts, Sums
from puntobanco.analysis.counting import EndingCounter
from puntobanco.analysis.paths import ENDINGS, Integers
from puntobanco.game.ending import WINNERS
from puntobanco.game.rules import TableRules

_FEWEST_EXPECTED = 25
"""Rarer results are pooled, as chi-squared is a poor fit for small counts."""

Fit = tuple[float, int]
"""A statistic and its degrees of freedom."""


class Result(NamedTuple):
    name: str
    statistic: float
    degrees_of_freedom: int
    p_value: float


def run_tests(rules: TableRules, sums: Sums) -> tuple[Result, ...]:
    decks, shoes = rules.decks, sums.shoes
    unmoved = sums.places.reshape(decks, CARDS, CARDS).trace(axis1=1, axis2=2).sum()
    fits = {
        "card_by_position": _card_by_position(sums),
        "unmoved_cards": _total(unmoved, shoes, moments.unmoved(decks)),
        "serial_correlation": _serial_correlation(sums, decks),
        "between_positions": _between_positions(sums, decks),
        "rising_runs": _total(sums.turns[0], shoes, moments.falls(decks)),
        "runs_about_the_median": _total(sums.turns[1], shoes, moments.crossings(decks)),
        "neighbouring_nonces": _related_shoes(sums.nonces, sums.nonce_pairs),
        "similar_client_seeds": _related_shoes(sums.clients, sums.client_pairs),
        **_results(rules, sums.codes),
    }
    return tuple(
        Result(name, float(statistic), freedom, float(chdtrc(freedom, statistic)))
        for name, (statistic, freedom) in fits.items()
    )


def _total(observed: int, shoes: int, one_shoe: moments.Moments) -> Fit:
    return float((int(observed) - shoes * one_shoe.mean) ** 2 / (shoes * one_shoe.variance)), 1


def _card_by_position(sums: Sums) -> Fit:
    size, expected = len(sums.places), sums.shoes / CARDS
    pearson = np.square(sums.places - expected).sum() / expected
    # Every shoe holds the same cards, which makes Pearson's sum too big by size / (size - 1).
    return pearson * (size - 1) / size, (size - 1) * (CARDS - 1)


def _equally_correlated(gaps: np.ndarray, variance: float, covariance: float) -> Fit:
    """For figures with one variance, and one covariance between any two."""
    count, mean = len(gaps), gaps.mean()
    spread = np.square(gaps - mean).sum() / (variance - covariance)
    return spread + count * mean**2 / (variance + (count - 1) * covariance), count


def _serial_correlation(sums: Sums, decks: int) -> Fit:
    product, size = moments.product(decks), CARDS * decks
    terms = sums.shoes * size
    # Round the ring, a product touches two others of its own lag and four of any other.
    return _equally_correlated(
        sums.lags - float(terms * product.mean),
        float(terms * (product.variance + 2 * product.touching + (size - 3) * product.apart)),
        float(terms * (4 * product.touching + (size - 4) * product.apart)),
    )


def _between_positions(sums: Sums, decks: int) -> Fit:
    """Splits a stretch's products into a mean, a part for each position and one for each pair.

    The parts are uncorrelated, and each has its own variance. The means are left out, as they are
    tied to each other.
    """
    _, variance, touching, apart = moments.product(decks)
    of_position = float(variance + (CARDS - 4) * touching - (CARDS - 3) * apart)
    of_pair = float(variance - 2 * touching + apart)
    pairs = comb(CARDS, 2)
    gaps = np.tril(sums.stretches - sums.stretches.sum(axis=(1, 2), keepdims=True) / pairs, -1)
    by_position = np.square(gaps.sum(axis=1) + gaps.sum(axis=2)).sum() / (CARDS - 2)
    by_pair = np.square(gaps).sum() - by_position
    return (by_position / of_position + by_pair / of_pair) / sums.shoes, decks * (pairs - 1)


def _related_shoes(products: Counts, pairs: int) -> Fit:
    variance = float(pairs * moments.SCORE_VARIANCE**2)
    return _equally_correlated(products, variance, variance / (len(products) - 1) ** 2)


@lru_cache(maxsize=16)
def _sequences_by_ending(rules: TableRules) -> Integers:
    return EndingCounter(rules.drawing, np.arange(len(ENDINGS))).count([rules.decks] * CARDS)


def _results(rules: TableRules, codes: Counts) -> dict[str, Fit]:
    """Of one coup a shoe, since the coups of one shoe are not independent."""
    exact = _sequences_by_ending(rules)
    ending, pairs = np.indices(exact.shape).reshape(2, -1)
    kinds = {
        "winners": np.take([WINNERS.index(each.winner) for each in ENDINGS], ending),
        "totals": np.take([each.player_total * 10 + each.banker_total for each in ENDINGS], ending),
        "pairs": pairs,
    }
    expected = exact.ravel() / exact.sum() * codes.sum()
    return {
        name: _pearson(np.bincount(kind, codes), np.bincount(kind, expected))
        for name, kind in kinds.items()
    }


def _pearson(observed: np.ndarray, expected: np.ndarray) -> Fit:
    """With the rarest kinds pooled, each pool just big enough."""
    pools = [[0.0, 0.0]]
    for kind in np.argsort(expected, kind="stable"):
        if pools[-1][1] >= _FEWEST_EXPECTED:
            pools.append([0.0, 0.0])
        pools[-1][0] += observed[kind]
        pools[-1][1] += expected[kind]
    if pools[-1][1] < _FEWEST_EXPECTED:
        pools[-2:] = [np.sum(pools[-2:], axis=0).tolist()]
    return sum((seen - due) ** 2 / due for seen, due in pools), len(pools) - 1
