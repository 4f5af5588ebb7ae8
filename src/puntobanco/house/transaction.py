"""What every operation starts from."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from puntobanco.fair.signing import Signer
from puntobanco.game.errors import InputError
from puntobanco.house.policy import Policy
from puntobanco.house.rulebook import Rulebook
from puntobanco.store.db.database import Transaction
from puntobanco.store.people import players
from puntobanco.store.people.players import Player
from puntobanco.store.play import ledger


@dataclass(slots=True)
class PlayerTransaction:
    """One player, in one transaction, at one moment. `player` follows the changes made here."""

    tx: Transaction
    player: Player
    now_ms: int
    rulebook: Rulebook
    signer: Signer
    policy: Policy

    def post(self, *entries: ledger.Entry, **safeguard_changes: Any) -> ledger.Wallet:
        """Safeguards share a row with the wallet, so they can be changed at no further cost."""
        player = self.player
        posting = ledger.Posting(player.id, player.wallet, entries)
        [wallet] = ledger.post_all(self.tx, [posting], self.now_ms, safeguard_changes)
        changed = player.safeguards._replace(**safeguard_changes)
        self.player = player._replace(wallet=wallet, safeguards=changed)
        return wallet

    def change_safeguards(self, **changes: Any) -> None:
        changed = self.player.safeguards._replace(**changes)
        players.change_safeguards(self.tx, self.player.id, self.player.safeguards, changed)
        self.player = self.player._replace(safeguards=changed)


class UnexplainedError(Exception):
    """A refusal that is slow to put into words. The house does that once the lock is released."""

    def __init__(self, explain: Callable[[PlayerTransaction], InputError]) -> None:
        self.explain = explain
