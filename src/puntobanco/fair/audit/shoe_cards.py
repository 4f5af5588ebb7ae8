"""A shoe's own line, whoever bet on it: its contributions, rules, burn, coups and cut card."""

from collections.abc import Iterator
from typing import NamedTuple

from puntobanco.fair import seeds
from puntobanco.fair.audit.findings import Fault
from puntobanco.fair.audit.play import replay
from puntobanco.fair.audit.series import SeriesClaim, ShoeClaim
from puntobanco.fair.shuffle import shuffle
from puntobanco.game.cards import DECK, Card, format_cards, parse_cards
from puntobanco.game.rules import TableRules
from puntobanco.game.shoe import first_place, is_last
from puntobanco.words import audit as words

_CARD_WIDTH = len("As ")


class ShoeCards(NamedTuple):
    order: str | None
    """The shuffled shoe, from the seed that was committed to. As text it takes little memory."""
    dealt: dict[int, str] | None
    """The house's record by place, unless it was withheld."""
    next_place: int
    reached_cut_card: bool
    retired: bool = False
    shown: str | None = None
    watched: tuple[tuple[int, str], ...] = ()
    own_shares: tuple[tuple[int, str], ...] = ()
    known_until: int | None = None
    """The place from which shares that are not in the file may have moved the cards."""

    def can_deal(self, place: int) -> bool:
        return self.order is not None and (self.known_until is None or place < self.known_until)

    def has_lost(self, place: int) -> bool:
        """Whether a restore can have taken a coup at this place out of the record."""
        return self.retired and not self.reached_cut_card and place >= self.next_place

    def misdealt(self, place: int, cards: str) -> Fault | None:
        start = place * _CARD_WIDTH
        due = (self.order or "")[start : start + len(cards)]
        if due == cards or not self.can_deal(place):
            return None
        phrase = words.CARDS_NOT_DUE if due else words.NO_CARDS_DUE
        return Fault("wrong_cards", phrase(given=cards, due=due))

    def receipt_faults(self, place: int, cards: str) -> Iterator[Fault]:
        if fault := self.misdealt(place, cards):
            yield fault
        elif self.dealt is None or self.has_lost(place):
            return
        elif (due := self.dealt.get(place)) != cards:
            phrase = words.CARDS_NOT_DEALT if due else words.NO_CARDS_DEALT
            yield Fault("wrong_cards", phrase(given=cards, due=due))


def lay_out(series: SeriesClaim, shoe: ShoeClaim) -> ShoeCards:
    rules, seed, order = shoe.rules.table, series.server_seed, None
    if rules and seed and series.client_seed and seeds.commitment(seed) == series.commitment:
        order = format_cards(shuffle(seed, series.client_seed, 0, rules.decks))
    seen = shoe.shown, shoe.watched, shoe.own_shares
    if series.withheld or shoe.shown is None:
        return ShoeCards(order, None, 0, False, False, *seen)
    dealt, place = {}, first_place(Card.parse(shoe.shown))
    for cards in shoe.dealt:
        dealt[place] = cards
        place += len(cards.split())
    reached_cut_card = bool(rules and dealt and _is_last(rules, max(dealt)))
    return ShoeCards(order, dealt, place, reached_cut_card, series.retired, *seen)


def shoe_faults(series: SeriesClaim, shoe: ShoeClaim, cards: ShoeCards) -> Iterator[Fault]:
    """Any of these fails every coup of the shoe."""
    yield from _contribution_faults(series, shoe)
    if shoe.rules.fault:
        yield Fault("swapped_rules", shoe.rules.fault)
    if shoe.rules.table and not shoe.rules.table.shared:
        yield Fault("swapped_rules", words.RULES_NOT_SHARED())
    if series.seen and series.seen.rules_hash != series.rules_hash:
        yield Fault("swapped_rules", words.RULES_NOT_SEEN())
    if shoe.rules.table and cards.dealt:
        yield from _dealing_faults(shoe.rules.table, cards.dealt)


def _contribution_faults(series: SeriesClaim, shoe: ShoeClaim) -> Iterator[Fault]:
    if not series.client_seed:
        return
    joint = seeds.joint_client_seed(series.commitment or "", shoe.contributions)
    if series.client_seed != joint:
        detail = words.CLIENT_SEED_NOT_JOINT(given=series.client_seed, due=joint)
        yield Fault("altered_client_seed", detail)
    if series.seen and (own := series.seen.contribution) not in (None, *shoe.contributions):
        yield Fault("altered_client_seed", words.CONTRIBUTION_LEFT_OUT(given=own))


def card_faults(cards: ShoeCards) -> Iterator[Fault]:
    """Once the draws' swaps are made. Any of these too fails every coup of the shoe."""
    recorded = ({0: cards.shown} if cards.shown else {}) | (cards.dealt or {})
    is_withheld = cards.dealt is None
    unrecorded = {at: seen for at, seen in cards.watched if is_withheld or cards.has_lost(at)}
    for place, given in [*recorded.items(), *unrecorded.items()]:
        if fault := cards.misdealt(place, given):
            yield fault._replace(place=place)
            break  # the coups after one wrong card are seldom right
    for place, seen in cards.watched:
        if place in unrecorded or (now := recorded.get(place)) == seen:
            continue
        if now:
            yield Fault("rewritten_coup", words.CARDS_SEEN_CHANGED(seen=seen, given=now), place)
        else:
            yield Fault("dropped_coup", words.CARDS_SEEN_DROPPED(seen=seen), place)


def _dealing_faults(rules: TableRules, dealt: dict[int, str]) -> Iterator[Fault]:
    is_over = False
    for place, cards in dealt.items():
        if is_over:
            yield Fault("past_cut_card", words.PAST_CUT_CARD(), place)
            return
        if isinstance(fault := replay(rules, parse_cards(cards)), Fault):
            yield fault._replace(place=place)
        is_over = _is_last(rules, place)


def _is_last(rules: TableRules, place: int) -> bool:
    return is_last(len(DECK) * rules.decks - place, rules.shared.cut if rules.shared else 0)
