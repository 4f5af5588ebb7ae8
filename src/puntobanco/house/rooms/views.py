"""A room as anyone may see it, and a player's own part in it."""

from typing import NamedTuple

from puntobanco.fair.signing import Signed
from puntobanco.house import receipts
from puntobanco.house.rooms.scene import Scene
from puntobanco.house.visit import Visit
from puntobanco.store import seats, sittings, slips
from puntobanco.store.rooms import Phase

__all__ = ["Phase"]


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
    is_dealing = shoe and shoe.shown and not shoe.spent and not shoe.is_over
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
