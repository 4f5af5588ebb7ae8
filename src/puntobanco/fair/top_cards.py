"""The top of a shuffled shoe, without moving the rest: all that a solo deal needs.

Only dealing uses this. Every check of a coup shuffles the whole shoe.
"""

import numpy as np

from puntobanco.fair.shuffle import stream
from puntobanco.game.cards import DECK, Card
from puntobanco.game.coup import MAX_COUP_CARDS


def top_cards(server_seed: str, client_seed: str, nonce: int, decks: int) -> list[Card]:
    """The first six of `shuffle`, for arguments that are known to be sound.

    >>> [str(card) for card in top_cards("0" * 64, "a", 6, decks=8)]
    ['2c', '7s', 'Ac', 'Kd', '4c', '4s']
    """
    size = decks * len(DECK)
    words = np.frombuffer(stream(server_seed, client_seed, nonce, size - 1), ">u4", size - 1)
    swapped_with = words[::-1] * np.arange(2, size + 1, dtype=np.int64) >> 32
    # One character for each place, since text is searched many times faster than a list.
    partners = "\0" + swapped_with.astype("<u4").tobytes().decode("utf-32-le")
    return [DECK[_first_place(partners, place) % len(DECK)] for place in range(MAX_COUP_CARDS)]


def _first_place(partners: str, last_place: int) -> int:
    """Follow a card back through its swaps. The shuffle works downwards, so this goes upwards."""
    place, swap = ord(partners[last_place]), last_place
    while (swap := partners.find(chr(place), swap + 1)) > 0:
        place = swap
    return place
