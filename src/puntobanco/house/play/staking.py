"""What a stake must pass at any table."""

from puntobanco.house.errors import ConflictError
from puntobanco.house.safer_play import stops
from puntobanco.house.transaction import PlayerTransaction
from puntobanco.words.figures import format_cents


def check_rules(expected_hash: str | None, rules_hash: str) -> None:
    if expected_hash not in (None, rules_hash):
        raise ConflictError(
            "stale_rules", "This table's rules have changed. Read them before you bet again."
        )


def check_stake(player_tx: PlayerTransaction, cents: int, already_held_cents: int = 0) -> None:
    """Refuse `cents` more on a coup if a limit or the balance has no room for them."""
    stops.check_stake(player_tx, cents)
    balance = player_tx.player.wallet.balance_cents
    if cents > balance:
        raise ConflictError(
            "insufficient_funds",
            f"These bets come to {format_cents(already_held_cents + cents)}, and you have "
            f"{format_cents(already_held_cents + balance)}.",
        )
