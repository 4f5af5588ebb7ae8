"""Exact odds for every spot of a table."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from puntobanco.game.ending import WINNERS, Ending, Winner
from puntobanco.game.rules import TableRules
from puntobanco.game.spots import Spot


@dataclass(frozen=True, slots=True)
class SpotOdds:
    """The chances of one bet, before winnings are rounded down to the cent."""

    win: Fraction
    push: Fraction
    lose: Fraction
    house_edge: Fraction
    """The expected loss for each unit staked, pushes included."""

    @property
    def return_to_player(self) -> Fraction:
        return 1 - self.house_edge


@dataclass(frozen=True, slots=True)
class Odds:
    sequences: int
    """The ordered six-card sequences that the shoe can start with."""
    outcomes: Mapping[Winner, int]
    """How many of them each result takes."""
    spots: Mapping[str, SpotOdds]


def exact_odds(rules: TableRules) -> Odds:
    """Count every six-card sequence from a full shoe, under the rules that deal and settle."""
    # NumPy is loaded on first use, so that importing the library stays quick.
    from puntobanco.analysis.counting import count_endings

    endings = count_endings(rules.drawing, Counter(rules.unshuffled_shoe()))
    sequences = sum(endings.values())
    outcomes = dict.fromkeys(WINNERS, 0)
    for ending, count in endings.items():
        outcomes[ending.winner] += count
    spots = {spot.id: _spot_odds(spot, endings, sequences) for spot in rules.spots}
    return Odds(sequences, outcomes, spots)


def _spot_odds(spot: Spot, endings: Mapping[Ending, int], sequences: int) -> SpotOdds:
    counts: Counter[Fraction] = Counter()
    for ending, count in endings.items():
        line = spot.line_for(ending)
        counts[line.net_odds if line else Fraction(-1)] += count
    return SpotOdds(
        win=Fraction(sum(count for gain, count in counts.items() if gain > 0), sequences),
        push=Fraction(counts[Fraction(0)], sequences),
        lose=Fraction(counts[Fraction(-1)], sequences),
        house_edge=-Fraction(sum(gain * count for gain, count in counts.items()), sequences),
    )
