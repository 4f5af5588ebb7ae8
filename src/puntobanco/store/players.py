"""Players, and the tokens that sign them in."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from puntobanco.store.database import Transaction
from puntobanco.store.ledger import Wallet
from puntobanco.store.safeguards import Safeguards
from puntobanco.store.schema import players, tokens


class Player(NamedTuple):
    id: int
    public_id: str
    pair_number: int
    wallet: Wallet
    safeguards: Safeguards


_BY_TOKEN = (
    sa.select(
        players.c.id,
        players.c.public_id,
        players.c.pair_number,
        *players.c[Wallet._fields],
        *players.c[Safeguards._fields],
    )
    .join(tokens)
    .where(tokens.c.hash == sa.bindparam("hash"))
)
_LOCK_BY_TOKEN = _BY_TOKEN.with_for_update(of=players)


def create(tx: Transaction, public_id: str, safeguards: Safeguards, now_ms: int) -> Player:
    """A player with an empty wallet and no seeds."""
    row = {
        "public_id": public_id,
        "created_ms": now_ms,
        "pair_number": 0,
        **Wallet()._asdict(),
        **safeguards._asdict(),
    }
    player_id = tx.execute(players.insert().returning(players.c.id), row).scalar_one()
    return Player(player_id, public_id, 0, Wallet(), safeguards)


def add_token(tx: Transaction, player_id: int, token_hash: str, now_ms: int) -> None:
    tx.execute(tokens.insert(), {"hash": token_hash, "player_id": player_id, "created_ms": now_ms})


def by_token(tx: Transaction, token_hash: str, *, lock: bool) -> Player | None:
    """With `lock`, every other change to this player waits until the transaction ends."""
    row = tx.execute(_LOCK_BY_TOKEN if lock else _BY_TOKEN, {"hash": token_hash}).first()
    return None if row is None else _player(row)


def set_pair_number(tx: Transaction, player_id: int, number: int) -> None:
    tx.execute(players.update().where(players.c.id == player_id).values(pair_number=number))


def _player(row: Sequence[Any]) -> Player:
    split = -len(Safeguards._fields)
    return Player(row[0], row[1], row[2], Wallet(*row[3:split]), Safeguards(*row[split:]))
