"""The fair shuffle, many shoes at a time."""

from collections.abc import Sequence

import numpy as np
from numba import uint64
from numpy.typing import NDArray

from puntobanco.analysis.certification import sha256, sha256_x86
from puntobanco.analysis.certification.sha256 import LANES, Words
from puntobanco.analysis.compiled import compiled, inlined
from puntobanco.fair.seeds import check_server_seed
from puntobanco.game.cards import DECK
from puntobanco.game.rules import check_decks

Shoes = NDArray[np.uint8]
"""A row for each shoe, of places in `DECK`."""

MAX_PREFIX_BYTES = 53
"""Of `client_seed:nonce:`, so that with two digits and padding a message is one block."""

_compress = sha256_x86.compress if sha256_x86.available() else sha256.compress
_DIGEST_PADDING = [1 << 31, 0, 0, 0, 0, 0, 0, 8 * (64 + 32)]


def fair_shoes(server_seed: str, inputs: Sequence[tuple[str, int]], decks: int) -> Shoes:
    """What `puntobanco.shuffle` gives for each client seed and nonce."""
    check_server_seed(server_seed)
    check_decks(decks)
    prefixes = [f"{client_seed}:{nonce}:".encode() for client_seed, nonce in inputs]
    prefixes += [b""] * (-len(inputs) % LANES)
    lengths = np.fromiter(map(len, prefixes), dtype=np.uint32).reshape(-1, LANES)
    if lengths.max(initial=0) > MAX_PREFIX_BYTES:
        raise ValueError(f"A client seed and nonce must fit in {MAX_PREFIX_BYTES - 2} bytes.")
    messages = np.array(prefixes, dtype="S64").view(">u4").astype(np.uint32).reshape(-1, LANES, 16)
    key = np.frombuffer(server_seed.encode(), dtype=">u4")
    inner, outer = (_keyed_state(key ^ pad) for pad in (0x36363636, 0x5C5C5C5C))

    shoes = np.tile(np.arange(len(DECK), dtype=np.uint8), (len(messages), LANES, decks))
    digests, words = _rows([0] * 8 + _DIGEST_PADDING), _rows([0] * 16)
    _shuffle(inner, outer, messages, lengths, digests, words, shoes)
    return shoes.reshape(-1, shoes.shape[2])[: len(inputs)]


def _rows(block: Sequence[int] | Words) -> Words:
    return np.tile(np.array(block, dtype=np.uint32), (LANES, 1))


def _keyed_state(padded_key: Words) -> Words:
    states = _rows([0] * 16)
    _compress(sha256.START, _rows(padded_key), states)
    return states[0, :8].copy()


@inlined
def _end_messages(messages: Words, lengths: Words, block: int) -> None:
    """After each prefix: the block's number in decimal, the closing bit, and the length in bits."""
    if block < 10:
        digits, ending = 1, (ord("0") + block) << 24 | 0x80 << 16
    else:
        digits, ending = 2, (ord("0") + block // 10) << 24 | (ord("0") + block % 10) << 16 | 0x8000
    for lane in range(len(messages)):
        word, used_bits = uint64(lengths[lane] >> 2), 8 * (lengths[lane] & 3)
        kept = messages[lane, word] & ~(0xFFFFFFFF >> used_bits)
        messages[lane, word] = kept | ending >> used_bits
        messages[lane, word + uint64(1)] = ending << (32 - used_bits)
        messages[lane, 15] = 8 * (64 + lengths[lane] + digits)


@compiled
def _shuffle(
    inner: Words,
    outer: Words,
    messages: Words,
    lengths: Words,
    digests: Words,
    words: Words,
    shoes: Shoes,
) -> None:
    """`inner` and `outer` are HMAC's two keyed states. `digests` and `words` are work space."""
    groups, lanes, size = shoes.shape
    for group in range(groups):
        for taken in range(size - 1):
            if taken % 8 == 0:
                _end_messages(messages[group], lengths[group], taken // 8)
                _compress(inner, messages[group], digests)
                _compress(outer, digests, words)
            i = uint64(size - 1 - taken)
            for lane in range(lanes):
                j = words[lane, taken & 7] * uint64(size - taken) >> uint64(32)
                card = shoes[group, lane, i]
                shoes[group, lane, i] = shoes[group, lane, j]
                shoes[group, lane, j] = card
