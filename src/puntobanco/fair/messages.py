"""What the house puts its signature to. The signed bytes are a message's canonical JSON."""

import hashlib
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from puntobanco.fair.canonical import canonical_json

VERSION = 1
MAX_NOTICES = 1_000
"""Of restores, in one export."""

Message = dict[str, Any]


class Restore(NamedTuple):
    """What the notice of a restore from a backup says."""

    backup_at: str
    restored_at: str
    first_number: int


class Retirement(NamedTuple):
    restore: str
    """The hash of the notice."""
    signature: str


def commitment_message(player: str, pair: int, commitment: str) -> Message:
    """This player's seed pair with this number will use the server seed with this hash."""
    return _message("commitment", player=player, pair=pair, commitment=commitment)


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
    return _message(
        "receipt",
        player=player,
        commitment=commitment,
        client_seed=client_seed,
        nonce=nonce,
        rules_hash=rules_hash,
        cards=list(cards),
        bets=_paid_bets(bets),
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
    """This seed pair had this seed and dealt this many coups, ending with the receipt `last`."""
    return _message(
        "closing",
        player=player,
        commitment=commitment,
        server_seed=server_seed,
        client_seed=client_seed,
        coups=coups,
        last=last,
    )


def shoe_message(*, room: str, shoe: int, commitment: str, rules_hash: str) -> Message:
    """This room's shoe with this number will use this server seed and these rules."""
    return _message("shoe", room=room, shoe=shoe, commitment=commitment, rules_hash=rules_hash)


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
    return _message(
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
    return _message(
        "shoe_receipt",
        player=player,
        commitment=commitment,
        client_seed=client_seed,
        place=place,
        rules_hash=rules_hash,
        revision=revision,
        cards=list(cards),
        bets=_paid_bets(bets),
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
    return _message(
        "shoe_closing",
        player=player,
        commitment=commitment,
        server_seed=server_seed,
        client_seed=client_seed,
        dealt=dealt,
        coups=coups,
        last=last,
    )


def closed_list_message(
    *, commitment: str, place: int, seats: Sequence[Mapping[str, Any]]
) -> Message:
    """Bets on the coup at this place have closed, and these are all of them, with all the seals.

    In seat order, each has `seat`, `bets`, and null or the hash of its `slip` and its `seal`.
    """
    fields = ("seat", "bets", "slip", "seal")
    return _message("closed_list", commitment=commitment, place=place, seats=_only(fields, seats))


def draw_message(
    *,
    commitment: str,
    place: int,
    closed_list: str,
    shares: Sequence[Mapping[str, Any]],
    cards: Sequence[str],
    results: Sequence[Mapping[str, Any]],
) -> Message:
    """After the closed list with this hash, these shares were opened, and gave this coup."""
    return _message(
        "draw",
        commitment=commitment,
        place=place,
        closed_list=closed_list,
        shares=_only(("seat", "share"), shares),
        cards=list(cards),
        results=_only(("seat", "staked_cents", "returned_cents"), results),
    )


def restore_message(restore: Restore) -> Message:
    """Play between these times is gone from the records, and the numbers go on from this one."""
    return _message("restore", **restore._asdict())


def retirement_message(restore: str, commitment: str) -> Message:
    """This seed was still secret in the backup, and the restore with this hash revealed it."""
    return _message("retirement", restore=restore, commitment=commitment)


def signed_bytes(message: Message) -> bytes:
    """
    >>> signed_bytes(commitment_message("p", 1, "c"))
    b'{"commitment":"c","pair":1,"player":"p","type":"puntobanco.commitment","version":1}'
    """
    return canonical_json(message).encode()


def message_hash(message: Message) -> str:
    return hashlib.sha256(signed_bytes(message)).hexdigest()


def _message(kind: str, **fields: Any) -> Message:
    return {"type": f"puntobanco.{kind}", "version": VERSION, **fields}


def _only(fields: Sequence[str], rows: Sequence[Mapping[str, Any]]) -> list[dict[str, Any]]:
    return [{field: row[field] for field in fields} for row in rows]


def _paid_bets(bets: Mapping[str, Mapping[str, Any]]) -> dict[str, dict[str, int]]:
    """The part of each settled bet that a receipt vouches for."""
    return {
        spot_id: {"stake_cents": bet["stake_cents"], "returned_cents": bet["returned_cents"]}
        for spot_id, bet in bets.items()
    }
