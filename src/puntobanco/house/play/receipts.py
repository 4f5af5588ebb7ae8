"""The house's signed word on seeds and coups, made from its records."""

from typing import Any

from puntobanco.fair import messages
from puntobanco.fair.messages import Message
from puntobanco.fair.signing import Signed, Signer
from puntobanco.house.play.series import Part
from puntobanco.house.transaction import PlayerTransaction
from puntobanco.store.play.coups import Record
from puntobanco.store.play.seed_pairs import SeedPair
from puntobanco.store.shared.shoes import Shoe
from puntobanco.store.shared.slips import Slip


def signed_commitment(player_tx: PlayerTransaction, pair: SeedPair) -> Signed:
    return player_tx.signer.sign(
        messages.commitment_message(player_tx.player.public_id, pair.number, pair.commitment)
    )


def signed_closing(player_tx: PlayerTransaction, part: Part) -> Signed | None:
    """It holds the server seed, so there is none while that is still secret."""
    pair, player = part.pair, player_tx.player.public_id
    if pair.revealed_ms is None:
        return None
    fields: dict[str, Any] = {
        "commitment": pair.commitment,
        "server_seed": pair.server_seed,
        "client_seed": pair.client_seed,
        "coups": part.coups,
        "last": part.last_receipt,
    }
    if part.shoe:
        message = messages.shoe_closing_message(player, dealt=pair.next_nonce, **fields)
    else:
        message = messages.closing_message(player, **fields)
    return player_tx.signer.sign(message)


def signed_shoe(signer: Signer, room: str, shoe: Shoe) -> Signed:
    pair = shoe.pair
    message = messages.shoe_message(
        room=room, shoe=pair.number, commitment=pair.commitment, rules_hash=shoe.rules_hash
    )
    return signer.sign(message)


def signed_slip(player_tx: PlayerTransaction, shoe: Shoe, slip: Slip) -> Signed:
    message = messages.slip_message(
        player_tx.player.public_id,
        commitment=shoe.pair.commitment,
        client_seed=shoe.pair.client_seed,
        place=slip.place,
        rules_hash=shoe.rules_hash,
        revision=slip.revision,
        bets=slip.bets,
    )
    return player_tx.signer.sign(message)


def receipt_message(player: str, record: Record) -> Message:
    coup, wager = record.coup, record.wager
    settled: dict[str, Any] = {
        "commitment": record.commitment,
        "client_seed": record.client_seed,
        "rules_hash": coup.rules_hash,
        "cards": coup.cards.split(),
        "bets": wager.bets,
        "previous": wager.previous_receipt,
    }
    if wager.revision is None:
        return messages.receipt_message(player, nonce=coup.nonce, **settled)
    return messages.shoe_receipt_message(
        player, place=coup.place, revision=wager.revision, **settled
    )
