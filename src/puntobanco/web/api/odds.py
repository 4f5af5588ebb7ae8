"""A table's exact odds from any cards left in its shoe."""

from typing import Annotated, Any

from fastapi import Query

from puntobanco.analysis.odds import effects_of_removal, exact_odds
from puntobanco.analysis.odds_json import effects_to_json, odds_to_json
from puntobanco.game.cards import Card, parse_cards
from puntobanco.game.ending import Winner
from puntobanco.game.errors import InputError
from puntobanco.game.rules import TableRules
from puntobanco.house.backlog import Backlog
from puntobanco.web.api.models import Answer, api_router
from puntobanco.web.dependencies import TheHouse

MAX_REMOVE_LENGTH = 4_096
"""Enough for a whole shoe in the longest way of writing cards."""

router = api_router("tables")

# Anyone may ask, so one thread counts for all, and no crowd takes the processor from the deals.
_backlog = Backlog(
    "odds",
    threads=1,
    places=64,
    refusal="Many odds are being counted. Ask again shortly.",
    wait_ms=1_000,
)


class ShoeOdds(Answer):
    """Every count is below 2^53, so a reader that holds numbers as doubles loses nothing."""

    table: str
    decks: int
    removed: list[str]
    cards_left: int
    sequences: int
    outcomes: dict[Winner, int]
    spots: dict[str, dict[str, Any]]
    effects_of_removal: dict[str, dict[str, dict[str, Any]]]


@router.get("/tables/{table_id}/odds")
async def get_odds(
    table_id: str,
    house: TheHouse,
    # A list, as a repeated parameter would otherwise lose all its cards but the last.
    remove: Annotated[list[str], Query(default_factory=list, description="As in `As 5h 5h`.")],
) -> ShoeOdds:
    """The exact odds without the cards in `remove`, and the effect of removing one more."""
    rules = house.rulebook.table(table_id).rules
    text = " ".join(remove)
    if len(text) > MAX_REMOVE_LENGTH:
        raise InputError("bad_field", f"'remove' is over {MAX_REMOVE_LENGTH:,} characters long.")
    return await _backlog.run(_count, rules, parse_cards(text))


def _count(rules: TableRules, removed: tuple[Card, ...]) -> ShoeOdds:
    return ShoeOdds(
        table=rules.id,
        decks=rules.decks,
        removed=[str(card) for card in removed],
        **odds_to_json(exact_odds(rules, removed)),
        effects_of_removal=effects_to_json(effects_of_removal(rules, removed)),
    )
