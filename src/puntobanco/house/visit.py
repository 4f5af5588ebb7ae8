"""What every operation starts from."""

from typing import NamedTuple

from puntobanco.fair.signing import Signer
from puntobanco.house.rulebook import Rulebook
from puntobanco.store.database import Transaction
from puntobanco.store.players import Player


class Visit(NamedTuple):
    """One signed-in player, in one transaction, at one moment."""

    tx: Transaction
    player: Player
    now_ms: int
    rulebook: Rulebook
    signer: Signer
