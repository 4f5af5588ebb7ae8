"""What an export holds, whichever way it is written. docs/evidence.md is the specification."""

from collections.abc import Iterable
from typing import Any, NamedTuple, Protocol

from puntobanco.game.rules import TableRules

FORMAT = "puntobanco-export"
VERSION = 1


class Header(NamedTuple):
    player: str
    public_key: str
    exported_at: str
    rules: dict[str, TableRules]
    """By hash, the rules of every coup that follows."""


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


class Writer(Protocol):
    """Turns an export into text a piece at a time, so that none is ever whole in memory."""

    def __init__(self, header: Header) -> None: ...

    def start(self) -> str: ...

    def write(self, records: Iterable[Pair | ExportedCoup]) -> str: ...

    def finish(self) -> str: ...
