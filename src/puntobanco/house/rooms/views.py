"""A room as anyone may see it, and a player's own part in it."""

from typing import NamedTuple

from puntobanco.fair.signing import Signed
from puntobanco.game.cards import DECK, parse_cards
from puntobanco.game.coup import Coup, play_coup
from puntobanco.game.shoe import is_last
from puntobanco.house import history, receipts
from puntobanco.house.history import PlayedCoup
from puntobanco.house.rooms.scene import Scene, shared_of
from puntobanco.house.visit import Visit
from puntobanco.store import coups, seats, shoes, sittings, slips
from puntobanco.store.rooms import Phase
from puntobanco.store.shoes import Shoe

__all__ = ["Phase"]

MOST_COUPS = 100


class SeatView(NamedTuple):
    seat: int
    name: str
    ready: bool
    contributed: bool
    bets: dict[str, int]


class TableView(NamedTuple):
    room: str
    table: str
    private: bool
    version: int
    phase: Phase
    now_ms: int
    deadline_ms: int | None
    commitment: str | None
    place: int | None
    newest_coup_id: int
    capacity: int
    seats: list[SeatView]


class RoomCoup(NamedTuple):
    id: int
    shoe: int
    commitment: str
    number: int
    place: int
    last: bool
    dealt_ms: int
    coup: Coup
    yours: PlayedCoup | None


class You(NamedTuple):
    seat: int | None
    name: str | None
    ready: bool
    bets: dict[str, int]
    slip: Signed | None
    contribution: str | None
    balance_cents: int
    held_cents: int


def table(scene: Scene) -> TableView:
    room, shoe = scene.room, scene.shoe
    contributors = sittings.contributors(scene.tx, shoe.id) if shoe else set()
    is_dealing = shoe and shoe.shown and not shoe.spent and not shoe.is_revealed
    return TableView(
        room=room.address,
        table=room.table_id,
        private=room.is_private,
        version=room.version,
        phase=room.phase,
        now_ms=scene.now_ms,
        deadline_ms=room.deadline_ms,
        commitment=shoe and shoe.pair.commitment,
        place=shoe.place if shoe and is_dealing else None,
        newest_coup_id=room.newest_coup_id,
        capacity=scene.shared.seats,
        seats=[
            SeatView(seat.number, seat.name, seat.ready, seat.player_id in contributors, seat.bets)
            for seat in scene.seats()
        ],
    )


def you(scene: Scene, visit: Visit) -> You:
    tx, player, shoe = scene.tx, visit.player, scene.shoe
    seat = seats.of_player(tx, scene.room.id, player.id)
    sitting = shoe and sittings.one(tx, player.id, shoe.id)
    is_betting = scene.room.phase == "betting"
    slip = slips.newest(tx, player.id, shoe.id, shoe.place) if shoe and is_betting else None
    return You(
        seat=seat and seat.number,
        name=seat.name if seat else player.name,
        ready=bool(seat and seat.ready and is_betting),
        bets=slip.bets if slip else {},
        slip=receipts.signed_slip(visit, shoe, slip) if shoe and slip else None,
        contribution=sitting and sitting.contribution,
        balance_cents=player.wallet.balance_cents,
        held_cents=player.wallet.held_cents,
    )


def coups_after(scene: Scene, after: int | None, visit: Visit | None) -> list[RoomCoup]:
    """Oldest first. With no `after`, the present shoe's newest."""
    shoe = scene.shoe
    if after is None:
        after = shoe.newest_coup_id - 1 if shoe and shoe.newest_coup_id else coups.MAX_ID
    found: list[RoomCoup] = []
    while after < scene.room.newest_coup_id and len(found) < MOST_COUPS:
        shoe = shoes.dealt_after(scene.tx, scene.room.id, after)
        if shoe is None:
            break
        found += _of_shoe(scene, shoe, after, visit)
        after = shoe.newest_coup_id
    return found[:MOST_COUPS]


def _of_shoe(scene: Scene, shoe: Shoe, after: int, visit: Visit | None) -> list[RoomCoup]:
    pair, rules = shoe.pair, scene.rulebook.rules_by_hash(scene.tx, shoe.rules_hash)
    rows = coups.of_shoe(scene.tx, shoe.id, after)
    own = coups.wagers_on(scene.tx, visit.player.id, list(rows)) if visit else {}
    found = []
    for number, (coup_id, row) in enumerate(rows.items(), pair.next_nonce - len(rows) + 1):
        coup, yours = play_coup(rules, parse_cards(row.cards)), None
        if visit and coup_id in own:
            whereabouts = scene.room.name, pair.number
            record = coups.Record(
                pair.commitment, pair.client_seed, row, own[coup_id], *whereabouts
            )
            yours = history.played(visit, record, coup)
        last = is_last(len(DECK) * rules.decks - row.place, shared_of(rules).cut)
        found.append(
            RoomCoup(
                coup_id,
                pair.number,
                pair.commitment,
                number,
                row.place,
                last,
                row.dealt_ms,
                coup,
                yours,
            )
        )
    return found
