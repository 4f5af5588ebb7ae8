"""Committing to server seeds, pairing them with client seeds, and revealing them.

The house always holds one committed seed more than it uses. So it is bound to each server seed
before it can learn the client seed that goes with it.
"""

import secrets
from typing import NamedTuple

from puntobanco.fair.seeds import SERVER_SEED_BYTES, check_client_seed, commitment
from puntobanco.house.errors import ConflictError
from puntobanco.house.visit import Visit
from puntobanco.store import players, seed_pairs
from puntobanco.store.database import Transaction
from puntobanco.store.seed_pairs import SeedPair


class ActivePair(NamedTuple):
    commitment: str
    client_seed: str
    next_nonce: int


class RevealedPair(NamedTuple):
    server_seed: str
    commitment: str
    client_seed: str
    coups: int


class Seeds(NamedTuple):
    active: ActivePair | None
    next_commitment: str


class Rotation(NamedTuple):
    active: ActivePair
    next_commitment: str
    revealed: RevealedPair | None


def commit_to_seed(tx: Transaction, player_id: int, number: int, now_ms: int) -> None:
    server_seed = secrets.token_hex(SERVER_SEED_BYTES)
    seed_pairs.add(tx, player_id, number, server_seed, commitment(server_seed), now_ms)


def current(visit: Visit) -> Seeds:
    number = visit.player.pair_number
    next_commitment = _pair(visit, number + 1).commitment
    if number == 0:
        return Seeds(None, next_commitment)
    pair = _pair(visit, number)
    return Seeds(ActivePair(pair.commitment, pair.client_seed, pair.next_nonce), next_commitment)


def active_pair(visit: Visit) -> SeedPair:
    if visit.player.pair_number == 0:
        raise ConflictError(
            "no_seed_pair", "Choose a client seed before the first deal, by rotating your seeds."
        )
    return _pair(visit, visit.player.pair_number)


def rotate(visit: Visit, client_seed: str, seen_commitment: str | None = None) -> Rotation:
    """Reveal the active pair and start the next. Naming its commitment makes this repeatable."""
    check_client_seed(client_seed)
    tx, player = visit.tx, visit.player
    upcoming = _pair(visit, player.pair_number + 1)
    if seen_commitment not in (None, upcoming.commitment):
        return _repeat(visit, client_seed, str(seen_commitment))

    if player.pair_number:
        seed_pairs.reveal(tx, _pair(visit, player.pair_number), visit.now_ms)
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
    revealed = None
    if pair.number > 1:
        old = _pair(visit, pair.number - 1)
        revealed = RevealedPair(old.server_seed, old.commitment, old.client_seed, old.next_nonce)
    active = ActivePair(pair.commitment, pair.client_seed, 0)
    return Rotation(active, _pair(visit, pair.number + 1).commitment, revealed)


def _pair(visit: Visit, number: int) -> SeedPair:
    return seed_pairs.by_number(visit.tx, visit.player.id, number)
