"""What the house signs at a shared table, where one shoe deals many coups to many players."""

from collections.abc import Mapping, Sequence
from typing import Any

from puntobanco.fair.messages import Message, make_message, paid_bets


def shoe_message(*, room: str, shoe: int, commitment: str, rules_hash: str) -> Message:
    """This room's shoe with this number will use this server seed and these rules."""
    return make_message("shoe", room=room, shoe=shoe, commitment=commitment, rules_hash=rules_hash)


def slip_message(
    player: str,
    *,
    commitment: str,
    client_seed: str,
    place: int,
    rules_hash: str,
    revision: int,
    bets: Mapping[str, int],
) -> Message:
    """These stakes are held for the coup at this place, unless a later revision replaces them."""
    return make_message(
        "slip",
        player=player,
        commitment=commitment,
        client_seed=client_seed,
        place=place,
        rules_hash=rules_hash,
        revision=revision,
        bets=dict(bets),
    )


def shoe_receipt_message(
    player: str,
    *,
    commitment: str,
    client_seed: str,
    place: int,
    rules_hash: str,
    revision: int,
    cards: Sequence[str],
    bets: Mapping[str, Mapping[str, Any]],
    previous: str | None,
) -> Message:
    """That revision of the slip was paid so. `previous` is the player's last in this shoe."""
    return make_message(
        "shoe_receipt",
        player=player,
        commitment=commitment,
        client_seed=client_seed,
        place=place,
        rules_hash=rules_hash,
        revision=revision,
        cards=list(cards),
        bets=paid_bets(bets),
        previous=previous,
    )


def shoe_closing_message(
    player: str,
    *,
    commitment: str,
    server_seed: str,
    client_seed: str,
    dealt: int,
    coups: int,
    last: str | None,
) -> Message:
    """The shoe dealt `dealt` coups, and this player bet on `coups`, ending with receipt `last`."""
    return make_message(
        "shoe_closing",
        player=player,
        commitment=commitment,
        server_seed=server_seed,
        client_seed=client_seed,
        dealt=dealt,
        coups=coups,
        last=last,
    )
