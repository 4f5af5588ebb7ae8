"""Tokens. Only their hashes are stored, so a copy of the database signs nobody in."""

import hashlib
import secrets

from puntobanco.house.errors import NotSignedInError
from puntobanco.store import players
from puntobanco.store.database import Transaction
from puntobanco.store.players import Player


def issue(tx: Transaction, player: Player, now_ms: int) -> str:
    token = secrets.token_urlsafe(32)
    players.add_token(tx, player.id, _digest(token), now_ms)
    return token


def sign_in(tx: Transaction, token: str, *, lock: bool) -> Player:
    player = players.by_token(tx, _digest(token), lock=lock)
    if player is None:
        raise NotSignedInError("not_signed_in", "This table doesn't know that token.")
    return player


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
