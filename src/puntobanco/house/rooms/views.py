"""A room as anyone may see it, and a player's own part in it."""

from typing import NamedTuple

from puntobanco.fair.signing import Signed
from puntobanco.house.play import receipts
from puntobanco.house.rooms.transaction import RoomTransaction
from puntobanco.house.transaction import PlayerTransaction
from puntobanco.store.shared import seats, sittings, slips
from puntobanco.store.shared.rooms import Phase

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


def table(room_tx: RoomTransaction) -> TableView:
    room, shoe = room_tx.room, room_tx.shoe
    contributors = sittings.contributors(room_tx.tx, shoe.id) if shoe else set()
    is_dealing = shoe and shoe.shown and not shoe.spent and not shoe.is_over
    return TableView(
        room=room.address,
        table=room.table_id,
        private=room.is_private,
        version=room.version,
        phase=room.phase,
        now_ms=room_tx.now_ms,
        deadline_ms=room.deadline_ms,
        commitment=shoe and shoe.pair.commitment,
        place=shoe.place if shoe and is_dealing else None,
        newest_coup_id=room.newest_coup_id,
        capacity=room_tx.shared.seats,
        seats=[
            SeatView(seat.number, seat.name, seat.ready, seat.player_id in contributors, seat.bets)
            for seat in room_tx.seats()
        ],
    )


def you(room_tx: RoomTransaction, player_tx: PlayerTransaction) -> You:
    tx, player, shoe = room_tx.tx, player_tx.player, room_tx.shoe
    seat = seats.of_player(tx, room_tx.room.id, player.id)
    sitting = shoe and sittings.one(tx, player.id, shoe.id)
    is_betting = room_tx.room.phase == "betting"
    slip = slips.newest(tx, player.id, shoe.id, shoe.place) if shoe and is_betting else None
    return You(
        seat=seat and seat.number,
        name=seat.name if seat else player.name,
        ready=bool(seat and seat.ready and is_betting),
        bets=slip.bets if slip else {},
        slip=receipts.signed_slip(player_tx, shoe, slip) if shoe and slip else None,
        contribution=sitting and sitting.contribution,
        balance_cents=player.wallet.balance_cents,
        held_cents=player.wallet.held_cents,
    )
