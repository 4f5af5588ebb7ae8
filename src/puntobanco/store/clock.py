"""The database's own time, and how the house's time stands to it."""

from typing import NamedTuple

import sqlalchemy as sa

from puntobanco.store.db.database import Transaction, insert_if_new
from puntobanco.store.schema import clock, coups, players


class Setting(NamedTuple):
    offset_ms: int = 0
    """The house's time less the clock's. It is 0 unless the clock has jumped."""
    offset_since_ms: int = 0
    gap_ms: int = 0
    """From the newest record to a start: either the house was stopped, or the clock jumped."""
    gap_since_ms: int = 0


_NOW_MS = sa.text("SELECT CAST(extract(epoch FROM clock_timestamp()) * 1000 AS bigint)")
_SETTING = sa.select(*clock.c[Setting._fields])


def now_ms(tx: Transaction) -> int | None:
    """None on SQLite, which has only this machine's."""
    return tx.scalar(_NOW_MS) if tx.dialect.name == "postgresql" else None


def setting(tx: Transaction) -> Setting:
    return Setting(*tx.execute(_SETTING).first() or ())


def lock_setting(tx: Transaction) -> Setting:
    tx.execute(insert_if_new(tx, clock), {"id": 1} | Setting()._asdict())
    return Setting(*tx.execute(_SETTING.with_for_update()).one())


def save_setting(tx: Transaction, new: Setting) -> None:
    tx.execute(clock.update().values(new._asdict()))


def newest_record_ms(tx: Transaction) -> int | None:
    """The last coup's time, if there is one: a ledger keeps the date that a wrong clock gave it."""
    dealt_ms = tx.scalar(sa.select(coups.c.dealt_ms).order_by(coups.c.id.desc()).limit(1))
    newest_ms: int | None = dealt_ms or tx.scalar(sa.select(sa.func.max(players.c.entered_ms)))
    return newest_ms
