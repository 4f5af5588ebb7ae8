"""A shared shoe's cards, whoever bet on them: what the file says, and what the seeds give."""

from collections.abc import Iterator
from typing import NamedTuple

from puntobanco.fair import seeds
from puntobanco.fair.findings import Fault
from puntobanco.fair.play_checks import replay
from puntobanco.fair.shoe_claims import ShoeClaim
from puntobanco.fair.shuffle import shuffle
from puntobanco.game.cards import DECK, Card, format_cards, parse_cards
from puntobanco.game.rules import TableRules
from puntobanco.game.shoe import first_place, is_last

_CARD_WIDTH = len("As ")


class ShoeCards(NamedTuple):
    order: str | None
    """The shuffled shoe, from the seed that was committed to. As text it takes little memory."""
    dealt: dict[int, str] | None
    """The house's record by place, unless it was withheld."""
    next_place: int
    reached_cut_card: bool
    retired: bool = False

    def has_lost(self, place: int) -> bool:
        """Whether a restore can have taken a coup at this place out of the record."""
        return self.retired and not self.reached_cut_card and place >= self.next_place

    def misdealt(self, place: int, cards: str) -> Fault | None:
        start = place * _CARD_WIDTH
        due = cards if self.order is None else self.order[start : start + len(cards)]
        if due == cards:
            return None
        return Fault("wrong_cards", f"The cards are {cards}, but the seeds give {due or 'none'}.")

    def receipt_faults(self, place: int, cards: str) -> Iterator[Fault]:
        if fault := self.misdealt(place, cards):
            yield fault
        elif self.dealt is None or self.has_lost(place):
            return
        elif (dealt := self.dealt.get(place, "no coup")) != cards:
            yield Fault("wrong_cards", f"The cards are {cards}, but the shoe dealt {dealt} here.")


def lay_out(shoe: ShoeClaim) -> ShoeCards:
    rules, seed, order = shoe.rules.table, shoe.server_seed, None
    if rules and seed and shoe.client_seed and seeds.commitment(seed) == shoe.commitment:
        order = format_cards(shuffle(seed, shoe.client_seed, 0, rules.decks))
    if shoe.withheld or shoe.shown is None:
        return ShoeCards(order, None, 0, reached_cut_card=False)
    dealt, place = {}, first_place(Card.parse(shoe.shown))
    for cards in shoe.dealt:
        dealt[place] = cards
        place += len(cards.split())
    reached_cut_card = bool(rules and dealt and _is_last(rules, max(dealt)))
    return ShoeCards(order, dealt, place, reached_cut_card, shoe.retired)


def card_faults(shoe: ShoeClaim, cards: ShoeCards) -> Iterator[tuple[int, Fault]]:
    """Each with its place."""
    recorded = ({0: shoe.shown} if shoe.shown else {}) | (cards.dealt or {})
    watched = sorted(shoe.seen.cards.items()) if shoe.seen else []
    unrecorded = {at: given for at, given in watched if shoe.withheld or cards.has_lost(at)}
    for place, given in [*recorded.items(), *unrecorded.items()]:
        if fault := cards.misdealt(place, given):
            yield place, fault
            break  # the coups after one wrong card are seldom right
    if shoe.rules.table and cards.dealt:
        yield from _dealing_faults(shoe.rules.table, cards.dealt)
    for place, given in watched:
        if place not in unrecorded and (now := recorded.get(place)) != given:
            detail = f"The player saw {given}, but the house's record has {now or 'no such coup'}."
            yield place, Fault("rewritten_coup" if now else "dropped_coup", detail)


def _dealing_faults(rules: TableRules, dealt: dict[int, str]) -> Iterator[tuple[int, Fault]]:
    is_over = False
    for place, cards in dealt.items():
        if is_over:
            yield place, Fault("past_cut_card", "This coup was dealt after the shoe's last.")
            return
        if isinstance(fault := replay(rules, parse_cards(cards)), Fault):
            yield place, fault
        is_over = _is_last(rules, place)


def _is_last(rules: TableRules, place: int) -> bool:
    return is_last(len(DECK) * rules.decks - place, rules.shared.cut if rules.shared else 0)
