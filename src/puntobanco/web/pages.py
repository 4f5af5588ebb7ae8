"""The HTML pages."""

from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.templating import Jinja2Templates

from puntobanco.game.money import format_cents
from puntobanco.game.ratios import format_odds
from puntobanco.house.guests import WELCOME_CENTS
from puntobanco.web.api.tables import table_answer
from puntobanco.web.dependencies import TheHouse, Visitor

router = APIRouter(include_in_schema=False)

_templates = Jinja2Templates(Path(__file__).with_name("templates"))
_templates.env.filters.update(cents=format_cents, odds=format_odds)


@router.get("/")
async def first_table(request: Request, house: TheHouse, visitor: Visitor) -> Response:
    table = next(iter(house.rulebook.tables.values()))
    context = {
        "visitor": visitor,
        "rules": table.rules,
        "table_json": table_answer(table).model_dump(exclude={"odds"}),
        "welcome_cents": WELCOME_CENTS,
    }
    return _templates.TemplateResponse(request, "table.html", context)
