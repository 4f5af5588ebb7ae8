"""Dealing through a shoe as a casino does: the burn, the coups, and the cut card."""

from collections.abc import Iterator, Sequence

from puntobanco.game.cards import Card
from puntobanco.game.coup import MAX_COUP_CARDS, Coup, play_coup
from puntobanco.game.rules import DEFAULT_CUT, MOST_BURNT, TableRules, check_cut


def burn_count(shown: Card) -> int:
    """How many cards are burnt, unseen, after the first is shown. A ten or court counts 10."""
    return shown.value or MOST_BURNT


def first_place(shown: Card) -> int:
    """Where in the shoe, counting from 0, its first coup starts."""
    return 1 + burn_count(shown)


def coup_at(rules: TableRules, shoe: Sequence[Card], place: int) -> Coup:
    return play_coup(rules, shoe[place : place + MAX_COUP_CARDS])


def is_last(cards_left: int, cut: int) -> bool:
    """A coup that starts with `cut` or fewer cards left is the shoe's last."""
    return cards_left <= cut


def deal_through(rules: TableRules, shoe: Sequence[Card], cut: int = DEFAULT_CUT) -> Iterator[Coup]:
    """Every coup of a shoe."""
    check_cut(rules, cut)
    place = first_place(shoe[0])
    while True:
        coup = coup_at(rules, shoe, place)
        yield coup
        if is_last(len(shoe) - place, cut):
            return
        place += len(coup.cards)
