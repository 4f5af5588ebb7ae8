"""Random shoes, from xoshiro256++ with no bias.

One 64-bit word gives six draws at once, by repeated multiplication, and is rejected in the rare
case that it would be unfair: the batched method of Brackett-Rozinsky and Lemire.
"""

from functools import cache
from math import perm
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types, uint64
from numba.extending import intrinsic
from numpy.typing import NDArray

from puntobanco.analysis.compiled import compiled, inlined
from puntobanco.game.cards import DECK

Bytes = NDArray[np.uint8]
Words = NDArray[np.uint64]

_BATCH = 6


def new_stream(seed: int, number: int) -> Words:
    """A generator's state. NumPy's seed sequence keeps the streams of one seed independent."""
    sequence = np.random.SeedSequence(seed, spawn_key=[number])
    return np.asarray(sequence.generate_state(4, np.uint64), dtype=np.uint64)


def shuffle_shoes(stream: Words, decks: int, shoes: Bytes) -> None:
    """Fill each row with a shuffled shoe, as each card's place in `DECK`."""
    _shuffle_shoes(stream, _ordered(decks), _unfair_remainders(decks), shoes)


def draw_openings(stream: Words, decks: int, openings: Bytes) -> None:
    """Fill each row with the first six cards of a shoe of its own."""
    _draw_openings(stream, _ordered(decks), _unfair_remainders(decks)[-1], openings)


def _ordered(decks: int) -> Bytes:
    return np.tile(np.arange(len(DECK), dtype=np.uint8), decks)


@cache
def _unfair_remainders(decks: int) -> Words:
    """By the size of a batch's largest draw, how many of the 2**64 words must be rejected."""
    sizes = range(len(DECK) * decks + 1)
    return np.array([2**64 % max(1, perm(size, min(size, _BATCH))) for size in sizes], np.uint64)


@intrinsic  # type: ignore[untyped-decorator]
def _multiply(_context: Any, _word: Any, _size: Any) -> Any:
    """The high and low halves of a 128-bit product."""
    signature = types.UniTuple(uint64, 2)(uint64, uint64)

    def generate(context: Any, builder: Any, _signature: Any, factors: Any) -> Any:
        wide = ir.IntType(128)
        product = builder.mul(*(builder.zext(factor, wide) for factor in factors))
        halves = (builder.lshr(product, wide(64)), product)
        narrow = [builder.trunc(half, ir.IntType(64)) for half in halves]
        return context.make_tuple(builder, signature.return_type, narrow)

    return signature, generate


@inlined
def _rotated(word: Any, bits: int) -> Any:
    return (word << uint64(bits)) | (word >> uint64(64 - bits))


@inlined
def next_word(state: Any) -> Any:
    """One step of xoshiro256++: a word, and the new state."""
    a, b, c, d = state
    word = _rotated(a + d, 23) + a
    c, d = c ^ a, d ^ b
    return word, (a ^ d, b ^ c, c ^ (b << uint64(17)), _rotated(d, 45))


@inlined
def _six_draws(state: Any, sizes: Any, unfair: Any) -> Any:
    """A number below each size, and the new state."""
    while True:
        word, state = next_word(state)
        first, word = _multiply(word, sizes[0])
        second, word = _multiply(word, sizes[1])
        third, word = _multiply(word, sizes[2])
        fourth, word = _multiply(word, sizes[3])
        fifth, word = _multiply(word, sizes[4])
        sixth, word = _multiply(word, sizes[5])
        if word >= unfair:
            return (first, second, third, fourth, fifth, sixth), state


@inlined
def _from(least: Any) -> Any:
    return (
        uint64(least), uint64(least + 1), uint64(least + 2),
        uint64(least + 3), uint64(least + 4), uint64(least + 5),
    )  # fmt: skip


@compiled
def _shuffle_shoes(stream: Words, ordered: Bytes, unfair: Words, shoes: Bytes) -> None:
    # Fisher-Yates from the inside out: each card in turn takes a random place among those so far,
    # and the card that was there moves to the end.
    state = stream[0], stream[1], stream[2], stream[3]
    odd = len(ordered) % _BATCH
    for row in range(len(shoes)):
        draws, state = _six_draws(state, _from(1), unfair[_BATCH])
        for end in range(odd):
            shoes[row, end] = shoes[row, draws[end]]
            shoes[row, draws[end]] = ordered[end]
        for start in range(odd, len(ordered), _BATCH):
            draws, state = _six_draws(state, _from(start + 1), unfair[uint64(start + _BATCH)])
            for step in range(_BATCH):
                end = uint64(start + step)
                shoes[row, end] = shoes[row, draws[step]]
                shoes[row, draws[step]] = ordered[end]
    stream[0], stream[1], stream[2], stream[3] = state


@compiled
def _draw_openings(stream: Words, shoe: Bytes, unfair: np.uint64, openings: Bytes) -> None:
    # The first six steps of Fisher-Yates are as fair from any order, so the shoe is never reset.
    state = stream[0], stream[1], stream[2], stream[3]
    sizes = _from(len(shoe) - _BATCH + 1)
    for row in range(len(openings)):
        draws, state = _six_draws(state, sizes, unfair)
        for step in range(_BATCH):
            end, drawn = sizes[_BATCH - 1 - step] - uint64(1), draws[_BATCH - 1 - step]
            card = shoe[drawn]
            shoe[drawn], shoe[end] = shoe[end], card
            openings[row, step] = card
    stream[0], stream[1], stream[2], stream[3] = state
