"""Seed pairs, and all that was dealt from them. Each stream is in order of pair."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from puntobanco.store import schema
from puntobanco.store.db.database import Transaction
from puntobanco.store.play.coups import CoupRow, WagerRow
from puntobanco.store.play.seed_pairs import COLUMNS, SeedPair
from puntobanco.store.scans.stream import stream

_PAIRS, _COUPS, _WAGERS = schema.seed_pairs, schema.coups, schema.wagers


class Owned(NamedTuple):
    pair: SeedPair
    player_id: int | None
    public_id: str | None


class Dealt(NamedTuple):
    coup_id: int
    coup: CoupRow
    wager: WagerRow | None
    """That of the pair's owner."""


def rules_documents(tx: Transaction) -> Iterator[Sequence[Any]]:
    """Each one's hash, table and text."""
    return stream(tx, sa.select(*schema.rules.c["hash", "table_id", "document"]))


def signing_key(tx: Transaction) -> str | None:
    key: str | None = tx.scalar(sa.select(schema.identity.c.signing_key))
    return key


def solo_pairs(tx: Transaction) -> Iterator[Owned]:
    """All but those of shoes."""
    query = (
        sa.select(*COLUMNS, _PAIRS.c.player_id, schema.players.c.public_id)
        .select_from(_PAIRS.outerjoin(schema.players).outerjoin(schema.shoes))
        .where(_PAIRS.c.player_id.is_not(None) | schema.shoes.c.id.is_(None))
    )
    for row in stream(tx, query.order_by(_PAIRS.c.id)):
        yield Owned(SeedPair(*row[:-2]), *row[-2:])


def solo_coups(tx: Transaction) -> Iterator[Dealt]:
    by_owner = (_WAGERS.c.player_id == _PAIRS.c.player_id) & (_WAGERS.c.coup_id == _COUPS.c.id)
    query = (
        sa.select(_COUPS.c.id, *_COUPS.c[CoupRow._fields], *_WAGERS.c[WagerRow._fields])
        .select_from(_COUPS.join(_PAIRS).outerjoin(_WAGERS, by_owner))
        .where(_PAIRS.c.player_id.is_not(None))
        .order_by(*_COUPS.c["seed_pair_id", "nonce", "place"])
    )
    end = 1 + len(CoupRow._fields)
    for row in stream(tx, query):
        yield Dealt(
            row[0], CoupRow(*row[1:end]), None if row[end] is None else WagerRow(*row[end:])
        )


def stray_wagers(tx: Transaction) -> Iterator[Sequence[Any]]:
    """The player and coup of each wager on a coup from another player's seeds."""
    query = (
        sa.select(schema.players.c.public_id, _COUPS.c.id)
        .select_from(_WAGERS.join(schema.players).join(_COUPS))
        .join(_PAIRS, _PAIRS.c.id == _COUPS.c.seed_pair_id)
        .where(_PAIRS.c.player_id != _WAGERS.c.player_id)
    )
    return stream(tx, query)
