"""A room as anyone may see it, and a player's own part in it."""

from puntobanco.formats.times import format_time
from puntobanco.house.answer import Signed
from puntobanco.house.play import receipts
from puntobanco.house.rooms import draws
from puntobanco.house.rooms.answers import Seat, SharedTable, You
from puntobanco.house.rooms.transaction import RoomTransaction
from puntobanco.house.transaction import PlayerTransaction
from puntobanco.store.shared import seals, seats, sittings, slips
from puntobanco.store.shared.draws import closed_list_at


def table(room_tx: RoomTransaction) -> SharedTable:
    room, shoe = room_tx.room, room_tx.shoe
    contributors = sittings.contributors(room_tx.tx, shoe.id) if shoe else set()
    is_dealing = shoe and shoe.shown and not shoe.spent and not shoe.is_over
    sealers = {each.player_id for each in seals.in_room(room_tx.tx, room.id)}
    return SharedTable(
        room=room.address,
        table=room.table_id,
        private=room.is_private,
        version=room.version,
        phase=room.phase,
        now=format_time(room_tx.now_ms),
        deadline=None if room.deadline_ms is None else format_time(room.deadline_ms),
        commitment=shoe and shoe.pair.commitment,
        place=shoe.place if shoe and is_dealing else None,
        newest_coup_id=room.newest_coup_id,
        capacity=room_tx.shared.seats,
        seats=[
            Seat(
                seat=seat.number,
                name=seat.name,
                ready=seat.ready,
                contributed=seat.player_id in contributors,
                sealed=seat.player_id in sealers,
                bets=seat.bets,
            )
            for seat in room_tx.seats()
        ],
        closed_list=_closed_list(room_tx),
    )


def _closed_list(room_tx: RoomTransaction) -> Signed | None:
    shoe = room_tx.shoe
    if shoe is None or room_tx.room.phase != "opening":
        return None
    closed = closed_list_at(room_tx.tx, shoe.id, shoe.place)
    return Signed.model_validate(draws.signed_list(shoe.pair.commitment, closed))


def you(room_tx: RoomTransaction, player_tx: PlayerTransaction) -> You:
    tx, player, shoe = room_tx.tx, player_tx.player, room_tx.shoe
    seat = seats.of_player(tx, room_tx.room.id, player.id)
    sitting = shoe and sittings.one(tx, player.id, shoe.id)
    is_undealt = room_tx.room.holds_stakes
    seal = seals.of_player(tx, room_tx.room.id, player.id) if is_undealt else None
    slip = slips.newest(tx, player.id, shoe.id, shoe.place) if shoe and is_undealt else None
    signed = shoe and slip and receipts.signed_slip(player_tx, shoe, slip)
    return You(
        seat=seat and seat.number,
        name=seat.name if seat else player.name,
        ready=bool(seat and seat.ready and is_undealt),
        bets=slip.bets if slip else {},
        slip=Signed.model_validate(signed) if signed else None,
        contribution=sitting and sitting.contribution,
        seal=seal and seal.seal,
        opened=bool(seal and seal.share),
        balance_cents=player.wallet.balance_cents,
        held_cents=player.wallet.held_cents,
    )
