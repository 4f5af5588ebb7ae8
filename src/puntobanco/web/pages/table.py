"""The table."""

from fastapi import APIRouter, Request, Response

from puntobanco.house.guests import WELCOME_CENTS
from puntobanco.web.api.tables import table_answer
from puntobanco.web.dependencies import PageTable, Visitor
from puntobanco.web.pages.felt import lay_out
from puntobanco.web.pages.rendering import render

router = APIRouter(include_in_schema=False)


@router.get("/")
@router.get("/tables/{table_id}")
async def table_page(request: Request, table: PageTable, visitor: Visitor) -> Response:
    return render(
        request,
        "table.html",
        "Table",
        rules=table.rules,
        felt=lay_out(table.rules),
        visitor=visitor,
        table_json=table_answer(table).model_dump(exclude={"odds"}),
        welcome_cents=WELCOME_CENTS,
    )
