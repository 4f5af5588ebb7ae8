"""The house's signed word on seeds and coups, made from its records."""

from puntobanco.fair import messages
from puntobanco.fair.messages import Message
from puntobanco.fair.signing import Signed
from puntobanco.house.visit import Visit
from puntobanco.store.coups import Record
from puntobanco.store.seed_pairs import SeedPair


def signed_commitment(visit: Visit, pair: SeedPair) -> Signed:
    return visit.signer.sign(
        messages.commitment_message(visit.player.public_id, pair.number, pair.commitment)
    )


def signed_closing(visit: Visit, pair: SeedPair) -> Signed | None:
    """The only way that a server seed leaves the house. None while it is still secret."""
    if pair.revealed_ms is None:
        return None
    message = messages.closing_message(
        visit.player.public_id,
        commitment=pair.commitment,
        server_seed=pair.server_seed,
        client_seed=pair.client_seed,
        coups=pair.next_nonce,
        last=pair.last_receipt,
    )
    return visit.signer.sign(message)


def receipt_message(visit: Visit, record: Record) -> Message:
    return messages.receipt_message(
        visit.player.public_id,
        commitment=record.commitment,
        client_seed=record.client_seed,
        nonce=record.coup.nonce,
        rules_hash=record.coup.rules_hash,
        cards=record.coup.cards.split(),
        bets=record.wager.bets,
        previous=record.wager.previous_receipt,
    )
