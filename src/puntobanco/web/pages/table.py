"""The table: solo, shared, or private and reached by invitation."""

from typing import Any

from fastapi import APIRouter, Request, Response

from puntobanco.formats.rules_json import rules_to_json
from puntobanco.house.accounts.guests import WELCOME_CENTS, Me
from puntobanco.house.errors import NotFoundError
from puntobanco.house.house import House
from puntobanco.house.rooms.answers import RoomSummary
from puntobanco.house.rulebook import Table
from puntobanco.web.dependencies import PageTable, TheHouse, Visitor
from puntobanco.web.guide.conditions import push_reasons
from puntobanco.web.links import room_url
from puntobanco.web.pages.barred import barred_page
from puntobanco.web.pages.felt import lay_out
from puntobanco.web.pages.rendering import render

router = APIRouter(include_in_schema=False)


@router.get("/")
@router.get("/tables/{table_id}")
async def table_page(
    request: Request, house: TheHouse, table: PageTable, visitor: Visitor
) -> Response:
    if barred := await barred_page(request, visitor, table.rules.id):
        return barred
    if table.rules.shared:
        return _shared_page(request, house, await house.rooms.describe(table.rules.id), visitor)
    return render(request, "table/page.html", **_felt(house, table, visitor))


@router.get("/invite/{room_id}")
async def invitation_page(
    request: Request, house: TheHouse, room_id: str, visitor: Visitor
) -> Response:
    try:
        room = await house.rooms.describe(room_id)
    except NotFoundError:
        page = render(request, "table/closed_invitation.html")
        page.status_code = 404
        return page
    if barred := await barred_page(request, visitor, room.table):
        return barred
    return _shared_page(request, house, room, visitor)


def _shared_page(request: Request, house: House, room: RoomSummary, visitor: Me | None) -> Response:
    felt = _felt(house, house.rulebook.table(room.table), visitor)
    felt["table_data"] |= {"room": room.id, "accountName": visitor and visitor.name}
    return render(
        request,
        "table/shared.html",
        **felt,
        private=room.private,
        link=room_url(request, room),
        table_path=request.url.path,
    )


def _felt(house: House, table: Table, visitor: Me | None) -> dict[str, Any]:
    """What any table's page is made from."""
    table_json = {
        "id": table.rules.id,
        "name": table.rules.name,
        "rules": rules_to_json(table.rules),
        "rules_hash": table.rules_hash,
        "push_reasons": push_reasons(table.rules),
    }
    return {
        "rules": table.rules,
        "felt": lay_out(table.rules),
        "policy": house.policy,
        "table_data": {"table": table_json, "playerId": visitor and visitor.id},
        "welcome_cents": WELCOME_CENTS,
    }
