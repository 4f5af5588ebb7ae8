"""The fair shuffle: Fisher-Yates, driven by the seeds."""

from puntobanco.fair.seeds import check_client_seed, check_nonce, check_server_seed
from puntobanco.fair.stream import words
from puntobanco.game.cards import DECK, Card
from puntobanco.game.rules import check_decks


def shuffle(server_seed: str, client_seed: str, nonce: int, decks: int) -> list[Card]:
    """The whole shoe, to be dealt from index 0.

    >>> [str(card) for card in shuffle("0" * 64, "a", 6, decks=8)[:6]]
    ['2c', '7s', 'Ac', 'Kd', '4c', '4s']
    """
    check_server_seed(server_seed)
    check_client_seed(client_seed)
    check_nonce(nonce)
    check_decks(decks)
    shoe = list(DECK * decks)
    i = len(shoe)
    for word in words(server_seed, client_seed, nonce, len(shoe) - 1):
        # No word is rejected. That leaves a relative bias under 1e-7, but rejecting any would
        # deal other cards from seeds that players already hold.
        j = word * i >> 32
        i -= 1
        shoe[i], shoe[j] = shoe[j], shoe[i]
    return shoe
