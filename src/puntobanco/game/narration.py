"""What the dealer says at each step of a coup."""

from puntobanco.game.cards import Card
from puntobanco.game.ending import Ending, Side
from puntobanco.game.rules import Names, TableRules

_SPOKEN_RANKS = {
    "A": "an ace",
    "8": "an 8",
    "T": "a 10",
    "J": "a jack",
    "Q": "a queen",
    "K": "a king",
}


def deal(names: Names, side: Side) -> str:
    return f"A card to {names.of(side)}"


def show(names: Names, side: Side, total: int) -> str:
    return f"{names.of(side)} has {total}"


def natural(names: Names, side: Side, total: int) -> str:
    return f"{names.of(side)} has a natural {total}: no more cards"


def player_turn(names: Names, total: int, draws: bool) -> str:
    return f"{names.player} has {total}: {_verb(draws)}"


def banker_turn(
    rules: TableRules, total: int, player_final_total: int, third: Card | None, draws: bool
) -> str:
    if third is None:
        seen = f"stood on {player_final_total}"
    elif rules.drawing.banker_reads == "third_card":
        seen = f"drew {_SPOKEN_RANKS.get(third.rank, f'a {third.rank}')}"
    else:
        seen = f"drew to {player_final_total}"
    return f"{rules.names.banker} has {total} and {rules.names.player} {seen}: {_verb(draws)}"


def result(names: Names, ending: Ending) -> str:
    low, high = sorted((ending.player_total, ending.banker_total))
    if ending.winner == "tie":
        return f"{names.tie}, {high} to {low}"
    return f"{names.of(ending.winner)} wins, {high} to {low}"


def _verb(draws: bool) -> str:
    return "draws" if draws else "stands"
