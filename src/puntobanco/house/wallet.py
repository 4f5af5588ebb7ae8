"""Top-ups, which only ever happen when the player asks, credits, and the statement."""

from puntobanco.game.errors import InputError
from puntobanco.house import keys, safer_play
from puntobanco.house.errors import ConflictError
from puntobanco.house.visit import Visit
from puntobanco.store import ledger
from puntobanco.store.ledger import Posted
from puntobanco.words.figures import format_cents

__all__ = ["Posted"]

MIN_TOP_UP_CENTS = 100
MAX_TOP_UP_CENTS = 1_000_000
MAX_TOPPED_UP_BALANCE_CENTS = 100_000_000


def top_up(visit: Visit, key: str, amount_cents: int) -> int:
    """Add play money, once for each key. Returns the balance just after it."""
    keys.check_key(key)
    if earlier := ledger.by_key(visit.tx, visit.player.id, key):
        if earlier.amount_cents != amount_cents:
            raise keys.key_reused()
        return earlier.balance_cents

    if not MIN_TOP_UP_CENTS <= amount_cents <= MAX_TOP_UP_CENTS:
        least, most = format_cents(MIN_TOP_UP_CENTS), format_cents(MAX_TOP_UP_CENTS)
        raise InputError("bad_top_up", f"A top-up is from {least} to {most}.")
    return _add(visit, ledger.Entry("top_up", amount_cents, idempotency_key=key))


def credit(visit: Visit, amount_cents: int) -> None:
    """The operator's gift, which is held to everything that holds a top-up but its size."""
    if amount_cents <= 0:
        raise InputError("bad_credit", "A credit is at least $0.01.")
    _add(visit, ledger.Entry("credit", amount_cents))


def statement(visit: Visit, limit: int, before: int | None = None) -> list[Posted]:
    """The newest entries, of those numbered below `before`."""
    end = visit.player.wallet.entry_number + 1
    return ledger.newest(visit.tx, visit.player.id, limit, min(before or end, end))


def _add(visit: Visit, entry: ledger.Entry) -> int:
    safer_play.check_top_up(visit, entry.amount_cents)
    if visit.player.wallet.balance_cents + entry.amount_cents > MAX_TOPPED_UP_BALANCE_CENTS:
        most = format_cents(MAX_TOPPED_UP_BALANCE_CENTS)
        raise ConflictError("wallet_full", f"A top-up can't take your balance past {most}.")
    return visit.post(entry).balance_cents
