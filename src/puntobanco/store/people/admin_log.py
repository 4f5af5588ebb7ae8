"""The record of what operators have done to players."""

from typing import Literal, NamedTuple

import sqlalchemy as sa

from puntobanco.store.db.database import Transaction
from puntobanco.store.schema import changes, players

Action = Literal["create", "credit", "suspend", "reinstate", "reset-password"]


class Change(NamedTuple):
    id: int
    made_ms: int
    operator: str
    action: Action
    amount_cents: int | None
    public_id: str
    name: str | None
    """The player's present one. The record holds none, so that closing an account erases it."""


_CHANGES = sa.select(*changes.c[Change._fields[:-2]], players.c.public_id, players.c.name).join(
    players
)


def add(
    tx: Transaction, player_id: int, now_ms: int, operator: str, action: Action, cents: int | None
) -> None:
    row = {"made_ms": now_ms, "operator": operator, "action": action, "amount_cents": cents}
    tx.execute(changes.insert(), row | {"player_id": player_id})


def oldest(tx: Transaction, after: int, limit: int, player_id: int | None) -> list[Change]:
    query = _CHANGES.where(changes.c.id > after).order_by(changes.c.id).limit(limit)
    if player_id is not None:
        query = query.where(changes.c.player_id == player_id)
    return [Change._make(row) for row in tx.execute(query)]
