"""A series is a solo seed pair or a shared shoe: a committed seed, and the coups it deals."""

from typing import NamedTuple

from puntobanco.house.transaction import PlayerTransaction
from puntobanco.store.play import seed_pairs
from puntobanco.store.play.seed_pairs import SeedPair
from puntobanco.store.shared import shoes, sittings
from puntobanco.store.shared.shoes import Shoe
from puntobanco.store.shared.sittings import Sitting


class Part(NamedTuple):
    """One player's chain of receipts in a series."""

    pair: SeedPair
    coups: int
    last_receipt: str | None
    shoe: Shoe | None = None


def of_pair(pair: SeedPair) -> Part:
    return Part(pair, pair.next_nonce, pair.last_receipt)


def of_shoe(player_tx: PlayerTransaction, sitting: Sitting) -> Part:
    shoe = shoes.by_id(player_tx.tx, sitting.shoe_id)
    return Part(shoe.pair, sitting.coups, sitting.last_receipt, shoe)


def part_in(player_tx: PlayerTransaction, pair_id: int) -> Part:
    """Of a series in which the player has bet."""
    sitting = sittings.one(player_tx.tx, player_tx.player.id, pair_id)
    return (
        of_shoe(player_tx, sitting) if sitting else of_pair(seed_pairs.by_id(player_tx.tx, pair_id))
    )
