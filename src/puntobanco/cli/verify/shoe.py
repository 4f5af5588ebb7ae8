"""`puntobanco verify` at a shared table, where the seeds deal a whole shoe."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import typer

from puntobanco.cli.common import Status, console, print_json
from puntobanco.cli.verify.output import Given, print_commitment, print_coup, to_json
from puntobanco.fair import seeds
from puntobanco.fair.shuffle import shuffle
from puntobanco.formats.coup_json import coup_to_json
from puntobanco.game.cards import Card, format_cards
from puntobanco.game.coup import Coup
from puntobanco.game.errors import InputError
from puntobanco.game.rules import TableRules
from puntobanco.game.shoe import deal_through, first_place

_JOINT_VERDICTS = {
    True: "It is the joint seed of the contributions that you gave.",
    False: "It DOES NOT FOLLOW from the contributions that you gave, in that order.",
    None: "Not checked: pass each of the shoe's contributions as --contribution.",
}


class DealtShoe(NamedTuple):
    shown: Card
    burnt: Sequence[Card]
    coups: dict[int, Coup]
    """By place."""

    def coup_at(self, place: int | None) -> Coup:
        if place is None:
            return next(iter(self.coups.values()))
        if place not in self.coups:
            nearest = min(self.coups, key=lambda start: abs(start - place))
            raise InputError(
                "bad_place", f"These seeds start no coup at place {place}. One starts at {nearest}."
            )
        return self.coups[place]

    def to_json(self) -> dict[str, Any]:
        coups = [
            {"number": number, "place": place, "cards": [*map(str, coup.cards)]}
            | coup_to_json(coup)
            for number, (place, coup) in enumerate(self.coups.items(), 1)
        ]
        return {"shown": str(self.shown), "burnt": [*map(str, self.burnt)], "coups": coups}


def verify_shoe(
    rules: TableRules, cut: int, given: Given, texts: list[str], place: int | None, as_json: bool
) -> None:
    contributions = given.pasted.contributions(texts)
    joint = seeds.joint_client_seed(given.commitment or given.actual, contributions)
    if given.client_seed is None and not contributions:
        raise InputError("missing_option", "Give the shoe's --client-seed, or each --contribution.")
    client_seed = joint if given.client_seed is None else given.pasted.joint_seed(given.client_seed)
    follows = client_seed == joint if contributions else None
    matches = None if given.client_seed is None else follows
    cards = shuffle(given.server_seed, client_seed, 0, rules.decks)
    shoe = _deal_shoe(rules, cards, cut)
    coup = shoe.coup_at(place)
    if as_json:
        seed = {"client_seed": client_seed, "client_seed_matches": matches}
        print_json(to_json(rules, given, "shoe", cards, coup) | seed | shoe.to_json())
    else:
        print_commitment(given)
        console().print(f"Client seed {client_seed}\n{_JOINT_VERDICTS[follows]}\n")
        _print_shoe(rules, shoe)
        if place is not None:
            console().print(f"\nThe coup at place {place}\n")
            print_coup(rules, coup)
    if False in (given.matches, follows):
        raise typer.Exit(Status.CHECK_FAILED)


def _deal_shoe(rules: TableRules, shoe: Sequence[Card], cut: int) -> DealtShoe:
    start = place = first_place(shoe[0])
    coups = {}
    for coup in deal_through(rules, shoe, cut):
        coups[place] = coup
        place += len(coup.cards)
    return DealtShoe(shoe[0], shoe[1:start], coups)


def _print_shoe(rules: TableRules, shoe: DealtShoe) -> None:
    out, names = console(), rules.names
    out.print(f"{shoe.shown} is shown, which burns {len(shoe.burnt)}: {format_cards(shoe.burnt)}\n")
    width = max(len("As As As = 3"), len(names.player), len(names.banker))
    out.print(f"Coup  Place  {names.player:{width}}  {names.banker:{width}}  Result", style="bold")
    for number, (place, coup) in enumerate(shoe.coups.items(), 1):
        player, banker = (
            f"{format_cards(hand.cards):8} = {hand.total}" for hand in (coup.player, coup.banker)
        )
        result = getattr(names, coup.winner)
        out.print(f"{number:4}  {place:5}  {player:{width}}  {banker:{width}}  {result}")
    out.print(f"\nThe cut card makes coup {len(shoe.coups)} the last.")
