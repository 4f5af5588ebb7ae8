"""What an export holds, whichever way it is written. docs/evidence.md is the specification."""

from collections.abc import Iterable
from typing import Any, NamedTuple, Protocol

from puntobanco.fair.restores import Retirement
from puntobanco.game.rules import TableRules

FORMAT = "puntobanco-export"
VERSION = 1
VERSION_WITH_SHOES = 2
VERSION_WITH_RESTORES = 3
CSV_VERSION_WITH_SEMICOLONS = 4
VERSION_WITH_SECRET_RETIREMENTS = 4


class Notice(NamedTuple):
    """That the house was restored from a backup."""

    backup_at: str
    restored_at: str
    first_number: int
    signature: str


class Header(NamedTuple):
    player: str
    public_key: str
    exported_at: str
    rules: dict[str, TableRules]
    """By hash, the rules of every coup that follows."""
    has_shoes: bool = False
    """Whether any `Shoe` may follow the pairs."""
    notices: tuple[Notice, ...] = ()
    has_semicolons: bool = False
    """Whether the client seed of any pair that follows holds one."""
    keeps_secret: bool = False
    """Whether a seed that one of those retired may be unrevealed."""

    @property
    def version(self) -> int:
        """The oldest that can hold the file, so that older checkers read all that they can."""
        if self.notices:
            return VERSION_WITH_RESTORES
        return VERSION_WITH_SHOES if self.has_shoes else VERSION


class Closing(NamedTuple):
    coups: int
    last: str | None
    signature: str


class Pair(NamedTuple):
    pair: int
    commitment: str
    commitment_signature: str
    client_seed: str
    server_seed: str | None
    """None, like `closing`, until the pair is revealed."""
    closing: Closing | None
    retired: Retirement | None = None


class ExportedCoup(NamedTuple):
    """A coup of the `Pair` that came last before it."""

    id: int
    table: str
    dealt_at: str
    commitment: str
    client_seed: str
    nonce: int
    rules_hash: str
    cards: list[str]
    winner: str
    bets: dict[str, dict[str, Any]]
    balance_cents: int
    previous: str | None
    signature: str


class ShoeClosing(NamedTuple):
    dealt: int
    coups: int
    last: str | None
    signature: str


class Shoe(NamedTuple):
    """A shared table's shoe to which the player contributed, or on which they bet."""

    room: str
    shoe: int
    commitment: str
    rules_hash: str
    commitment_signature: str
    contributions: list[str]
    client_seed: str
    shown: str
    """The first card, which sets the burn."""
    dealt: list[str]
    """Every coup's cards, with spaces between, whether or not the player bet on it."""
    server_seed: str | None
    """None, like `closing`, until the shoe is revealed."""
    closing: ShoeClosing | None
    retired: Retirement | None = None


class ShoeCoup(NamedTuple):
    """The player's wager on a coup of the `Shoe` that came last before it."""

    id: int
    table: str
    dealt_at: str
    commitment: str
    client_seed: str
    place: int
    rules_hash: str
    revision: int
    cards: list[str]
    winner: str
    bets: dict[str, dict[str, Any]]
    balance_cents: int
    previous: str | None
    signature: str


class Withdrawal(NamedTuple):
    """The empty slip that was the player's last for a place in that `Shoe`."""

    place: int
    revision: int
    signature: str


Record = Pair | ExportedCoup | Shoe | Withdrawal | ShoeCoup


class Writer(Protocol):
    """Turns an export into text a piece at a time, so that none is ever whole in memory."""

    def __init__(self, header: Header) -> None: ...

    def start(self) -> str: ...

    def write(self, records: Iterable[Record]) -> str: ...

    def finish(self) -> str: ...
