"""What a file says of a shared table's shoe. None stands for what it does not say."""

from typing import NamedTuple

from puntobanco.fair.claims import Asked, CoupClaim, RulesClaim, Signers

MAX_DEALT = 200
MAX_SHOE_RECORDS = 2_000


class ShoeName(NamedTuple):
    room: str
    number: int

    def __str__(self) -> str:
        return f"shoe {self.number} at {self.room!r}"


class ShoeClosingClaim(NamedTuple):
    dealt: int
    coups: int
    last: str | None
    signature: str


class SeenShoe(NamedTuple):
    """A shoe as the player's device saw it."""

    commitment: str
    commitment_signature: str
    rules_hash: str
    contribution: str | None
    client_seed: str | None
    cards: dict[int, str]
    """By place: the coups that it watched, and the shown card at 0."""


class ShoeClaim(NamedTuple):
    commitment: str
    commitment_signature: str | None
    rules_hash: str
    rules: RulesClaim
    contributions: tuple[str, ...]
    client_seed: str | None
    shown: str | None
    dealt: tuple[str, ...]
    server_seed: str | None
    closing: ShoeClosingClaim | None
    seen: SeenShoe | None = None
    withheld: bool = False
    retired: bool = False
    """Whether a signed notice says that a restore cut its record short."""


class SlipClaim(NamedTuple):
    """A slip that the player kept, or the house's record of a withdrawal."""

    commitment: str
    client_seed: str
    rules_hash: str
    place: int
    revision: int
    bets: dict[str, int]
    signature: str
    held: bool = False
    asked: Asked | None = None
    asked_place: int | None = None


class ReceiptClaim(NamedTuple):
    coup: CoupClaim
    place: int
    revision: int


class ShoeLine(NamedTuple):
    line: int
    name: ShoeName
    signers: Signers | None
    claim: ShoeClaim | SlipClaim | ReceiptClaim
    server_seed: str | None = None
    """As a CSV repeats it on each row."""
