"""`puntobanco verify` at a shared table, where the seeds deal a whole shoe."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import typer

from puntobanco.cli.common import Status, console, print_json
from puntobanco.cli.verify.output import Given, print_commitment, print_coup, to_json
from puntobanco.cli.verify.shares import NO_SHARES, load_shares, print_swaps
from puntobanco.fair import seeds
from puntobanco.fair.shares import Swap, mix, swap_all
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


class Mixed(NamedTuple):
    """What a coup's shares did."""

    shares: list[str]
    mix: str
    swaps: list[Swap]

    def to_json(self) -> dict[str, Any]:
        swaps = [
            swap._asdict() | {"card": str(swap.card), "replaced": str(swap.replaced)}
            for swap in self.swaps
        ]
        return {"shares": self.shares, "mix": self.mix, "swaps": swaps}


class DealtShoe(NamedTuple):
    shown: Card
    burnt: Sequence[Card]
    coups: dict[int, Coup]
    mixed: dict[int, Mixed]
    """Both are by place."""

    def coup_at(self, place: int | None, advice: str) -> Coup:
        if place is None:
            return next(iter(self.coups.values()))
        if place not in self.coups:
            nearest = min(self.coups, key=lambda start: abs(start - place))
            reason = f"These seeds start no coup at place {place}. One starts at {nearest}."
            raise InputError("bad_place", reason + advice)
        return self.coups[place]

    def to_json(self) -> dict[str, Any]:
        coups = [
            {"number": number, "place": place, "cards": [*map(str, coup.cards)]}
            | coup_to_json(coup)
            | (self.mixed[place].to_json() if place in self.mixed else {})
            for number, (place, coup) in enumerate(self.coups.items(), 1)
        ]
        return {"shown": str(self.shown), "burnt": [*map(str, self.burnt)], "coups": coups}


def verify_shoe(
    rules: TableRules,
    cut: int,
    given: Given,
    texts: list[str],
    source: str | None,
    place: int | None,
    as_json: bool,
) -> None:
    contributions = given.pasted.contributions(texts)
    joint = seeds.joint_client_seed(given.commitment or given.actual, contributions)
    if given.client_seed is None and not contributions:
        raise InputError("missing_option", "Give the shoe's --client-seed, or each --contribution.")
    client_seed = joint if given.client_seed is None else given.pasted.joint_seed(given.client_seed)
    follows = client_seed == joint if contributions else None
    matches = None if given.client_seed is None else follows
    cards = shuffle(given.server_seed, client_seed, 0, rules.decks)
    shares = {} if source is None else load_shares(source, given.commitment or given.actual)
    mixed = {
        at: Mixed(shares[at], mix(given.actual, at, shares[at]), swaps)
        for at, swaps in swap_all(cards, given.server_seed, shares).items()
    }
    shoe = _deal_shoe(rules, cards, cut, mixed)
    if source is None:
        given.pasted.notes.append(NO_SHARES)
    elif (stray := mixed.keys() - shoe.coups.keys()) and False not in (given.matches, follows):
        reason = f"There are shares for place {min(stray)}, where these seeds start no coup."
        raise InputError("bad_shares", f"{reason} Check the seeds, and give all of the shares.")
    coup = shoe.coup_at(place, " Shares move the coups: give --shares." * (source is None))
    if as_json:
        seed = {"client_seed": client_seed, "client_seed_matches": matches}
        seed |= {"shares_given": source is not None}
        print_json(to_json(rules, given, "shoe", cards, coup) | seed | shoe.to_json())
    else:
        print_commitment(given)
        console().print(f"Client seed {client_seed}\n{_JOINT_VERDICTS[follows]}\n")
        _print_shoe(rules, shoe)
        if place is not None:
            console().print(f"\nThe coup at place {place}\n")
            if own := mixed.get(place):
                print_swaps(len(own.shares), own.mix, own.swaps)
            print_coup(rules, coup)
        if source is None:
            console().print("\nWithout --shares, this may not be what was dealt.", style="bold")
    if False in (given.matches, follows):
        raise typer.Exit(Status.CHECK_FAILED)


def _deal_shoe(
    rules: TableRules, shoe: Sequence[Card], cut: int, mixed: dict[int, Mixed]
) -> DealtShoe:
    start = place = first_place(shoe[0])
    coups = {}
    for coup in deal_through(rules, shoe, cut):
        coups[place] = coup
        place += len(coup.cards)
    return DealtShoe(shoe[0], shoe[1:start], coups, mixed)


def _print_shoe(rules: TableRules, shoe: DealtShoe) -> None:
    out, names = console(), rules.names
    out.print(f"{shoe.shown} is shown, which burns {len(shoe.burnt)}: {format_cards(shoe.burnt)}\n")
    width = max(len("As As As = 3"), len(names.player), len(names.banker))
    hands = f"{names.player:{width}}  {names.banker:{width}}"
    out.print(f"Coup  Place  {'Shares  ' * bool(shoe.mixed)}{hands}  Result", style="bold")
    for number, (place, coup) in enumerate(shoe.coups.items(), 1):
        player, banker = (
            f"{format_cards(hand.cards):8} = {hand.total}" for hand in (coup.player, coup.banker)
        )
        result = getattr(names, coup.winner)
        count = len(shoe.mixed[place].shares) if place in shoe.mixed else 0
        shares = f"{count:6}  " * bool(shoe.mixed)
        out.print(f"{number:4}  {place:5}  {shares}{player:{width}}  {banker:{width}}  {result}")
    out.print(f"\nThe cut card makes coup {len(shoe.coups)} the last.")
