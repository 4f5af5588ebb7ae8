"""The stream of 32-bit words that a seed pair and a nonce stand for."""

import hashlib
import struct

_WORDS_PER_BLOCK = 8
_HASH_BLOCK_BYTES = 64
_INNER_PAD = bytes(byte ^ 0x36 for byte in range(256))
_OUTER_PAD = bytes(byte ^ 0x5C for byte in range(256))


def words(server_seed: str, client_seed: str, nonce: int, count: int) -> tuple[int, ...]:
    """The first `count` big-endian words of HMAC-SHA256 over `client_seed:nonce:block`.

    >>> [f"{word:08x}" for word in words("0" * 64, "a", 6, 3)]
    ['da2dcbcd', 'b942ef01', 'c1751240']
    """
    # HMAC is spelled out (RFC 2104) so that its two keyed states are hashed once and copied for
    # each block, which is much faster than keying it for each.
    key = server_seed.encode()
    if len(key) > _HASH_BLOCK_BYTES:
        key = hashlib.sha256(key).digest()
    key = key.ljust(_HASH_BLOCK_BYTES, b"\0")
    keyed_inner = hashlib.sha256(key.translate(_INNER_PAD) + f"{client_seed}:{nonce}:".encode())
    keyed_outer = hashlib.sha256(key.translate(_OUTER_PAD))

    blocks = []
    for number in range(-(-count // _WORDS_PER_BLOCK)):
        inner, outer = keyed_inner.copy(), keyed_outer.copy()
        inner.update(b"%d" % number)
        outer.update(inner.digest())
        blocks.append(outer.digest())
    return struct.unpack_from(f">{count}I", b"".join(blocks))
