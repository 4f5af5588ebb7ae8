"""The roads of a player's recent coups at a table."""

from typing import Annotated

from fastapi import Query

from puntobanco.formats.roads_json import roads_to_json
from puntobanco.game.ending import Side, Winner
from puntobanco.game.results import initials
from puntobanco.game.roads import Color
from puntobanco.game.roads import Roads as Board
from puntobanco.game.rules import Names
from puntobanco.house.play import history, roads
from puntobanco.web.api.models import Answer, api_router
from puntobanco.web.dependencies import TheHouse, Token

router = api_router("roads")


class Cell(Answer):
    column: int
    row: int


class Bead(Cell):
    winner: Winner
    player_pair: bool
    banker_pair: bool
    coup_id: int


class BigRoadCell(Cell):
    winner: Winner
    ties: int
    player_pair: bool
    banker_pair: bool


class DerivedCell(Cell):
    color: Color


class Counts(Answer):
    coups: int
    banker: int
    player: int
    tie: int
    banker_pair: int
    player_pair: int


class Roads(Answer):
    bead_plate: list[Bead]
    big_road: list[BigRoadCell]
    big_eye_boy: list[DerivedCell]
    small_road: list[DerivedCell]
    cockroach_pig: list[DerivedCell]
    ask: dict[Side, list[Color | None]]
    counts: Counts
    initials: dict[Winner, str]


def roads_answer(board: Board, names: Names) -> Roads:
    return Roads.model_validate(roads_to_json(board) | {"initials": initials(names)})


@router.get("/tables/{table_id}/roads", responses={409: {}})
async def get_roads(
    table_id: str,
    house: TheHouse,
    token: Token,
    before: Annotated[int | None, Query(ge=1, le=history.MAX_COUP_ID)] = None,
) -> Roads:
    """The roads of your recent coups here, or as they stood before the coup `before`."""
    board = await house.view(token, roads.board, table_id, before)
    return roads_answer(board, house.rulebook.table(table_id).rules.names)
