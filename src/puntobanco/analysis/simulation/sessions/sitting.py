"""A bettor at an endless supply of coups. Each session takes the seat where the last left it."""

from collections.abc import Iterator

import numpy as np

from puntobanco.analysis.compiled import compiled
from puntobanco.analysis.simulation.batches import DealtShoes, dealt_shoes, fresh_coups
from puntobanco.analysis.simulation.dealer import Codes
from puntobanco.analysis.simulation.draws import Words
from puntobanco.analysis.simulation.sessions.records import STOPS, Bettor, Records
from puntobanco.analysis.simulation.sessions.results import BankrollPath
from puntobanco.game.rules import TableRules

_ENDLESS = 2**62
_PATH_POINTS = 600


def endless_coups(rules: TableRules, stream: Words, cut: int | None) -> Iterator[Codes]:
    """From fresh shoes, or dealt through to `cut`. A block is overwritten by the next."""
    if cut is None:
        return fresh_coups(rules, stream, _ENDLESS)
    return map(_end_to_end, dealt_shoes(rules, stream, _ENDLESS, cut))


@compiled
def _end_to_end(dealt: DealtShoes) -> Codes:
    codes, filled = np.empty(dealt.codes.size, dtype=np.uint16), 0
    for row in range(len(dealt.codes)):
        for coup in range(dealt.coups[row]):
            codes[np.uint64(filled + coup)] = dealt.codes[row, coup]
        filled += dealt.coups[row]
    return codes[:filled]


class Sitting:
    def __init__(self, bettor: Bettor, blocks: Iterator[Codes]) -> None:
        self._bettor, self._blocks = bettor, blocks
        self._codes: Codes = np.empty(0, dtype=np.uint16)

    def play(self, records: Records) -> None:
        """Fill each with a session."""
        done = 0
        while done < len(records):
            done += self.advance(_ENDLESS, records[done:])[1]

    def advance(self, coups: int, records: Records) -> tuple[int, int]:
        """Play at most so many coups, and say how many were, and how many sessions ended."""
        if not len(self._codes):
            self._codes = next(self._blocks)
        used, ended = self._bettor.play(self._codes[:coups], records)
        self._codes = self._codes[used:]
        return used, ended

    def trace(self, start_cents: int, record: Records) -> BankrollPath:
        """Play one session into `record`, stopping now and then to look at the bankroll."""
        coups, bankrolls, step = [0], [start_cents], 1
        while True:
            used, ended = self.advance(step, record)
            coups.append(coups[-1] + used)
            bankrolls.append(int(record["bankroll"][0]) if ended else self._bettor.bankroll_cents)
            if ended:
                return BankrollPath(coups, bankrolls, STOPS[record["stop"][0]])
            if len(coups) > _PATH_POINTS:
                coups, bankrolls, step = coups[::2], bankrolls[::2], step * 2
