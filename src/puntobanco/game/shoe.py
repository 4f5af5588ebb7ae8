"""Dealing through a shoe as a casino does: the burn, the coups, and the cut card."""

from collections.abc import Iterator, Sequence

from puntobanco.game.cards import DECK, Card
from puntobanco.game.coup import MAX_COUP_CARDS, Coup, play_coup
from puntobanco.game.errors import InputError, quote
from puntobanco.game.rules import TableRules

DEFAULT_CUT = 16
MIN_CUT = 14

_MOST_BURNT = 10


def burn_count(shown: Card) -> int:
    """How many cards are burnt, unseen, after the first is shown. A ten or court counts 10."""
    return shown.value or _MOST_BURNT


def check_cut(rules: TableRules, cut: int) -> None:
    deepest = len(DECK) * rules.decks - 1 - _MOST_BURNT
    if type(cut) is not int or not MIN_CUT <= cut <= deepest:
        raise InputError(
            "bad_cut", f"The cut at this table is {MIN_CUT} to {deepest} cards, not {quote(cut)}."
        )


def deal_through(rules: TableRules, shoe: Sequence[Card], cut: int = DEFAULT_CUT) -> Iterator[Coup]:
    """Every coup of a shoe. One that starts with `cut` or fewer cards left is the last."""
    check_cut(rules, cut)
    place = 1 + burn_count(shoe[0])
    while True:
        coup = play_coup(rules, shoe[place : place + MAX_COUP_CARDS])
        yield coup
        if len(shoe) - place <= cut:
            return
        place += len(coup.cards)
