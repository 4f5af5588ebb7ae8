"""What a stake must pass at any table."""

from puntobanco.house.errors import ConflictError
from puntobanco.house.safer_play import stops
from puntobanco.house.transaction import PlayerTransaction
from puntobanco.words import play as words
from puntobanco.words.figures import Money


def check_rules(expected_hash: str | None, rules_hash: str) -> None:
    if expected_hash not in (None, rules_hash):
        raise ConflictError("stale_rules", words.STALE_RULES())


def check_stake(player_tx: PlayerTransaction, cents: int, already_held_cents: int = 0) -> None:
    """Refuse `cents` more on a coup if a limit or the balance has no room for them."""
    stops.check_stake(player_tx, cents)
    balance = player_tx.player.wallet.balance_cents
    if cents > balance:
        raise ConflictError(
            "insufficient_funds",
            words.TOO_LITTLE_MONEY(
                bets=Money(already_held_cents + cents), balance=Money(already_held_cents + balance)
            ),
        )
