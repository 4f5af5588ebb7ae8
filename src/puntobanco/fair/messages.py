"""What the house puts its signature to. The signed bytes are a message's canonical JSON."""

import hashlib
from collections.abc import Mapping, Sequence
from typing import Any

from puntobanco.fair.canonical import canonical_json

VERSION = 1

Message = dict[str, Any]


def commitment_message(player: str, pair: int, commitment: str) -> Message:
    """This player's seed pair with this number will use the server seed with this hash."""
    return make_message("commitment", player=player, pair=pair, commitment=commitment)


def receipt_message(
    player: str,
    *,
    commitment: str,
    client_seed: str,
    nonce: int,
    rules_hash: str,
    cards: Sequence[str],
    bets: Mapping[str, Mapping[str, Any]],
    previous: str | None,
) -> Message:
    """This coup was dealt and paid so, straight after the receipt whose hash is `previous`."""
    return make_message(
        "receipt",
        player=player,
        commitment=commitment,
        client_seed=client_seed,
        nonce=nonce,
        rules_hash=rules_hash,
        cards=list(cards),
        bets=paid_bets(bets),
        previous=previous,
    )


def closing_message(
    player: str,
    *,
    commitment: str,
    server_seed: str,
    client_seed: str,
    coups: int,
    last: str | None,
) -> Message:
    """This pair had this seed and dealt this many coups, ending with the receipt `last`."""
    return make_message(
        "closing",
        player=player,
        commitment=commitment,
        server_seed=server_seed,
        client_seed=client_seed,
        coups=coups,
        last=last,
    )


def signed_bytes(message: Message) -> bytes:
    """
    >>> signed_bytes(commitment_message("p", 1, "c"))
    b'{"commitment":"c","pair":1,"player":"p","type":"puntobanco.commitment","version":1}'
    """
    return canonical_json(message).encode()


def message_hash(message: Message) -> str:
    return hashlib.sha256(signed_bytes(message)).hexdigest()


def make_message(kind: str, **fields: Any) -> Message:
    return {"type": f"puntobanco.{kind}", "version": VERSION, **fields}


def paid_bets(bets: Mapping[str, Mapping[str, Any]]) -> dict[str, dict[str, int]]:
    """The part of each settled bet that a receipt vouches for."""
    return {
        spot_id: {"stake_cents": bet["stake_cents"], "returned_cents": bet["returned_cents"]}
        for spot_id, bet in bets.items()
    }
