import hashlib

import numpy as np
import pytest

from puntobanco import DECK, shuffle
from puntobanco.analysis.certification import sha256
from puntobanco.analysis.certification.lanes import fair_shoes


def test_a_published_shoe():
    [shoe] = fair_shoes("0" * 64, [("a", 6)], 8)
    assert " ".join(str(DECK[place]) for place in shoe[:6]) == "2c 7s Ac Kd 4c 4s"


@pytest.mark.parametrize("decks", range(1, 9))
def test_every_card_equals_the_dealers_at_every_length_of_message(decks):
    server_seed = hashlib.sha256(bytes(decks)).hexdigest()
    inputs = [("x" * length, length % 10) for length in range(1, 51)]
    inputs += [("好运:8", nonce) for nonce in (0, 9, 10, 99, 100, 2**53 - 1)]
    assert fair_shoes(server_seed, inputs, decks).tolist() == [
        [card.place for card in shuffle(server_seed, *each, decks)] for each in inputs
    ]


def test_a_message_longer_than_a_block_is_refused():
    with pytest.raises(ValueError, match="51 bytes"):
        fair_shoes("0" * 64, [("x" * 51, 0)], 8)


def test_the_hash_for_processors_without_sha_instructions():
    messages = [np.random.default_rng(size).bytes(size) for size in range(56 - sha256.LANES, 56)]
    padded = [(each + b"\x80").ljust(56, b"\0") + (8 * len(each)).to_bytes(8) for each in messages]
    blocks = np.frombuffer(b"".join(padded), ">u4").astype(np.uint32).reshape(-1, 16)
    digests = np.zeros_like(blocks)
    sha256.compress(sha256.START, blocks, digests)
    assert [row[:8].astype(">u4").tobytes() for row in digests] == [
        hashlib.sha256(each).digest() for each in messages
    ]
