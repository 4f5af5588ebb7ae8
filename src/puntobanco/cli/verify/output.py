"""What `puntobanco verify` says of the commitment and of one coup."""

from typing import Any, NamedTuple

from puntobanco.cli.common import console
from puntobanco.fair import seeds
from puntobanco.formats.coup_json import coup_to_json
from puntobanco.formats.pasted import Pasted
from puntobanco.game.cards import Card, format_cards
from puntobanco.game.coup import MAX_COUP_CARDS, Coup
from puntobanco.game.rules import TableRules


class Given(NamedTuple):
    server_seed: str
    commitment: str | None
    client_seed: str | None
    pasted: Pasted

    @property
    def actual(self) -> str:
        return seeds.commitment(self.server_seed)

    @property
    def matches(self) -> bool | None:
        return None if self.commitment is None else self.commitment == self.actual


def to_json(
    rules: TableRules, given: Given, scheme: str, cards: list[Card], coup: Coup
) -> dict[str, Any]:
    return {
        "commitment": given.actual,
        "commitment_matches": given.matches,
        "table": rules.id,
        "scheme": scheme,
        "notes": given.pasted.notes,
        "cards": [str(card) for card in cards[:MAX_COUP_CARDS]],
        **coup_to_json(coup),
    }


def print_commitment(given: Given) -> None:
    for note in given.pasted.notes:
        console().print(f"Note: {note}")
    console().print(f"Commitment  {given.actual}\n{_VERDICTS[given.matches]}\n")


_VERDICTS = {
    True: "It matches the one that you gave.",
    False: "It DOES NOT MATCH the one that you gave: this is not the seed that was promised.",
    None: "Not checked: pass the one that you saw before playing as --commitment.",
}


def print_coup(rules: TableRules, coup: Coup) -> None:
    out = console()
    width = max(len(rules.names.player), len(rules.names.banker))
    for name, hand in ((rules.names.player, coup.player), (rules.names.banker, coup.banker)):
        out.print(f"{name:{width}}  {format_cards(hand.cards):8}  = {hand.total}")
    out.print()
    for step in coup.steps:
        if step.action not in ("deal", "show"):
            style = "bold" if step.action == "result" else None
            out.print(step.rule + (f" {step.card}" if step.card else ""), style=style)
