from dataclasses import replace

import pytest

from puntobanco import InputError, builtin_table
from puntobanco.analysis.simulation import LEAVE, SessionPlan, simulate_sessions

TABLE = builtin_table()


def play(strategy, sessions=3, **terms):
    plan = SessionPlan(strategy=strategy, **terms)
    return simulate_sessions(TABLE, plan, sessions, seed=1, paths=sessions)


@pytest.mark.parametrize(
    "terms", [{}, {"side": "oppose", "stop_win_cents": 9000, "stop_loss_cents": 20_000}]
)
def test_a_martingale_of_ones_own_equals_the_built_in_one(terms):
    own = play(lambda seat: seat.base_bet_cents * 2 ** max(0, -seat.streak), 40, **terms)
    built_in = play("martingale", 40, **terms)

    assert own.paths == built_in.paths
    assert own.drawdown.total_cents == built_in.drawdown.total_cents
    assert own.std_error == pytest.approx(built_in.std_error)
    assert own.exact_house_edge == pytest.approx(built_in.exact_house_edge)


def test_it_can_sit_out_choose_a_spot_remember_and_leave():
    def one_tie_after_a_tie(seat):
        if seat.memory.get("done"):
            return LEAVE
        seat.memory["done"] = seat.last_winner == "tie"
        return ("tie", 200) if seat.memory["done"] else 0

    run = play(one_tie_after_a_tie, 50)
    assert (run.stops["left"], run.staked_cents) == (50, 50 * 200)
    assert run.final_bankroll.histogram()[0].tolist() == [99_800, 101_600]
    assert run.exact_house_edge == pytest.approx(0.143596, abs=1e-6)


def test_never_betting_has_no_edge():
    run = play(lambda seat: 0)
    assert (run.coups, run.house_edge, run.std_error, run.lost_cents) == (600, None, None, 0)


def test_ctrl_c_inside_it_keeps_the_finished_sessions():
    calls = iter(range(25_000))

    def tiring(seat):
        if next(calls, None) is None:
            raise KeyboardInterrupt
        return 100

    run = simulate_sessions(TABLE, replace(SessionPlan(), strategy=tiring, max_coups=10_000), 9)
    assert (run.interrupted, run.sessions, run.coups) == (True, 2, 20_000)


@pytest.mark.parametrize(
    ("strategy", "words"),
    [
        (lambda seat: None, "returned None. Return a stake in whole cents"),
        (lambda seat: 100.5, "returned 100.5"),
        (lambda seat: True, "returned True"),
        (lambda seat: -100, "returned -100"),
        (lambda seat: 10, r"staked \$0.10, but the minimum on Banker is \$1.00"),
        (lambda seat: ("bankr", 100), "Did you mean 'banker'"),
        (lambda seat: 500 // (2 - seat.coups), r"coup 3 .* ZeroDivisionError at line \d+ of test_"),
        (lambda: 100, "takes 0 positional arguments"),
    ],
)
def test_its_mistakes_are_named(strategy, words):
    with pytest.raises(InputError, match=words):
        play(strategy)
