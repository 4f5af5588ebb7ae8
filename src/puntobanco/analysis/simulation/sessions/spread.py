"""How an amount is spread over any number of sessions, in a fixed amount of memory."""

from math import ceil

import numpy as np

from puntobanco.analysis.paths import Integers

_BINS = 2**18
_MIDDLE = _BINS // 2
_EMPTY = np.iinfo(np.int64).max


class Spread:
    """The mean, lowest and highest are exact, and a percentile is within `resolution_cents`."""

    def __init__(self, usual_cents: int) -> None:
        self.count = self.total_cents = self.lowest_cents = self.highest_cents = 0
        self.resolution_cents = 1
        self._centre = usual_cents
        self._bins = np.zeros(_BINS, dtype=np.int64)
        self._least = np.full(_BINS, _EMPTY)
        """Of each bin, so that every amount reported is one that came up."""

    @property
    def mean_cents(self) -> float | None:
        return self.total_cents / self.count if self.count else None

    def add(self, amounts: Integers) -> None:
        lowest, highest = int(amounts.min()), int(amounts.max())
        while max(self._centre - lowest, highest - self._centre) >= _MIDDLE * self.resolution_cents:
            self._bins = np.pad(self._bins[::2] + self._bins[1::2], _MIDDLE // 2)
            merged = np.minimum(self._least[::2], self._least[1::2])
            self._least = np.pad(merged, _MIDDLE // 2, constant_values=_EMPTY)
            self.resolution_cents *= 2
        shift = self.resolution_cents.bit_length() - 1
        places = ((amounts - self._centre) >> shift) + _MIDDLE
        np.add.at(self._bins, places, 1)
        np.minimum.at(self._least, places, amounts)
        self.lowest_cents = min(self.lowest_cents, lowest) if self.count else lowest
        self.highest_cents = max(self.highest_cents, highest)
        self.count += len(amounts)
        self.total_cents += int(amounts.sum())

    def percentile(self, percent: float) -> int | None:
        """The least amount that this share of the sessions did not exceed."""
        if not self.count:
            return None
        if percent >= 100:
            return self.highest_cents
        amounts, counts = self.histogram()
        return int(amounts[counts.cumsum().searchsorted(ceil(self.count * percent / 100))])

    def histogram(self) -> tuple[Integers, Integers]:
        """The amounts that came up, in order, and how often each did."""
        filled = np.flatnonzero(self._bins)
        return self._least[filled], self._bins[filled]
