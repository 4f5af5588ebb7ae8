"""Rate limits. Each keeps one number for a caller: when their recent requests are all forgotten."""

import hashlib
from collections import OrderedDict
from typing import NamedTuple

from puntobanco.house.clock.durations import MINUTE_MS, SECOND_MS
from puntobanco.house.errors import TooFastError
from puntobanco.store.db.database import Transaction
from puntobanco.store.people import attempts
from puntobanco.words import accounts as words
from puntobanco.words.figures import Wait
from puntobanco.words.messages import Phrase

_OVERTAKEN_MS = 20 * SECOND_MS
"""A request can wait for locks after it has read the time, while later ones are counted."""


class Rate(NamedTuple):
    """`burst` requests at once, and then one for each `every_ms`."""

    burst: int
    every_ms: int
    refusal: Phrase

    def spend(self, clear_ms: int, now_ms: int, cost: int = 1) -> int:
        if clear_ms > now_ms + self.burst * self.every_ms + _OVERTAKEN_MS:
            clear_ms = now_ms  # no requests could have set it, so the time has gone back
        clear_ms = max(clear_ms, now_ms) + cost * self.every_ms
        wait_ms = clear_ms - now_ms - self.burst * self.every_ms
        if wait_ms > 0:
            wait = Wait(wait_ms) if wait_ms > SECOND_MS else words.A_SECOND()
            raise TooFastError("rate_limited", self.refusal(wait=wait), wait_ms)
        return clear_ms


SIGN_UPS = Rate(200, 20 * SECOND_MS, words.TOO_MANY_SIGN_UPS)
SIGN_INS = Rate(200, 3 * SECOND_MS, words.TOO_MANY_SIGN_INS)
GUESSES = Rate(10, 3 * MINUTE_MS, words.TOO_MANY_GUESSES)
"""At one name from one address."""
GUESSES_FROM_ANYWHERE = Rate(30, 3 * MINUTE_MS, words.TOO_MANY_GUESSES)
"""Past this, guesses at the name cost more. To refuse them would let strangers lock it."""
COST_UNDER_ATTACK = 5
WRITES = Rate(1000, 20, words.TOO_MANY_WRITES)
MOST_TOKENS = 20_000


def count_sign_up(tx: Transaction, now_ms: int, address: str) -> None:
    _spend(tx, now_ms, SIGN_UPS, _key("sign-up", address))
    attempts.sweep(tx, now_ms)


def count_guess(tx: Transaction, now_ms: int, address: str, name_key: str) -> None:
    """Counted before the password is checked, or many guesses could be under way at once."""
    _spend(tx, now_ms, SIGN_INS, _key("sign-in", address))
    cost = 1
    try:
        _spend(tx, now_ms, GUESSES_FROM_ANYWHERE, _key("name", name_key))
    except TooFastError:
        cost = COST_UNDER_ATTACK
    _spend(tx, now_ms, GUESSES, _key("guess", name_key, address), cost)
    attempts.sweep(tx, now_ms)


def forgive_guesses(tx: Transaction, address: str, name_key: str) -> None:
    """The right password clears the caller's guesses, and is not held against the name."""
    attempts.take_back(tx, _key("name", name_key), GUESSES_FROM_ANYWHERE.every_ms)
    attempts.save(tx, _key("guess", name_key, address), 0)


def _spend(tx: Transaction, now_ms: int, rate: Rate, key: str, cost: int = 1) -> None:
    attempts.save(tx, key, rate.spend(attempts.lock(tx, key), now_ms, cost))


def _key(*parts: str) -> str:
    return hashlib.sha256(" ".join(parts).encode()).hexdigest()


class WriteRates:
    """In memory and for this server alone, so that it adds no query to a deal."""

    def __init__(self) -> None:
        self._clear_ms: OrderedDict[int, int] = OrderedDict()

    def __len__(self) -> int:
        return len(self._clear_ms)

    def count(self, token: str, now_ms: int) -> None:
        key = hash(token)  # of one size, however long a made-up token is
        self._clear_ms[key] = WRITES.spend(self._clear_ms.get(key, 0), now_ms)
        self._clear_ms.move_to_end(key)
        if len(self._clear_ms) > MOST_TOKENS:
            self._clear_ms.popitem(last=False)
