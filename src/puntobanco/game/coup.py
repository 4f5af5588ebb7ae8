"""Playing one coup from the top of a shoe."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from puntobanco.game import narration
from puntobanco.game.cards import Card, total
from puntobanco.game.ending import Ending, Pairing, Side, Winner
from puntobanco.game.errors import InputError
from puntobanco.game.rules import TableRules

MAX_COUP_CARDS = 6

Action = Literal["deal", "show", "natural", "draw", "stand", "result"]

_SIDES: tuple[Side, Side] = ("player", "banker")


class Step(NamedTuple):
    """One thing that the dealer did, and in `rule` the reason, in the table's own names."""

    action: Action
    rule: str
    side: Side | None = None
    card: Card | None = None
    total: int | None = None
    """The side's total once this step is done."""


@dataclass(frozen=True, slots=True)
class Hand:
    cards: tuple[Card, ...]

    @property
    def total(self) -> int:
        return total(self.cards)

    @property
    def pairing(self) -> Pairing:
        first, second = self.cards[:2]
        if first.rank != second.rank:
            return "none"
        return "perfect" if first.suit == second.suit else "mixed"


@dataclass(frozen=True, slots=True)
class Coup:
    player: Hand
    banker: Hand
    cards: tuple[Card, ...]
    """The four to six cards dealt, in the order they left the shoe."""
    steps: tuple[Step, ...]
    ending: Ending

    @property
    def winner(self) -> Winner:
        return self.ending.winner


def play_coup(rules: TableRules, cards: Iterable[Card]) -> Coup:
    """Deal one coup, taking only the cards it needs: pass an iterator to deal through a shoe."""
    dealer = _Dealer(rules, iter(cards))
    dealer.deal_and_show()
    if not dealer.call_naturals():
        dealer.play_third_cards()
    return dealer.finish()


class _Dealer:
    def __init__(self, rules: TableRules, shoe: Iterator[Card]) -> None:
        self._rules = rules
        self._shoe = shoe
        self._dealt: list[Card] = []
        self._hands: dict[Side, list[Card]] = {"player": [], "banker": []}
        self._totals: dict[Side, int] = {"player": 0, "banker": 0}
        self._steps: list[Step] = []

    def deal_and_show(self) -> None:
        names = self._rules.names
        for side in _SIDES * 2:
            self._record("deal", side, narration.deal(names, side), self._take(side))
        for side in _SIDES:
            self._record("show", side, narration.show(names, side, self._totals[side]))

    def call_naturals(self) -> bool:
        naturals = [side for side in _SIDES if self._rules.drawing.is_natural(self._totals[side])]
        for side in naturals:
            rule = narration.natural(self._rules.names, side, self._totals[side])
            self._record("natural", side, rule)
        return bool(naturals)

    def play_third_cards(self) -> None:
        drawing = self._rules.drawing
        player, banker = self._totals["player"], self._totals["banker"]

        draws = drawing.player_draws(player)
        third = self._act("player", draws, narration.player_turn(self._rules.names, player, draws))

        draws = drawing.banker_draws(banker, player, third.value if third else None)
        rule = narration.banker_turn(self._rules, banker, self._totals["player"], third, draws)
        self._act("banker", draws, rule)

    def finish(self) -> Coup:
        player, banker = (Hand(tuple(self._hands[side])) for side in _SIDES)
        ending = Ending(
            self._totals["player"],
            self._totals["banker"],
            len(player.cards),
            len(banker.cards),
            player.pairing,
            banker.pairing,
        )
        result = Step("result", narration.result(self._rules.names, ending))
        return Coup(player, banker, tuple(self._dealt), (*self._steps, result), ending)

    def _act(self, side: Side, draws: bool, rule: str) -> Card | None:
        card = self._take(side) if draws else None
        self._record("draw" if draws else "stand", side, rule, card)
        return card

    def _take(self, side: Side) -> Card:
        card = next(self._shoe, None)
        if card is None:
            raise InputError(
                "too_few_cards", f"This coup needs more than the {len(self._dealt)} cards given."
            )
        if not isinstance(card, Card):
            raise TypeError("A coup is dealt from Card values: read text with parse_cards().")
        self._dealt.append(card)
        self._hands[side].append(card)
        self._totals[side] = total(self._hands[side])
        return card

    def _record(self, action: Action, side: Side, rule: str, card: Card | None = None) -> None:
        self._steps.append(Step(action, rule, side, card, self._totals[side]))
