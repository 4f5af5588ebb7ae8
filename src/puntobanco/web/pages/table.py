"""The table."""

from fastapi import APIRouter, Request, Response

from puntobanco.formats.rules_json import rules_to_json
from puntobanco.house.guests import WELCOME_CENTS
from puntobanco.web.dependencies import PageTable, TheHouse, Visitor
from puntobanco.web.pages.felt import lay_out
from puntobanco.web.pages.rendering import render

router = APIRouter(include_in_schema=False)


@router.get("/")
@router.get("/tables/{table_id}")
async def table_page(
    request: Request, house: TheHouse, table: PageTable, visitor: Visitor
) -> Response:
    return render(
        request,
        "table.html",
        "Table",
        rules=table.rules,
        felt=lay_out(table.rules),
        visitor=visitor,
        policy=house.policy,
        table_json={
            "id": table.rules.id,
            "name": table.rules.name,
            "rules": rules_to_json(table.rules),
            "rules_hash": table.rules_hash,
        },
        welcome_cents=WELCOME_CENTS,
    )
