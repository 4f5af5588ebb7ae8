"""Fisher-Yates, and the classic ways to get it wrong, for `certify` to tell apart."""

import numpy as np

# Given a generator, a position, the shoe's size and how many shoes: the positions to swap with.
PARTNERS = {
    "correct": lambda random, i, size, count: random.integers(i + 1, size=count),
    "any card": lambda random, i, size, count: random.integers(size, size=count),
    "Sattolo": lambda random, i, size, count: random.integers(max(i, 1), size=count),
    "one byte": lambda random, i, size, count: random.integers(256, size=count) % (i + 1),
}


def shuffled(kind, count, decks, seed):
    random, size, rows = np.random.default_rng(seed), 52 * decks, np.arange(count)
    shoes = np.tile(np.arange(52, dtype=np.uint8), (count, decks))
    for i in reversed(range(size)):
        j = PARTNERS[kind](random, i, size, count)
        shoes[rows, j], shoes[:, i] = shoes[:, i].copy(), shoes[rows, j]
    return shoes


def in_place_of_fair_shoes(kind):
    return lambda server_seed, inputs, decks: shuffled(
        kind, len(inputs), decks, int(server_seed, 16)
    )
