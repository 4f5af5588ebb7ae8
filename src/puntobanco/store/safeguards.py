"""What holds a player's play in check. It lives on their row, so one lock and one read cover it."""

from typing import Any, NamedTuple

import sqlalchemy as sa

from puntobanco.store.database import Transaction
from puntobanco.store.prepared import Prepared
from puntobanco.store.schema import players


class Safeguards(NamedTuple):
    limits: dict[str, dict[str, Any]]
    check_minutes: int
    check_due_ms: int | None = None
    session_started_ms: int | None = None
    last_bet_ms: int | None = None
    staked_before_session_cents: int = 0
    returned_before_session_cents: int = 0
    break_until_ms: int = 0
    excluded_until_ms: int = 0
    suspended: bool = False
    redated_entry: int = 0
    """The newest ledger entry when the time last went back. Later ones may have earlier dates."""
    redated_ms: int = 0
    """The entries up to that one count as made no later than this, whatever their dates."""


_UPDATE = Prepared(players.update().where(players.c.id == sa.bindparam("player_id")))


def change(tx: Transaction, player_id: int, old: Safeguards, new: Safeguards) -> None:
    """Write whatever differs, for a locked player."""
    changes = {name: value for name, value in new._asdict().items() if value != getattr(old, name)}
    if changes:
        _UPDATE.run(tx, {"player_id": player_id} | changes)
