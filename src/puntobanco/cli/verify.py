"""`puntobanco verify`."""

from typing import Annotated, Literal

import typer

from puntobanco.cli.common import (
    JsonOption,
    Status,
    TableOption,
    TablesOption,
    chosen_table,
    console,
    print_json,
)
from puntobanco.fair import seeds
from puntobanco.fair.shuffle import shuffle
from puntobanco.fair.stake import in_shoe_order, stake_cards
from puntobanco.formats.builtin import DEFAULT_TABLE_ID
from puntobanco.formats.coup_json import coup_to_json
from puntobanco.formats.pasted import Pasted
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
    tables: TablesOption = None,
    scheme: Annotated[
        Literal["shoe", "stake"], typer.Option(help="This site's shuffled shoe, or Stake's draw.")
    ] = "shoe",
    as_json: JsonOption = False,
) -> None:
    """Deal a coup again from its seeds, with no server. Exits 1 if the commitment differs."""
    if scheme == "stake" and table != DEFAULT_TABLE_ID:
        raise InputError("bad_table", "Stake's scheme has only the standard rule: drop --table.")
    rules = chosen_table(table, tables)
    pasted = Pasted()
    if commitment is not None:
        commitment = pasted.commitment(commitment)
    client_seed = pasted.trimmed("client seed", client_seed)
    if scheme == "stake":
        server_seed = pasted.any_text_seed(server_seed, commitment)
        cards = stake_cards(server_seed, client_seed, nonce)
        coup = play_coup(rules, in_shoe_order(cards))
    else:
        server_seed = pasted.hex("server seed", server_seed)
        cards = shuffle(server_seed, client_seed, nonce, rules.decks)[:MAX_COUP_CARDS]
        coup = play_coup(rules, cards)
    actual = seeds.commitment(server_seed)
    matches = None if commitment is None else commitment == actual

    if as_json:
        found = {"commitment": actual, "commitment_matches": matches, "table": rules.id}
        given = {"scheme": scheme, "notes": pasted.notes}
        print_json(found | given | {"cards": [str(card) for card in cards]} | coup_to_json(coup))
    else:
        for note in pasted.notes:
            console().print(f"Note: {note}")
        console().print(f"Commitment  {actual}\n{_VERDICTS[matches]}\n")
        source = "The draw starts" if scheme == "stake" else "The shoe starts"
        console().print(f"{source} {format_cards(cards)}\n")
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
