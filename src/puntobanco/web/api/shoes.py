"""Shared tables' shoes, past and present."""

from functools import partial
from typing import Annotated

from fastapi import Query

from puntobanco.house import history
from puntobanco.house.rooms import shoe_views
from puntobanco.web.api.models import Answer, api_router
from puntobanco.web.api.room_models import Shoe, shoe_answer
from puntobanco.web.dependencies import TheHouse, Token

router = api_router("shared tables")

MAX_PAGE_SIZE = 50


class OwnShoe(Shoe):
    coups: int


class Shoes(Answer):
    items: list[OwnShoe]
    next: str | None


@router.get("/shoes")
async def list_shoes(
    house: TheHouse,
    token: Token,
    limit: Annotated[int, Query(ge=1, le=MAX_PAGE_SIZE)] = 10,
    before: Annotated[int | None, Query(ge=1, le=history.MAX_COUP_ID)] = None,
) -> Shoes:
    """Those that you contributed to or bet on, newest first."""
    parts = await house.view(token, shoe_views.parts, limit + 1, before)
    items = [OwnShoe(**dict(shoe_answer(part.shoe)), coups=part.coups) for part in parts[:limit]]
    return Shoes(items=items, next=str(parts[limit - 1].id) if len(parts) > limit else None)


@router.get("/shoes/{commitment}")
async def get_shoe(commitment: str, house: TheHouse) -> Shoe:
    return shoe_answer(await house.rooms.shoe(commitment))


@router.get("/rooms/{room_id}/shoes/{number}")
async def get_room_shoe(room_id: str, number: int, house: TheHouse) -> Shoe:
    return shoe_answer(await house.rooms.view(room_id, partial(shoe_views.numbered, number=number)))
