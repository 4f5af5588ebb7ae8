"""What bets returned, beside what the exact odds expected of them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import sqrt
from operator import add
from typing import NamedTuple

from puntobanco.game.bets import Settlement, pay
from puntobanco.game.rules import TableRules

Wager = Mapping[str, Settlement]


class Tally(NamedTuple):
    """The bets on whole coups. Coups count as independent, so every figure adds up."""

    bets: int = 0
    staked_cents: int = 0
    returned_cents: int = 0
    expected_cents: Fraction = Fraction(0)
    variance: Fraction = Fraction(0)
    """Of the total returned, in square cents."""

    @property
    def standard_error_cents(self) -> float:
        return sqrt(self.variance)

    @property
    def gap(self) -> float:
        """By how many standard errors the return is above the one expected."""
        error = self.standard_error_cents
        return float(self.returned_cents - self.expected_cents) / error if error else 0.0

    def plus(self, other: "Tally") -> "Tally":
        return Tally._make(map(add, self, other))


class Returns:
    """Adds up wagers settled under one set of rules, with winnings rounded down as when paid."""

    def __init__(self, rules: TableRules) -> None:
        # NumPy is loaded on first use, so that importing the library stays quick.
        from puntobanco.analysis.joint import joint_counts

        # Bets on one coup win and lose together, so the spots' pay lines are counted jointly.
        joint = joint_counts(rules)
        self.rules = rules
        self._counts = list(joint.values())
        self._sequences = sum(self._counts)
        self._lines = {spot.id: (None, *spot.lines) for spot in rules.spots}
        self._paying = {
            spot.id: [self._lines[spot.id].index(lines[place]) for lines in joint]
            for place, spot in enumerate(rules.spots)
        }
        self.whole = Tally()
        """Counts each wager as one bet, however many spots it covers."""
        self.spots: defaultdict[str, Tally] = defaultdict(Tally)

    def add(self, wager: Wager, times: int = 1) -> None:
        """A wager that had a coup to itself, on so many coups."""
        self.add_coup([wager], times)

    def add_coup(self, wagers: Sequence[Wager], times: int = 1) -> None:
        """All the wagers on one coup, which win and lose together."""
        payouts = []
        for spot_id in {spot_id for wager in wagers for spot_id in wager}:
            bets = [wager[spot_id] for wager in wagers if spot_id in wager]
            owed = [
                sum(pay(line, bet.stake_cents).returned_cents for bet in bets)
                for line in self._lines[spot_id]
            ]
            payouts.append([owed[index] for index in self._paying[spot_id]])
            tally = self._tally(len(bets), bets, payouts[-1], times)
            self.spots[spot_id] = self.spots[spot_id].plus(tally)
        bets = [bet for wager in wagers for bet in wager.values()]
        together = [sum(each) for each in zip(*payouts, strict=True)]
        self.whole = self.whole.plus(self._tally(len(wagers), bets, together, times))

    def _tally(self, number: int, bets: list[Settlement], payouts: list[int], times: int) -> Tally:
        weighted = list(zip(payouts, self._counts, strict=True))
        total = sum(cents * count for cents, count in weighted)
        squares = sum(cents * cents * count for cents, count in weighted)
        return Tally(
            times * number,
            times * sum(bet.stake_cents for bet in bets),
            times * sum(bet.returned_cents for bet in bets),
            Fraction(times * total, self._sequences),
            Fraction(times * (squares * self._sequences - total**2), self._sequences**2),
        )
