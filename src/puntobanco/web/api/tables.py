"""The tables on offer."""

from typing import Any

from puntobanco.analysis.odds_json import odds_to_json
from puntobanco.formats.rules_json import rules_to_json
from puntobanco.house.rulebook import Table
from puntobanco.web.api.models import Answer, api_router
from puntobanco.web.dependencies import TheHouse

router = api_router("tables")


class TableAnswer(Answer):
    id: str
    name: str
    rules: dict[str, Any]
    rules_hash: str
    odds: dict[str, Any]


class Tables(Answer):
    items: list[TableAnswer]


def table_answer(table: Table) -> TableAnswer:
    return TableAnswer(
        id=table.rules.id,
        name=table.rules.name,
        rules=rules_to_json(table.rules),
        rules_hash=table.rules_hash,
        odds=odds_to_json(table.odds),
    )


@router.get("/tables")
async def list_tables(house: TheHouse) -> Tables:
    return Tables(items=[table_answer(table) for table in house.rulebook.tables.values()])


@router.get("/tables/{table_id}")
async def get_table(table_id: str, house: TheHouse) -> TableAnswer:
    """A table's rules, limits and exact odds."""
    return table_answer(house.rulebook.table(table_id))


@router.get("/rules/{rules_hash}")
async def get_rules(rules_hash: str, house: TheHouse) -> dict[str, Any]:
    """The rules that dealt a coup, even if its table has since changed or gone."""
    return rules_to_json(await house.rules_by_hash(rules_hash))
