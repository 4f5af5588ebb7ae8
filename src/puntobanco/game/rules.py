"""A table's rules: the one value that dealing, settling, odds and the pages all read."""

import re
from dataclasses import dataclass, field

from puntobanco.game.cards import DECK, Card
from puntobanco.game.drawing import DrawingRule
from puntobanco.game.ending import Winner
from puntobanco.game.errors import InputError, did_you_mean, quote
from puntobanco.game.spots import Spot
from puntobanco.words import game_errors as say

MAX_DECKS = 8
DEFAULT_CUT = 16
MIN_CUT = 14
MOST_BURNT = 10

_TABLE_ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")


@dataclass(frozen=True, slots=True)
class Names:
    """What a table calls the two hands and a tie."""

    player: str = "Player"
    banker: str = "Banker"
    tie: str = "Tie"

    def of(self, winner: Winner) -> str:
        name: str = getattr(self, winner)
        return name


@dataclass(frozen=True, slots=True)
class Shared:
    """How a table runs at which many players bet on each coup of one dealt-through shoe."""

    seats: int = 50
    betting_seconds: int = 15
    reveal_seconds: int = 12
    """From one coup's deal to the next betting window."""
    cut: int = DEFAULT_CUT

    def __post_init__(self) -> None:
        for name, most in (("seats", 200), ("betting_seconds", 300), ("reveal_seconds", 60)):
            value = getattr(self, name)
            if type(value) is not int or not 1 <= value <= most:
                raise InputError(
                    "bad_rules", say.OUT_OF_RANGE(key=name, most=most, given=quote(value))
                )


@dataclass(frozen=True, slots=True)
class TableRules:
    """Everything that makes one table differ from another. Vary it with `dataclasses.replace`."""

    id: str
    name: str
    decks: int
    drawing: DrawingRule
    spots: tuple[Spot, ...] = field(hash=False)  # slow to hash, and tables are cache keys
    chips_cents: tuple[int, ...]
    exclusive: tuple[tuple[str, ...], ...] = ()
    """Groups of spots of which a coup's bets may use at most one."""
    names: Names = Names()
    face_up: bool = False
    shared: Shared | None = None
    """None at a solo table, which shuffles anew for every coup."""

    def __post_init__(self) -> None:
        if not _TABLE_ID.fullmatch(self.id):
            raise InputError("bad_rules", say.BAD_TABLE_ID(given=quote(self.id)))
        check_decks(self.decks)
        if self.shared:
            check_cut(self, self.shared.cut)
        if not all(type(chip) is int and chip > 0 for chip in self.chips_cents):
            raise InputError("bad_rules", say.BAD_CHIP())
        ids = [spot.id for spot in self.spots]
        if not ids or len(set(ids)) < len(ids):
            raise InputError("bad_rules", say.BAD_SPOTS())
        for group in self.exclusive:
            for spot_id in group:
                self.spot(spot_id)

    def spot(self, spot_id: str) -> Spot:
        for spot in self.spots:
            if spot.id == spot_id:
                return spot
        hint = did_you_mean(str(spot_id), (spot.id for spot in self.spots))
        raise InputError("unknown_spot", say.UNKNOWN_SPOT(given=quote(spot_id), hint=hint))

    def unshuffled_shoe(self) -> tuple[Card, ...]:
        return DECK * self.decks


def may_take_id(own: TableRules, known: TableRules) -> bool:
    """Shared tables came later, so an operator's solo table keeps an id that one of them has."""
    return known.shared is not None and own.shared is None


def check_decks(decks: int) -> None:
    if type(decks) is not int or not 1 <= decks <= MAX_DECKS:
        raise InputError("bad_decks", say.BAD_DECKS(most=MAX_DECKS, given=quote(decks)))


def check_cut(rules: TableRules, cut: int) -> None:
    deepest = len(DECK) * rules.decks - 1 - MOST_BURNT
    if type(cut) is not int or not MIN_CUT <= cut <= deepest:
        raise InputError("bad_cut", say.BAD_CUT(least=MIN_CUT, most=deepest, given=quote(cut)))
