"""What a restore must not undo, taken from the database that it replaces.

A safeguard is only ever tightened here, whichever of the two databases is the newer.
"""

from typing import Any

from puntobanco.store import accounts, players, safeguards, standings
from puntobanco.store.database import Transaction
from puntobanco.store.players import Player
from puntobanco.store.standings import Replaced, Standing

Limits = dict[str, dict[str, Any]]


def carry_over(tx: Transaction, replaced: Replaced, now_ms: int) -> int:
    """Returns how many of its players the backup does not know."""
    lost, known = 0, []
    reserved = list(replaced.reserved_names)
    for standing in replaced.standings:
        if player := players.lock_by_public_id(tx, standing.public_id):
            _tighten(tx, player, standing)
            _close_or_sign_out(tx, player, standing)
            known.append((player, standing))
            continue
        lost += 1
        if standing.name_key and _barred_until_ms(standing) > now_ms:
            reserved.append((standing.name_key, _barred_until_ms(standing)))
    # After the closings, as a name that one of them freed may have been taken since.
    accounts.free_names(tx, now_ms)
    for player, standing in known:
        _set_credentials(tx, player, standing)
    for key, until_ms in reserved:
        standings.reserve_name(tx, key, until_ms)
    return lost


def _tighten(tx: Transaction, player: Player, standing: Standing) -> None:
    old = player.safeguards
    new = old._replace(
        limits=_tighter(old.limits, standing.limits),
        check_minutes=min(old.check_minutes, standing.check_minutes),
        break_until_ms=max(old.break_until_ms, standing.break_until_ms),
        excluded_until_ms=max(old.excluded_until_ms, standing.excluded_until_ms),
        suspended=bool(old.suspended or standing.suspended),
    )
    safeguards.change(tx, player.id, old, new)


def _tighter(restored: Limits, replaced: Limits) -> Limits:
    return restored | {
        name: limit
        for name, limit in replaced.items()
        if name not in restored or limit["amount"] <= restored[name]["amount"]
    }


def _close_or_sign_out(tx: Transaction, player: Player, standing: Standing) -> None:
    if standing.closed_ms and not player.closed_ms:
        accounts.close(tx, player.id, standing.closed_ms, _barred_until_ms(standing))
    if revoked := players.tokens_of(tx, player.id).keys() - standing.token_hashes:
        players.remove_tokens(tx, list(revoked))


def _set_credentials(tx: Transaction, player: Player, standing: Standing) -> None:
    name, key, password_hash = standing.name, standing.name_key, standing.password_hash
    if player.closed_ms or not (name and key and password_hash):
        return
    if player.name:
        accounts.set_password_hash(tx, player.id, password_hash)
    else:
        accounts.add(tx, player.id, name, key, password_hash)


def _barred_until_ms(standing: Standing) -> int:
    return max(standing.break_until_ms, standing.excluded_until_ms)
