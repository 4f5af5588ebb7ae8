"""The tables as they stand after the newest migration.

Times are milliseconds since 1970 in UTC. `guards` adds the triggers that keep records
from being rewritten.
"""

from puntobanco.store.schema.base import metadata
from puntobanco.store.schema.people import accounts, attempts, changes, identity, players, tokens
from puntobanco.store.schema.play import coups, ledger, road_checkpoints, rules, seed_pairs, wagers
from puntobanco.store.schema.restored import restores, retirements
from puntobanco.store.schema.shared import rooms, seats, shoes, sittings, slips

__all__ = [
    "accounts",
    "attempts",
    "changes",
    "coups",
    "identity",
    "ledger",
    "metadata",
    "players",
    "restores",
    "retirements",
    "road_checkpoints",
    "rooms",
    "rules",
    "seats",
    "seed_pairs",
    "shoes",
    "sittings",
    "slips",
    "tokens",
    "wagers",
]
