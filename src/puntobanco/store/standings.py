"""Players' safeguards and ways in, as the database that a restore replaces has them."""

import json
import sqlite3
from collections.abc import Iterator
from typing import Any, NamedTuple

from puntobanco.store.database import Transaction, insert_if_new
from puntobanco.store.schema import accounts


class Standing(NamedTuple):
    public_id: str
    name: str | None
    closed_ms: int | None
    break_until_ms: int
    excluded_until_ms: int
    suspended: bool
    check_minutes: int
    name_key: str | None
    password_hash: str | None
    limits: dict[str, dict[str, Any]]
    token_hashes: list[str]


# Plain SQL on the first schema's columns, as that database is read without being upgraded.
_STANDINGS = """
    SELECT public_id, name, closed_ms, break_until_ms, excluded_until_ms, suspended, check_minutes,
           name_key, password_hash, limits,
           (SELECT json_group_array(hash) FROM tokens WHERE tokens.player_id = players.id)
    FROM players LEFT JOIN accounts ON accounts.player_id = players.id
"""


class Replaced(NamedTuple):
    standings: list[Standing]
    reserved_names: list[tuple[str, int]]
    """Each key, and until when."""
    highest_number: int
    """Of any pair or shoe."""


def read(old: sqlite3.Connection) -> Replaced | None:
    """None if it is too damaged."""
    try:
        reserved = "SELECT name_key, reserved_until_ms FROM accounts WHERE player_id IS NULL"
        (highest,) = old.execute("SELECT coalesce(max(number), 0) FROM seed_pairs").fetchone()
        return Replaced(list(_standings(old)), old.execute(reserved).fetchall(), highest)
    except (sqlite3.DatabaseError, TypeError, ValueError):
        return None


def _standings(old: sqlite3.Connection) -> Iterator[Standing]:
    for *plain, limits, token_hashes in old.execute(_STANDINGS):
        yield Standing._make([*plain, json.loads(limits), json.loads(token_hashes)])


def reserve_name(tx: Transaction, key: str, until_ms: int) -> None:
    """Unless an account has it."""
    tx.execute(insert_if_new(tx, accounts), {"name_key": key, "reserved_until_ms": until_ms})
    shorter = accounts.c.player_id.is_(None) & (accounts.c.reserved_until_ms < until_ms)
    longer = accounts.update().where(accounts.c.name_key == key, shorter)
    tx.execute(longer.values(reserved_until_ms=until_ms))
