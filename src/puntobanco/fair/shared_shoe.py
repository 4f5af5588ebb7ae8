"""Dealing a shared table's shoe again, from what the house publishes of it."""

from collections.abc import Mapping, Sequence
from typing import Any

from puntobanco.fair.seeds import HEX_256
from puntobanco.fair.shares import swap_all
from puntobanco.fair.shuffle import shuffle
from puntobanco.game.cards import Card
from puntobanco.game.errors import InputError, quote

_LAST_PLACE = 415


def shoe_order(
    server_seed: str, client_seed: str, shares: Mapping[Any, Sequence[str]], decks: int
) -> list[Card]:
    """A shared shoe in the order in which it was dealt, with every coup's swaps made.

    `shares` are by place, as `GET /shoes/{commitment}` gives them.
    """
    cards = shuffle(server_seed, client_seed, 0, decks)
    swap_all(cards, server_seed, read_shares(shares))
    return cards


def read_shares(given: object) -> dict[int, list[str]]:
    """
    >>> read_shares({"4": ["1" * 64]}) == {4: ["1" * 64]}
    True
    """
    if not isinstance(given, Mapping):
        raise InputError("bad_shares", 'Shares are lists by place, as in {"4": ["11…", "22…"]}.')
    places = {str(place): place for place in range(_LAST_PLACE + 1)}
    shares = {}
    for place, opened in given.items():
        if str(place) not in places:
            raise InputError("bad_shares", f"{quote(place)} is not a place in a shoe.")
        if not isinstance(opened, list | tuple) or not all(map(_is_share, opened)):
            reason = f"The shares at place {place} must be a list, each 64 lower-case hex digits."
            raise InputError("bad_shares", reason)
        shares[places[str(place)]] = list(opened)
    return shares


def _is_share(value: object) -> bool:
    return isinstance(value, str) and bool(HEX_256.fullmatch(value))
