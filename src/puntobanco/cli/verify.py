"""`puntobanco verify`."""

from typing import Annotated

import typer

from puntobanco.cli.common import JsonOption, Status, TableOption, console, print_json
from puntobanco.fair import seeds
from puntobanco.fair.shuffle import shuffle
from puntobanco.formats.builtin import DEFAULT_TABLE_ID, builtin_table
from puntobanco.formats.coup_json import coup_to_json
from puntobanco.game.cards import format_cards
from puntobanco.game.coup import MAX_COUP_CARDS, Coup, play_coup
from puntobanco.game.errors import InputError
from puntobanco.game.rules import TableRules


def verify(
    server_seed: Annotated[str, typer.Option(help="The revealed server seed.")],
    client_seed: Annotated[str, typer.Option(help="Your client seed.")],
    nonce: Annotated[int, typer.Option(help="The coup's number in its seed pair, from 0.")],
    commitment: Annotated[
        str | None, typer.Option(help="The commitment that you saw before playing.")
    ] = None,
    table: TableOption = DEFAULT_TABLE_ID,
    as_json: JsonOption = False,
) -> None:
    """Deal a coup again from its seeds, with no server. Exits 1 if the commitment differs."""
    rules = builtin_table(table)
    commitment = commitment and commitment.lower()
    if commitment is not None and not seeds.HEX_256.fullmatch(commitment):
        raise InputError("bad_commitment", "A commitment is exactly 64 hex digits.")
    cards = shuffle(server_seed, client_seed, nonce, rules.decks)[:MAX_COUP_CARDS]
    coup = play_coup(rules, cards)
    actual = seeds.commitment(server_seed)
    matches = None if commitment is None else commitment == actual

    if as_json:
        found = {"commitment": actual, "commitment_matches": matches, "table": rules.id}
        print_json(found | {"cards": [str(card) for card in cards]} | coup_to_json(coup))
    else:
        console().print(f"Commitment  {actual}\n{_VERDICTS[matches]}\n")
        console().print(f"The shoe starts {format_cards(cards)}\n")
        _print_coup(rules, coup)
    if matches is False:
        raise typer.Exit(Status.CHECK_FAILED)


_VERDICTS = {
    True: "It matches the one that you gave.",
    False: "It DOES NOT MATCH the one that you gave: this is not the seed that was promised.",
    None: "Not checked: pass the one that you saw before playing as --commitment.",
}


def _print_coup(rules: TableRules, coup: Coup) -> None:
    out = console()
    width = max(len(rules.names.player), len(rules.names.banker))
    for name, hand in ((rules.names.player, coup.player), (rules.names.banker, coup.banker)):
        out.print(f"{name:{width}}  {format_cards(hand.cards):8}  = {hand.total}")
    out.print()
    for step in coup.steps:
        if step.action not in ("deal", "show"):
            style = "bold" if step.action == "result" else None
            out.print(step.rule + (f" {step.card}" if step.card else ""), style=style)
