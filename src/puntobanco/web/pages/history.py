"""The hand history page."""

from fastapi import APIRouter, Request, Response

from puntobanco.formats.rules_json import rules_to_json
from puntobanco.web.dependencies import TheHouse, Visitor
from puntobanco.web.pages.rendering import render

router = APIRouter(include_in_schema=False)


# The browser fetches the coups: only it knows the time zone, and what is still face down.
@router.get("/history")
async def history_page(request: Request, house: TheHouse, visitor: Visitor) -> Response:
    tables = [
        {
            "id": table.rules.id,
            "name": table.rules.name,
            "rules": rules_to_json(table.rules),
            "rules_hash": table.rules_hash,
        }
        for table in house.rulebook.tables.values()
    ]
    names = {table["id"]: table["name"] for table in tables}
    return render(
        request, "history.html", "History", visitor=visitor, tables=tables, table_names=names
    )
