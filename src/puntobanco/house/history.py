"""The coups that a player has bet on."""

from typing import NamedTuple

from puntobanco.fair.signing import Signed
from puntobanco.game.bets import Settlement
from puntobanco.game.cards import parse_cards
from puntobanco.game.coup import Coup, play_coup
from puntobanco.house import receipts
from puntobanco.house.errors import NotFoundError
from puntobanco.house.visit import Visit
from puntobanco.store import coups
from puntobanco.store.coups import Record

MAX_COUP_ID = coups.MAX_ID
MAX_PAGE_SIZE = 200


class PlayedCoup(NamedTuple):
    """A coup as one player saw it."""

    id: int
    table: str
    rules_hash: str
    dealt_ms: int
    commitment: str
    client_seed: str
    nonce: int
    coup: Coup
    bets: dict[str, Settlement]
    staked_cents: int
    returned_cents: int
    balance_cents: int
    """The balance just after this coup was paid."""
    receipt: Signed


class Page(NamedTuple):
    items: list[PlayedCoup]
    next: int | None


def page(visit: Visit, limit: int, before: int | None = None) -> Page:
    """The newest coups with an id below `before`."""
    records = coups.newest(visit.tx, visit.player.id, limit + 1, before)
    items = [replay(visit, record) for record in records[:limit]]
    return Page(items, items[-1].id if len(records) > limit else None)


def one(visit: Visit, coup_id: int) -> PlayedCoup:
    record = coups.by_id(visit.tx, visit.player.id, coup_id) if 0 < coup_id <= MAX_COUP_ID else None
    if record is None:
        raise NotFoundError("unknown_coup", "You have no coup with that id.")
    return replay(visit, record)


def replay(visit: Visit, record: Record) -> PlayedCoup:
    """Only the cards are stored: the steps follow from them and the rules that dealt them."""
    rules = visit.rulebook.rules_by_hash(visit.tx, record.coup.rules_hash)
    return played(visit, record, play_coup(rules, parse_cards(record.coup.cards)))


def played(visit: Visit, record: Record, coup: Coup) -> PlayedCoup:
    wager = record.wager
    return PlayedCoup(
        id=wager.coup_id,
        table=wager.table_id,
        rules_hash=record.coup.rules_hash,
        dealt_ms=record.coup.dealt_ms,
        commitment=record.commitment,
        client_seed=record.client_seed,
        nonce=record.coup.nonce,
        coup=coup,
        bets={spot_id: Settlement(**bet) for spot_id, bet in wager.bets.items()},
        staked_cents=wager.staked_cents,
        returned_cents=wager.returned_cents,
        balance_cents=wager.balance_cents,
        receipt=Signed(receipts.receipt_message(visit, record), wager.signature),
    )
