"""Letting a new player in."""

import secrets
from dataclasses import dataclass, field
from typing import NamedTuple

from puntobanco.game.errors import InputError
from puntobanco.house import seeds, sessions, tokens
from puntobanco.house.visit import Visit
from puntobanco.store import ledger, players
from puntobanco.store.database import Transaction
from puntobanco.store.safeguards import Safeguards

WELCOME_CENTS = 100_000


class Profile(NamedTuple):
    id: str
    """Opaque: it says nothing about who the player is."""
    balance_cents: int


@dataclass(frozen=True, slots=True)
class Guest:
    token: str = field(repr=False)
    profile: Profile


def admit(tx: Transaction, now_ms: int, *, adult: bool) -> Guest:
    if not adult:
        raise InputError("adults_only", "You must confirm that you are 18 or over to play.")
    safeguards = Safeguards(limits={}, check_minutes=sessions.DEFAULT_CHECK_MINUTES)
    player = players.create(tx, secrets.token_hex(16), safeguards, now_ms)
    welcome = ledger.Entry("welcome", WELCOME_CENTS)
    wallet = ledger.post(tx, player.id, player.wallet, [welcome], now_ms)
    seeds.commit_to_seed(tx, player.id, 1, now_ms)
    return Guest(tokens.issue(tx, player, now_ms), Profile(player.public_id, wallet.balance_cents))


def profile(visit: Visit) -> Profile:
    return Profile(visit.player.public_id, visit.player.wallet.balance_cents)
