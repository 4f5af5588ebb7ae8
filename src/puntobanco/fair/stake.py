"""Stake's scheme, which can be verified here but deals no table."""

from puntobanco.fair.seeds import check_nonce
from puntobanco.fair.shuffle import words
from puntobanco.game.cards import Card, parse_cards
from puntobanco.game.coup import MAX_COUP_CARDS
from puntobanco.game.errors import InputError
from puntobanco.words.seeds import BROKEN_UNICODE, NOT_SHORT_TEXT

MAX_SEED_LENGTH = 1_000

_CARDS = parse_cards(" ".join(rank + suit for rank in "23456789TJQKA" for suit in "dhsc"))


def stake_cards(server_seed: str, client_seed: str, nonce: int) -> list[Card]:
    """Six cards in the order drawn, each from a whole deck. A seed is any text, used as given.

    >>> [str(card) for card in stake_cards("0" * 64, "a", 6)]
    ['Kd', 'Jh', 'Jc', '2s', 'As', '5c']
    """
    _check_seed("server", server_seed)
    _check_seed("client", client_seed)
    check_nonce(nonce)
    drawn = words(server_seed, client_seed, nonce, MAX_COUP_CARDS)
    return [_CARDS[word * len(_CARDS) >> 32] for word in drawn]


def in_shoe_order(drawn: list[Card]) -> list[Card]:
    """Stake gives Player both cards and then Banker, where a shoe deals to each in turn."""
    return [drawn[0], drawn[2], drawn[1], *drawn[3:]]


def _check_seed(whose: str, seed: str) -> None:
    if not isinstance(seed, str) or not 1 <= len(seed) <= MAX_SEED_LENGTH:
        fault = NOT_SHORT_TEXT[whose](most=MAX_SEED_LENGTH)
    elif any("\ud800" <= character <= "\udfff" for character in seed):
        fault = BROKEN_UNICODE[whose]()
    else:
        return
    raise InputError(f"bad_{whose}_seed", fault)
