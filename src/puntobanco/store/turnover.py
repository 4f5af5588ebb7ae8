"""Reading every player's wagers, a batch at a time."""

import json
from collections import Counter
from typing import Any, NamedTuple

import sqlalchemy as sa

from puntobanco.store.database import Transaction
from puntobanco.store.schema import coups, wagers

BATCH = 20_000


class Place(NamedTuple):
    player_id: int = 0
    coup_id: int = 0


class Alike(NamedTuple):
    """Wagers with the same rules, bets and results."""

    rules_hash: str
    bets: dict[str, dict[str, Any]]
    times: int
    shared_coup_id: int | None = None
    """The coup that they all rode on. None where each had a coup to itself."""


_KEY = (wagers.c.player_id, wagers.c.coup_id)
# Only a shared shoe has a burn, so only a solo coup starts at its first card.
_SHARED_COUP_ID = sa.case((coups.c.place > 0, coups.c.id))
_BETS_TEXT = sa.cast(wagers.c.bets, sa.Text)
_AFTER = (
    sa.select(*_KEY, coups.c.dealt_ms, coups.c.rules_hash, _BETS_TEXT, _SHARED_COUP_ID)
    .select_from(wagers.join(coups))
    .where(sa.tuple_(*_KEY) > sa.tuple_(*(sa.bindparam(key.name, type_=key.type) for key in _KEY)))
    .order_by(*_KEY)
)


def batch(tx: Transaction, after: Place, period_ms: range) -> tuple[list[Alike], Place | None]:
    """The next batch's wagers that lie in the period, and where to go on from if any remain."""
    # The period is applied here, as in the query it would leave a batch's work without a bound.
    rows = tx.execute(_AFTER.limit(BATCH), after._asdict()).all()
    counts = Counter(
        (rules, bets, coup_id)
        for _, _, dealt_ms, rules, bets, coup_id in rows
        if dealt_ms in period_ms
    )
    found = [
        Alike(rules, json.loads(bets), times, coup_id)
        for (rules, bets, coup_id), times in counts.items()
    ]
    return found, Place(*rows[-1][:2]) if len(rows) == BATCH else None
