"""Seed pairs, numbered from 1: each is committed, then activated, then revealed.

The numbers jump at a restore.
"""

from dataclasses import dataclass, field, fields
from typing import Literal

import sqlalchemy as sa

from puntobanco.store.db.database import Transaction
from puntobanco.store.db.prepared import Prepared
from puntobanco.store.schema import seed_pairs


@dataclass(frozen=True, slots=True)
class SeedPair:
    id: int
    number: int
    server_seed: str = field(repr=False)
    commitment: str
    client_seed: str
    """Empty until the pair is activated."""
    next_nonce: int
    last_receipt: str | None
    activated_ms: int | None
    revealed_ms: int | None
    retired_by: int | None
    """The first number of the restore that retired it. It can still be secret."""

    @property
    def is_over(self) -> bool:
        return self.revealed_ms is not None or self.retired_by is not None


COLUMNS = [
    sa.func.coalesce(column, "") if column is seed_pairs.c.client_seed else column
    for column in (seed_pairs.c[each.name] for each in fields(SeedPair))
]
_OF_PLAYER = sa.select(*COLUMNS).where(seed_pairs.c.player_id == sa.bindparam("player_id"))
_BY_NUMBER = Prepared(_OF_PLAYER.where(seed_pairs.c.number == sa.bindparam("number")))
_FOLLOWING = Prepared(
    _OF_PLAYER.where(seed_pairs.c.number > sa.bindparam("number"))
    .order_by(seed_pairs.c.number)
    .limit(1)
)
_BY_COMMITMENT = _OF_PLAYER.where(seed_pairs.c.commitment == sa.bindparam("commitment"))
Stage = Literal["any", "revealed", "retired"]
_STAGES: dict[Stage, sa.ColumnElement[bool]] = {
    "any": sa.true(),
    "revealed": seed_pairs.c.revealed_ms.is_not(None),
    "retired": seed_pairs.c.retired_by.is_not(None),
}
_ADD = seed_pairs.insert().returning(seed_pairs.c.id)
_UPDATE = Prepared(seed_pairs.update().where(seed_pairs.c.id == sa.bindparam("pair_id")))


def add(
    tx: Transaction,
    player_id: int | None,
    number: int,
    server_seed: str,
    commitment: str,
    now_ms: int,
) -> int:
    """Returns its id. A shared table's shoe has no player."""
    row = {
        "player_id": player_id,
        "number": number,
        "server_seed": server_seed,
        "commitment": commitment,
        "next_nonce": 0,
        "committed_ms": now_ms,
    }
    pair_id: int = tx.execute(_ADD, row).scalar_one()
    return pair_id


def by_id(tx: Transaction, pair_id: int) -> SeedPair:
    return SeedPair(*tx.execute(sa.select(*COLUMNS).where(seed_pairs.c.id == pair_id)).one())


def by_number(tx: Transaction, player_id: int, number: int) -> SeedPair:
    return SeedPair(*_BY_NUMBER.one(tx, {"player_id": player_id, "number": number}))


def following(tx: Transaction, player_id: int, number: int) -> SeedPair:
    """Every pair that has started has one."""
    return SeedPair(*_FOLLOWING.one(tx, {"player_id": player_id, "number": number}))


def by_commitment(tx: Transaction, player_id: int, commitment: str) -> SeedPair | None:
    row = tx.execute(_BY_COMMITMENT, {"player_id": player_id, "commitment": commitment}).first()
    return None if row is None else SeedPair(*row)


def anyones(tx: Transaction, commitment: str) -> SeedPair | None:
    row = tx.execute(sa.select(*COLUMNS).where(seed_pairs.c.commitment == commitment)).first()
    return None if row is None else SeedPair(*row)


def newest(
    tx: Transaction, player_id: int, limit: int, before: int, stage: Stage = "any"
) -> list[SeedPair]:
    number = seed_pairs.c.number
    query = _OF_PLAYER.where(number < before, _STAGES[stage]).order_by(number.desc()).limit(limit)
    return [SeedPair(*row) for row in tx.execute(query, {"player_id": player_id})]


def any_client_seed_holds(tx: Transaction, player_id: int, numbers: range, text: str) -> bool:
    query = _OF_PLAYER.where(
        seed_pairs.c.number.between(numbers.start, numbers.stop - 1),
        seed_pairs.c.client_seed.contains(text, autoescape=True),
    )
    return tx.execute(query.limit(1), {"player_id": player_id}).first() is not None


def activate(tx: Transaction, pair: SeedPair, client_seed: str, now_ms: int) -> None:
    _UPDATE.run(tx, {"pair_id": pair.id, "client_seed": client_seed, "activated_ms": now_ms})


def reveal(tx: Transaction, pair: SeedPair, now_ms: int) -> None:
    _UPDATE.run(tx, {"pair_id": pair.id, "revealed_ms": now_ms})


def use_nonce(tx: Transaction, pair: SeedPair, receipt_hash: str | None) -> None:
    """Follows every coup. The database refuses it once the pair is over."""
    changes = {"next_nonce": pair.next_nonce + 1, "last_receipt": receipt_hash}
    _UPDATE.run(tx, {"pair_id": pair.id} | changes)
