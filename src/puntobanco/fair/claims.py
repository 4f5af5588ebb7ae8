"""What a file says happened, whatever its format. None stands for what it does not say."""

from typing import NamedTuple

from puntobanco.fair.messages import Message, receipt_message
from puntobanco.game.cards import Card
from puntobanco.game.ending import Winner
from puntobanco.game.rules import TableRules


class ClosingClaim(NamedTuple):
    coups: int
    last: str | None
    signature: str


class Seen(NamedTuple):
    """A pair as the player's device saw it."""

    commitment: str | None
    commitment_signature: str | None
    client_seed: str | None


class Asked(NamedTuple):
    """A deal as the player's device ordered it."""

    commitment: str | None
    nonce: int | None
    rules_hash: str | None
    bets: dict[str, int] | None


class Signers(NamedTuple):
    """Whose messages these are, and the keys that must have signed them."""

    player: str
    house_key: str
    seen_key: str


class PairClaim(NamedTuple):
    number: int | None
    commitment: str | None
    client_seed: str | None
    server_seed: str | None
    signers: Signers | None = None
    commitment_signature: str | None = None
    closing: ClosingClaim | None = None
    seen: Seen | None = None
    withheld: bool = False
    from_start: bool = False
    """Whether the file promises the pair's coups from nonce 0."""
    retired: bool = False
    """Whether a signed notice says that a restore cut its record short."""

    @property
    def used_client_seed(self) -> str | None:
        """A pair retired with no coups may have been started since the backup, with any."""
        if self.retired and not (self.closing and self.closing.coups):
            return self.seen.client_seed if self.seen else None
        return self.client_seed

    def has_lost(self, nonce: int) -> bool:
        """While its seed is secret it has no closing, and so no signed end."""
        return self.retired and nonce >= (self.closing.coups if self.closing else 0)


class RulesClaim(NamedTuple):
    """The rules to check a coup under, and what is wrong with the file's word on them."""

    table: TableRules | None
    fault: str | None = None


class Bet(NamedTuple):
    stake_cents: int
    returned_cents: int | None


class CoupClaim(NamedTuple):
    commitment: str | None
    client_seed: str
    nonce: int
    cards: tuple[str, ...]
    rules: RulesClaim
    bets: dict[str, Bet] | None = None
    winner: Winner | None = None
    rules_hash: str | None = None
    previous: str | None = None
    signature: str | None = None
    held: bool = False
    """Whether this is a receipt that the player kept, rather than the house's record."""
    asked: Asked | None = None

    def dealt(self) -> list[Card]:
        return [Card.parse(card) for card in self.cards]

    def stakes(self) -> dict[str, int]:
        return {spot_id: bet.stake_cents for spot_id, bet in (self.bets or {}).items()}

    def receipt(self, player: str) -> Message:
        return receipt_message(
            player,
            commitment=self.commitment or "",
            client_seed=self.client_seed,
            nonce=self.nonce,
            rules_hash=self.rules_hash or "",
            cards=self.cards,
            bets={spot_id: bet._asdict() for spot_id, bet in (self.bets or {}).items()},
            previous=self.previous,
        )


class Claim(NamedTuple):
    """One line of a file: a pair, or a coup with the pair that the file puts it in."""

    line: int
    pair: PairClaim
    coup: CoupClaim | None = None
