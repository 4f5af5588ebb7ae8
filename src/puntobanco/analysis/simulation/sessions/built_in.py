"""Playing the built-in systems in compiled code, with hardly a branch that a result decides."""

from typing import NamedTuple

import numpy as np
from numba import uint64

from puntobanco.analysis.compiled import compiled, inlined
from puntobanco.analysis.odds import exact_odds
from puntobanco.analysis.paths import Integers
from puntobanco.analysis.paying import fact_indices
from puntobanco.analysis.simulation.dealer import Codes
from puntobanco.analysis.simulation.draws import Bytes
from puntobanco.analysis.simulation.sessions.payouts import Payouts, gain, payouts
from puntobanco.analysis.simulation.sessions.plan import SessionPlan
from puntobanco.analysis.simulation.sessions.progressions import (
    LABOUCHERE,
    LABOUCHERE_LINE,
    LOSE,
    WIN,
    Ladder,
    Rungs,
    ladder,
)
from puntobanco.analysis.simulation.sessions.records import (
    MAX_COUPS,
    RUIN,
    STOP_LOSS,
    STOP_WIN,
    Records,
)
from puntobanco.game.ending import WINNERS
from puntobanco.game.rules import TableRules

_SPOT = np.dtype([("least", "i8"), ("most", "i8"), ("edge", "f8"), ("variance", "f8")])
_STATE = np.dtype(
    [(name, "i8") for name in ("bankroll", "peak", "drawdown", "staked", "coups")]
    + [(name, "i8") for name in ("spot", "rung", "first", "last")]
    + [("expected", "f8"), ("variance", "f8")]
)


class System(NamedTuple):
    """A plan at a table, as numbers."""

    start: int
    base: int
    floor: int
    ceiling: int
    max_coups: int
    labouchere: bool
    ladder: Ladder
    payouts: Payouts
    spots: Records
    next_spots: Bytes
    """By spot and code."""


def prepare(rules: TableRules, plan: SessionPlan) -> System:
    spots, odds = plan.spots(rules), exact_odds(rules).spots
    labouchere = plan.strategy == LABOUCHERE
    most_units = -(-max(spot.max_cents for spot in spots) // plan.base_bet_cents)
    by_winner = [[plan.next_spot(n, winner) for winner in WINNERS] for n in range(len(spots))]
    terms = [(s.min_cents, s.max_cents, odds[s.id].house_edge, odds[s.id].variance) for s in spots]
    return System(
        start=plan.bankroll_cents,
        base=plan.base_bet_cents,
        floor=plan.floor_cents,
        ceiling=plan.ceiling_cents,
        max_coups=plan.max_coups,
        labouchere=labouchere,
        ladder=ladder("flat" if labouchere else str(plan.strategy), most_units, plan.max_coups),
        payouts=payouts(spots),
        spots=np.array(terms, dtype=_SPOT),
        next_spots=np.array(by_winner, np.uint8).take(fact_indices("winner").ravel(), axis=1),
    )


class BuiltInBettor:
    def __init__(self, system: System) -> None:
        self._system = system
        self._state = np.zeros(1, dtype=_STATE)
        room = system.max_coups * system.labouchere
        self._line: Rungs = np.zeros(len(LABOUCHERE_LINE) + room + 1, dtype=np.int32)

    @property
    def bankroll_cents(self) -> int:
        return int(self._state["bankroll"][0])

    def play(self, codes: Codes, records: Records) -> tuple[int, int]:
        return _play(self._system, self._state, self._line, codes, records)


@compiled
def _play(
    system: System, state: Records, line: Integers, codes: Codes, records: Records
) -> tuple[int, int]:
    units, moves = system.ladder
    line_numbers, pay_lines = system.payouts
    spots, next_spots, saved = system.spots, system.next_spots, state[0]
    used = ended = 0
    while used < len(codes) and ended < len(records):
        bankroll, peak, drawdown = saved["bankroll"], saved["peak"], saved["drawdown"]
        staked, expected, variance = saved["staked"], saved["expected"], saved["variance"]
        spot, rung = uint64(saved["spot"]), uint64(saved["rung"])
        first, last = saved["first"], saved["last"]
        if saved["coups"] == 0:
            bankroll = peak = system.start
            drawdown, staked, expected, variance = 0, 0, 0.0, 0.0
            spot = rung = uint64(0)
            first, last = 1, 0  # an empty line

        began, until = used, min(len(codes), used + system.max_coups - saved["coups"])
        playing = True
        while playing and used < until:
            code, terms = codes[uint64(used)], spots[spot]
            paid = pay_lines[line_numbers[spot, code]]
            outcome = paid["outcome"]
            if system.labouchere:
                if first > last:
                    first, last = 0, len(LABOUCHERE_LINE) - 1
                    for place in range(len(LABOUCHERE_LINE)):
                        line[place] = LABOUCHERE_LINE[place] * system.base
                wanted = line[uint64(first)] + line[uint64(last)] * (first < last)
                stake = min(max(wanted, terms["least"]), terms["most"], bankroll)
                line[uint64(last + 1)] = stake
                first += outcome == WIN
                last += np.int64(outcome == LOSE) - np.int64(outcome == WIN)
            else:
                stake = min(units[rung] * system.base, terms["most"], bankroll)
                rung = uint64(moves[rung, uint64(outcome)])
            bankroll += gain(paid, stake)
            peak = max(peak, bankroll)
            drawdown = max(drawdown, peak - bankroll)
            staked += stake
            expected += stake * terms["edge"]
            variance += stake * stake * terms["variance"]
            spot = uint64(next_spots[spot, code])
            used += 1
            playing = bankroll >= spots[spot]["least"] and system.floor < bankroll < system.ceiling

        saved["bankroll"], saved["peak"], saved["drawdown"] = bankroll, peak, drawdown
        saved["staked"], saved["expected"], saved["variance"] = staked, expected, variance
        saved["spot"], saved["rung"], saved["first"], saved["last"] = spot, rung, first, last
        saved["coups"] += used - began
        if not playing or saved["coups"] == system.max_coups:
            record = records[ended]
            record["bankroll"], record["drawdown"], record["staked"] = bankroll, drawdown, staked
            record["expected"], record["variance"] = expected, variance
            record["coups"], record["stop"] = saved["coups"], _stop(system, bankroll, spot)
            saved["coups"] = 0
            ended += 1
    return used, ended


@inlined
def _stop(system: System, bankroll: int, spot: int) -> int:
    if bankroll < system.spots[spot]["least"]:
        return RUIN
    if bankroll <= system.floor:
        return STOP_LOSS
    return STOP_WIN if bankroll >= system.ceiling else MAX_COUPS
