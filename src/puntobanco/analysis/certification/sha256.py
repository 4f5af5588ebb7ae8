"""SHA-256's compression function (FIPS 180-4) on `LANES` blocks in step, for any processor.

Each inner loop goes across the lanes, so the compiler turns it into vector instructions.
"""

from math import isqrt
from typing import Any

import numpy as np
from numba import uint32, uint64
from numpy.typing import NDArray

from puntobanco.analysis.compiled import compiled, inlined

Words = NDArray[np.uint32]

LANES = 32

_PRIMES = [n for n in range(2, 312) if all(n % divisor for divisor in range(2, isqrt(n) + 1))]
START = (np.sqrt(_PRIMES[:8]) % 1 * 2**32).astype(np.uint32)
ROUND_CONSTANTS = (np.cbrt(_PRIMES) % 1 * 2**32).astype(np.uint32)

# The work area has a step for each round, and a step has three rows: the message word, and the
# variables a and e. The other six variables are a and e as they were in the three steps before.
# Fixed offsets in one array let the compiler see that no two rows overlap.
_W, _A, _E, _STEP = 0, LANES, 2 * LANES, 3 * LANES


@inlined
def _at(step: Any, row: Any, lane: Any) -> Any:
    # Unsigned, or every index would be tested for counting from the end.
    return uint64(step * _STEP + row + lane)


@inlined
def _rotated(word: Any, bits: int) -> Any:
    return uint32(word >> uint32(bits)) | uint32(word << uint32(32 - bits))


@inlined
def _schedule(blocks: Words, work: Words) -> None:
    """Stretch each block to a message word for every round."""
    for lane in range(len(blocks)):
        for t in range(16):
            work[_at(t, _W, lane)] = blocks[lane, t]
    for t in range(48):
        for lane in range(LANES):
            x, y = work[_at(t + 1, _W, lane)], work[_at(t + 14, _W, lane)]
            work[_at(t + 16, _W, lane)] = (
                work[_at(t, _W, lane)]
                + work[_at(t + 9, _W, lane)]
                + (_rotated(x, 7) ^ _rotated(x, 18) ^ x >> uint32(3))
                + (_rotated(y, 17) ^ _rotated(y, 19) ^ y >> uint32(10))
            )


@compiled
def compress(state: Words, blocks: Words, digests: Words) -> None:
    """Hash each row of 16 words onto `state`, into the first 8 words of that row of `digests`."""
    work = np.empty((64 + 4) * _STEP, dtype=np.uint32)
    _schedule(blocks, work)
    for t in range(4):
        first, fifth = state[3 - t], state[7 - t]
        for lane in range(LANES):
            work[_at(t, _A, lane)], work[_at(t, _E, lane)] = first, fifth
    for t in range(64):
        constant = ROUND_CONSTANTS[t]
        for lane in range(LANES):
            d, h = work[_at(t, _A, lane)], work[_at(t, _E, lane)]
            c, g = work[_at(t + 1, _A, lane)], work[_at(t + 1, _E, lane)]
            b, f = work[_at(t + 2, _A, lane)], work[_at(t + 2, _E, lane)]
            a, e = work[_at(t + 3, _A, lane)], work[_at(t + 3, _E, lane)]
            # Numba widens arithmetic to 64 bits, which would halve the lanes in a vector.
            mixed = uint32(h + constant + work[_at(t, _W, lane)] + uint32(g ^ e & (f ^ g)))
            mixed = uint32(mixed + uint32(_rotated(e, 6) ^ _rotated(e, 11) ^ _rotated(e, 25)))
            work[_at(t + 4, _E, lane)] = d + mixed
            mixed = uint32(mixed + uint32(_rotated(a, 2) ^ _rotated(a, 13) ^ _rotated(a, 22)))
            work[_at(t + 4, _A, lane)] = mixed + uint32(a & b | c & (a | b))
    for lane in range(len(blocks)):
        for t in range(4):
            digests[lane, t] = state[t] + work[_at(67 - t, _A, lane)]
            digests[lane, t + 4] = state[t + 4] + work[_at(67 - t, _E, lane)]
