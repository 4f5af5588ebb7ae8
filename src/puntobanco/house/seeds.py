"""Committing to server seeds, pairing them with client seeds, and revealing them.

The house always holds one committed seed more than it uses. So it is bound to each server seed
before it can learn the client seed that goes with it.
"""

import secrets
from dataclasses import replace
from typing import NamedTuple

from puntobanco.fair.seeds import SERVER_SEED_BYTES, check_client_seed, commitment
from puntobanco.fair.signing import Signed
from puntobanco.formats.times import format_time
from puntobanco.house import receipts
from puntobanco.house.errors import ConflictError
from puntobanco.house.visit import Visit
from puntobanco.store import players, seed_pairs
from puntobanco.store.database import Transaction
from puntobanco.store.seed_pairs import SeedPair, Stage


class ActivePair(NamedTuple):
    commitment: str
    client_seed: str
    next_nonce: int


class RevealedPair(NamedTuple):
    server_seed: str
    commitment: str
    client_seed: str
    coups: int
    pair: int
    revealed_at: str
    closing: Signed


class RetiredPair(NamedTuple):
    pair: int
    commitment: str
    coups: int
    revealed: bool


class Seeds(NamedTuple):
    active: ActivePair | None
    next_commitment: str
    signed_commitments: list[Signed]
    """The active pair's, if there is one, and then the next pair's."""
    public_key: str


class Rotation(NamedTuple):
    seeds: Seeds
    revealed: RevealedPair | None


def commit_to_seed(tx: Transaction, player_id: int, number: int, now_ms: int) -> None:
    server_seed = secrets.token_hex(SERVER_SEED_BYTES)
    seed_pairs.add(tx, player_id, number, server_seed, commitment(server_seed), now_ms)


def current(visit: Visit) -> Seeds:
    return _seeds(visit, _active(visit))


def revealed_pairs(visit: Visit, limit: int, before: int | None = None) -> list[RevealedPair]:
    """The newest, of those numbered below `before`."""
    pairs = _newest(visit, limit, before, "revealed")
    return [revealed for pair in pairs if (revealed := _revealed(visit, pair))]


def retired_pairs(visit: Visit, limit: int, before: int | None = None) -> list[RetiredPair]:
    """Like `revealed_pairs`, for those that a restore ended."""
    return [
        RetiredPair(pair.number, pair.commitment, pair.next_nonce, pair.revealed_ms is not None)
        for pair in _newest(visit, limit, before, "retired")
    ]


def _newest(visit: Visit, limit: int, before: int | None, stage: Stage) -> list[SeedPair]:
    end = visit.player.pair_number + 1
    return seed_pairs.newest(visit.tx, visit.player.id, limit, min(before or end, end), stage)


def active_pair(visit: Visit) -> SeedPair:
    if pair := _active(visit):
        return pair
    raise ConflictError(
        "no_seed_pair",
        "The operator restored a backup, which retired your seeds. Rotate them to play on."
        if visit.player.pair_number
        else "Choose a client seed before the first deal, by rotating your seeds.",
    )


def rotate(visit: Visit, client_seed: str, seen_commitment: str | None = None) -> Rotation:
    """Reveal the active pair and start the next. Naming its commitment makes this repeatable."""
    check_client_seed(client_seed)
    tx, player = visit.tx, visit.player
    upcoming = seed_pairs.following(tx, player.id, player.pair_number)
    if seen_commitment not in (None, upcoming.commitment):
        return _repeat(visit, client_seed, str(seen_commitment))

    if active := _active(visit):
        seed_pairs.reveal(tx, active, visit.now_ms)
    seed_pairs.activate(tx, upcoming, client_seed, visit.now_ms)
    players.set_pair_number(tx, player.id, upcoming.number)
    commit_to_seed(tx, player.id, upcoming.number + 1, visit.now_ms)
    return _rotation_to(visit, _pair(visit, upcoming.number))


def _repeat(visit: Visit, client_seed: str, seen_commitment: str) -> Rotation:
    pair = seed_pairs.by_commitment(visit.tx, visit.player.id, seen_commitment)
    if pair is None or pair.client_seed != client_seed:
        raise ConflictError(
            "stale_next_commitment",
            "That is not the next commitment any more. Look at the new one, then choose a fresh "
            "client seed.",
        )
    return _rotation_to(visit, pair)


def _rotation_to(visit: Visit, pair: SeedPair) -> Rotation:
    """The answer that the rotation which started this pair gave."""
    before = seed_pairs.newest(visit.tx, visit.player.id, 1, pair.number)
    # The first pair after a restore followed none that was active.
    revealed = (
        _revealed(visit, before[0]) if before and before[0].number + 1 == pair.number else None
    )
    return Rotation(_seeds(visit, replace(pair, next_nonce=0)), revealed)


def _seeds(visit: Visit, active: SeedPair | None) -> Seeds:
    started = active.number if active else visit.player.pair_number
    upcoming = seed_pairs.following(visit.tx, visit.player.id, started)
    return Seeds(
        ActivePair(active.commitment, active.client_seed, active.next_nonce) if active else None,
        upcoming.commitment,
        [receipts.signed_commitment(visit, pair) for pair in (active, upcoming) if pair],
        visit.signer.public_key,
    )


def _revealed(visit: Visit, pair: SeedPair) -> RevealedPair | None:
    closing = receipts.signed_closing(visit, pair)
    if closing is None:
        return None
    return RevealedPair(
        server_seed=closing.message["server_seed"],
        commitment=pair.commitment,
        client_seed=pair.client_seed,
        coups=pair.next_nonce,
        pair=pair.number,
        revealed_at=format_time(pair.revealed_ms or 0),
        closing=closing,
    )


def _active(visit: Visit) -> SeedPair | None:
    """None before the first, and after a restore."""
    number = visit.player.pair_number
    pair = _pair(visit, number) if number else None
    return pair if pair and not pair.is_over else None


def _pair(visit: Visit, number: int) -> SeedPair:
    return seed_pairs.by_number(visit.tx, visit.player.id, number)
