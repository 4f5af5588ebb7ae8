"""Sessions, held to a plain model and the real dealer on the same shoes."""

import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate

import numpy as np
import pytest

from puntobanco import DECK, InputError, PayLine, builtin_table, play_coup
from puntobanco.analysis.simulation import STRATEGIES, SessionPlan, Spread, draws, simulate_sessions
from puntobanco.analysis.simulation.sessions.payouts import gain, payouts
from puntobanco.game.bets import pay
from puntobanco.game.shoe import deal_through
from tests.support.models.betting_model import play_session

TABLE = builtin_table()
# Odd cents, so that commission is rounded, and low limits, so that they are met.
TIGHT = SessionPlan(
    bankroll_cents=20_011, base_bet_cents=513, min_bet_cents=300, max_bet_cents=4007, max_coups=120
)


def real_coups(rules, seed, dealt_through):
    stream = draws.new_stream(seed, 0)
    rows = np.zeros((200, 52 * rules.decks) if dealt_through else (5000, 6), np.uint8)
    (draws.shuffle_shoes if dealt_through else draws.draw_openings)(stream, rules.decks, rows)
    for row in rows:
        cards = [DECK[place] for place in row]
        yield from deal_through(rules, cards) if dealt_through else [play_coup(rules, cards)]


def assert_as_the_model(rules, plan, sessions, dealt_through=True):
    coups = real_coups(rules, 7, dealt_through)
    paths, stakes, stops = zip(
        *(play_session(rules, plan, coups) for _ in range(sessions)), strict=True
    )
    falls = [max(np.subtract(list(accumulate(path, max)), path)) for path in paths]
    for traced in (0, sessions):
        run = simulate_sessions(
            rules, plan, sessions, deal_through=dealt_through, seed=7, paths=traced
        )
        assert [path.bankroll_cents for path in run.paths] == list(paths[:traced])
        assert (run.staked_cents, +run.stops) == (sum(stakes), Counter(stops))
        assert run.coups == sum(len(path) - 1 for path in paths)
        assert run.lost_cents == sum(path[0] - path[-1] for path in paths)
        assert run.ahead == sum(path[-1] > path[0] for path in paths)
        assert (run.drawdown.total_cents, run.drawdown.highest_cents) == (sum(falls), max(falls))
    return set(stops)


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_each_system_agrees_with_the_model_to_the_cent(strategy):
    plan = replace(TIGHT, strategy=strategy)
    stopping = replace(plan, side="follow", stop_win_cents=3000, stop_loss_cents=5000)
    stops = assert_as_the_model(TABLE, plan, 12) | assert_as_the_model(TABLE, stopping, 12)
    poor = replace(plan, side="oppose", bankroll_cents=2000)
    stops |= assert_as_the_model(TABLE, poor, 8, dealt_through=False)
    assert stops == {"ruin", "stop_loss", "stop_win", "max_coups"}


@pytest.mark.parametrize(
    ("table", "spot"),
    [
        ("classique-1", "tie"),
        ("ez", "banker"),
        ("no-commission", "banker"),
        ("side-bets", "big"),
        ("side-bets", "player_bonus"),
    ],
)
def test_other_pay_tables_pay_as_the_dealer_does(table, spot):
    assert_as_the_model(builtin_table(table), replace(TIGHT, strategy="paroli", bet=spot), 6)


def test_any_odds_are_rounded_down_exactly():
    hair, chance = Fraction(1, 10**30), random.Random(1)
    odds = [
        Fraction(19, 20),
        Fraction(7, 3),
        Fraction(1, 3) - hair,
        Fraction(1, 3) + hair,
        1 - hair,
    ]
    odds += [
        Fraction(chance.randrange(10**15), chance.randrange(10**13, 10**14)) for _ in range(20)
    ]
    spot = replace(TABLE.spots[0], lines=tuple(PayLine((), each) for each in odds))
    table = replace(TABLE, spots=(spot,), exclusive=())
    rows = payouts(table, SessionPlan(bet=spot.id)).rows.view(np.recarray)
    for line, row in zip(spot.lines, rows[3::3], strict=True):
        for stake in (1, 3, 20, 1013, 99_999_999, 100_000_000):
            assert gain.py_func(row, stake) == pay(line, stake).returned_cents - stake


def test_the_loss_per_dollar_is_the_house_edge_and_ruin_is_the_gamblers():
    plan = SessionPlan(bet="player", stop_win_cents=10_000, bankroll_cents=10_000, max_coups=10**6)
    run = simulate_sessions(TABLE, plan, 40_000, seed=1)
    ratio = 2292252566437888 / 2230518282592256

    assert run.chance_of_ruin == pytest.approx(1 - 1 / (1 + ratio**10), abs=0.01)
    assert run.exact_house_edge == pytest.approx(0.012351, abs=1e-6)
    assert run.std_error == pytest.approx(0.9512 / run.coups**0.5, rel=1e-3)
    assert run.house_edge == pytest.approx(0.012351, abs=4 * run.std_error)


def test_the_number_of_jobs_changes_nothing():
    plan = SessionPlan(strategy="labouchere", side="follow", stop_win_cents=5000)
    runs = [
        simulate_sessions(TABLE, plan, 300_000, deal_through=True, seed=seed, jobs=jobs)
        for seed, jobs in ((1, 1), (1, 3), (2, 3))
    ]
    one, three, other = [
        (r.coups, r.lost_cents, r.std_error, r.drawdown.percentile(50)) for r in runs
    ]
    assert one == three != other
    assert 0.010579 < runs[0].exact_house_edge < 0.012351


def test_ctrl_c_gives_the_sessions_that_were_finished():
    def interrupt(_done):
        raise KeyboardInterrupt

    run = simulate_sessions(TABLE, SessionPlan(), 10**12, seed=1, jobs=1, on_progress=interrupt)
    whole = simulate_sessions(TABLE, SessionPlan(), run.sessions, seed=1)
    assert (run.interrupted, whole.interrupted) == (True, False)
    assert run.lost_cents == whole.lost_cents


def test_a_long_path_is_thinned_and_tracing_it_changes_nothing():
    plan = SessionPlan(strategy="labouchere", bankroll_cents=10**10, max_coups=100_001)
    [(coups, bankrolls, _)] = simulate_sessions(TABLE, plan, 1, seed=1, paths=1).paths
    assert (coups[0], coups[-1]) == (0, 100_001)
    assert 300 <= len(coups) == len(bankrolls) <= 601
    assert bankrolls[-1] == simulate_sessions(TABLE, plan, 1, seed=1).final_bankroll.total_cents


@pytest.mark.parametrize(("reach", "resolution"), [(100_000, 1), (10**9, 8192)])
def test_percentiles_are_within_the_resolution(reach, resolution):
    amounts = np.random.default_rng(1).integers(0, 2 * reach, 1000)
    spread = Spread(reach)
    for part in np.split(amounts[np.argsort(abs(amounts - reach))], 10):
        spread.add(part)
    assert (spread.resolution_cents, spread.mean_cents) == (resolution, amounts.mean())
    for mark in (0, 5, 50, 95, 100):
        exact = np.percentile(amounts, mark, method="inverted_cdf")
        assert 0 <= exact - spread.percentile(mark) < resolution


@pytest.mark.parametrize(
    "terms",
    [{"bankroll_cents": 10.5}, {"side": "both"}, {"max_coups": 0}, {"stop_win_cents": -1}],
    ids=str,
)
def test_a_bad_plan_is_refused(terms):
    with pytest.raises(InputError):
        SessionPlan(**terms)
