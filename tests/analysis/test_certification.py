from collections import Counter
from fractions import Fraction
from itertools import pairwise, permutations

import numpy as np
import pytest
from scipy.stats import kstest

from puntobanco import DECK, builtin_table, play_coup
from puntobanco.analysis.certification import Report, certify, moments, run
from puntobanco.analysis.certification.sums import add_up
from puntobanco.analysis.simulation.dealer import ending_of
from tests.support.models.shuffles import shuffled

TABLE = builtin_table("punto-banco")


def failures(shoes, rules=TABLE):
    return {test.name for test in Report(rules, 0, add_up(rules, shoes), 0, 0).failed}


@pytest.fixture(scope="module")
def good_shoes():
    return shuffled("correct", 4000, 8, seed=1)


def test_the_sums_equal_plain_arithmetic(good_shoes):
    shoes = good_shoes[:301]
    sums, scores = add_up(TABLE, shoes), 2 * shoes.astype(int) - 51
    stretches = scores.reshape(-1, 8, 52)
    expected = {
        "places": (shoes[:, :, None] == np.arange(52)).sum(axis=0),
        "lags": [(scores * np.roll(scores, lag, axis=1)).sum() for lag in range(1, 9)],
        "stretches": np.tril(np.einsum("nsp,nsq->spq", stretches, stretches), -1),
        "turns": [(np.diff(scores) < 0).sum(), np.diff(scores > 0).sum()],
        "nonces": (scores[:-2] * scores[2:]).sum(axis=0),
        "nonce_pairs": 299,
        "clients": (scores[:-1:2] * scores[1::2]).sum(axis=0),
        "client_pairs": 150,
    }
    for name, value in expected.items():
        assert np.array_equal(getattr(sums, name), value), name
    assert {ending_of(code): count for code, count in enumerate(sums.codes) if count} == Counter(
        play_coup(TABLE, [DECK[place] for place in shoe[:6]]).ending for shoe in shoes
    )


@pytest.mark.parametrize(("cards", "decks"), [(6, 1), (4, 2), (2, 4)])
def test_the_moments_equal_those_of_every_order_of_a_small_shoe(cards, decks):
    scores = range(1 - cards, cards, 2)
    start = list(scores) * decks
    shoes = list(set(permutations(start)))

    def mean(values):
        return Fraction(sum(values), len(shoes))

    def covariance(first, second):
        return mean(a * b for a, b in zip(first, second, strict=True)) - mean(first) * mean(second)

    for exact, count in {
        moments.unmoved: lambda shoe: sum(a == b for a, b in zip(shoe, start, strict=True)),
        moments.falls: lambda shoe: sum(a > b for a, b in pairwise(shoe)),
        moments.crossings: lambda shoe: sum(a * b < 0 for a, b in pairwise(shoe)),
    }.items():
        counts = [count(shoe) for shoe in shoes]
        assert exact(decks, cards) == (mean(counts), covariance(counts, counts))
    products = [[shoe[first] * shoe[first + 1] for shoe in shoes] for first in range(3)]
    assert moments.product(decks, cards) == (
        mean(products[0]),
        *(covariance(products[0], other) for other in products),
    )


def test_p_values_are_uniform_for_one_deck_where_cards_depend_most_on_each_other():
    rules = builtin_table("classique-1")
    reports = [certify(rules, 1000, seed=seed, jobs=1) for seed in range(100)]
    for results in zip(*(report.tests for report in reports), strict=True):
        assert kstest([each.p_value for each in results], "uniform").pvalue > 1e-3, results[0].name


def test_a_correct_shuffle_from_another_generator_passes(good_shoes):
    assert failures(good_shoes) == set()


@pytest.mark.parametrize(
    ("kind", "count", "caught_by"),
    [
        ("any card", 20_000, "card_by_position"),
        ("Sattolo", 1000, "unmoved_cards"),
        ("one byte", 5000, "card_by_position"),
    ],
)
def test_a_faulty_shuffle_fails(kind, count, caught_by):
    assert caught_by in failures(shuffled(kind, count, 8, seed=1))


def test_each_other_test_catches_its_own_kind_of_fault(good_shoes):
    def sorting(positions, by=lambda cards: cards, every=1):
        shoes = good_shoes.copy()
        cards = shoes[::every, positions]
        shoes[::every, positions] = np.take_along_axis(cards, by(cards).argsort(axis=1), axis=1)
        return failures(shoes)

    def repeating(apart):
        shoes = good_shoes.copy()
        shoes[apart::8] = shoes[::8]
        return failures(shoes)

    assert sorting(slice(100, 120), every=4) >= {
        "serial_correlation",
        "between_positions",
        "rising_runs",
        "runs_about_the_median",
    }
    assert sorting(slice(None), lambda cards: cards % 13, 8) >= {"winners", "totals", "pairs"}
    assert repeating(1) & {"similar_client_seeds", "neighbouring_nonces"} == {
        "similar_client_seeds"
    }
    assert repeating(2) & {"similar_client_seeds", "neighbouring_nonces"} == {"neighbouring_nonces"}


def test_batches_share_no_seed_and_their_client_seeds_are_one_bit_apart():
    assert len({run.batch_inputs(seed, n, 1)[0] for seed in range(20) for n in range(20)}) == 400
    clients, nonces = zip(*run.batch_inputs(0, 0, 5)[1], strict=True)
    first, second = (int.from_bytes(client.encode()) for client in clients[:2])
    assert (first ^ second, nonces, clients[2:]) == (1, (0, 0, 1, 1, 2), clients[:3])
