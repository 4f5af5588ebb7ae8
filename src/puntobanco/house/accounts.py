"""What happens to an account inside a transaction. Passwords arrive here already hashed."""

from puntobanco.game.errors import quote
from puntobanco.house import barring, seeds, tokens
from puntobanco.house.errors import ConflictError, NotFoundError
from puntobanco.house.names import check_name, name_key
from puntobanco.house.visit import Visit
from puntobanco.store import accounts, players, seats
from puntobanco.store.database import Transaction
from puntobanco.store.players import Player

_LAST_CLIENT_SEED = "account closed"
_NAME_ON_SEATS = "Gone"


def lock(tx: Transaction, name_or_id: str) -> Player:
    account = accounts.by_key(tx, name_key(name_or_id))
    public_id = account.public_id if account else name_or_id.strip().lower()
    player = players.lock_by_public_id(tx, public_id) if public_id.isalnum() else None
    if player is None:
        raise NotFoundError("unknown_player", f"No player has the name or id {quote(name_or_id)}.")
    return player


def check_can_take_name(visit: Visit) -> None:
    if visit.player.closed_ms is not None:
        raise ConflictError("account_closed", "This account is closed.")
    if visit.player.name is not None:
        raise ConflictError("already_named", "This account already has a name and a password.")
    barring.check_not_barred(visit)


def name_of(visit: Visit) -> str:
    if visit.player.name is None:
        raise ConflictError("no_account", "A guest has no password. Take a name first.")
    return visit.player.name


def set_credentials(visit: Visit, typed_name: str, password_hash: str) -> None:
    """Make a guest an account."""
    check_can_take_name(visit)
    name = check_name(typed_name)
    accounts.free_names(visit.tx, visit.now_ms)
    # A reserved name gets the same words, as it is nobody's business who is excluded.
    if not accounts.add(visit.tx, visit.player.id, name, name_key(name), password_hash):
        raise ConflictError("name_taken", f"The name {quote(name)} is taken.")
    visit.player = visit.player._replace(name=name)


def set_password(visit: Visit, password_hash: str, kept_token: str | None = None) -> None:
    """Also signs the player out everywhere, but for `kept_token`."""
    name_of(visit)
    accounts.set_password_hash(visit.tx, visit.player.id, password_hash)
    tokens.revoke_all(visit, but=kept_token)


def close(visit: Visit, kept_token: str) -> seeds.Rotation:
    """Reveal the active seed and erase the name, which stays reserved while play is barred."""
    if seeds.current(visit).active:
        rotation = seeds.rotate(visit, _LAST_CLIENT_SEED)
    else:
        rotation = seeds.Rotation(seeds.current(visit), None)
    accounts.close(visit.tx, visit.player.id, visit.now_ms, barring.away_until_ms(visit.player))
    accounts.free_names(visit.tx, visit.now_ms)
    seats.rename_all(visit.tx, visit.player.id, _NAME_ON_SEATS)
    seats.lapse_all(visit.tx, visit.player.id)
    tokens.revoke_all(visit, but=kept_token)
    return rotation
