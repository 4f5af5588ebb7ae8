"""Every player, as the operator lists them."""

from typing import NamedTuple

import sqlalchemy as sa

from puntobanco.store.db.database import Transaction
from puntobanco.store.schema import players


class Listing(NamedTuple):
    id: int
    public_id: str
    name: str | None
    created_ms: int
    closed_ms: int | None
    last_bet_ms: int | None
    balance_cents: int
    total_staked_cents: int
    total_returned_cents: int
    suspended: bool
    break_until_ms: int
    excluded_until_ms: int


_LISTINGS = sa.select(*players.c[Listing._fields])


def oldest(tx: Transaction, after: int, limit: int) -> list[Listing]:
    query = _LISTINGS.where(players.c.id > after).order_by(players.c.id).limit(limit)
    return [Listing(*row) for row in tx.execute(query)]


def listing(tx: Transaction, player_id: int) -> Listing:
    return Listing(*tx.execute(_LISTINGS.where(players.c.id == player_id)).one())
