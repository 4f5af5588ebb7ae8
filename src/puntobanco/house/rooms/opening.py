"""Players' shares: sealed while bets are open, and opened once they have closed."""

from puntobanco.fair import shares
from puntobanco.fair.seeds import HEX_256
from puntobanco.game.errors import InputError
from puntobanco.house.errors import ConflictError
from puntobanco.house.rooms import seating
from puntobanco.house.rooms.transaction import RoomTransaction
from puntobanco.house.transaction import PlayerTransaction
from puntobanco.store.shared import seals
from puntobanco.store.shared.seals import Seal
from puntobanco.words import rooms as words


def seal(
    room_tx: RoomTransaction, player_tx: PlayerTransaction, commitment: str, place: int, sealed: str
) -> None:
    """A player's first on a coup stands. A browser sends it unasked, so it renews no seat."""
    if not HEX_256.fullmatch(sealed):
        raise InputError("bad_seal", "A seal is 64 hex digits, in lower case.")
    if room_tx.shoe_at("betting", commitment, place) is None:
        raise ConflictError("betting_closed", words.BETTING_CLOSED())
    seat = seating.seat_of(room_tx, player_tx)
    if seals.of_player(room_tx.tx, seat.room_id, seat.player_id) is None:
        seals.add(room_tx.tx, Seal(seat.room_id, seat.player_id, seat.number, sealed))
        room_tx.change()


def open_share(
    room_tx: RoomTransaction, player_tx: PlayerTransaction, commitment: str, place: int, share: str
) -> None:
    """One that was taken can be sent again until the next round, though its coup is dealt."""
    if not HEX_256.fullmatch(share):
        raise InputError("bad_share", "A share is 64 hex digits, in lower case.")
    own = seals.of_player(room_tx.tx, room_tx.room.id, player_tx.player.id)
    sealed = shares.seal(commitment, place, share)
    if own and (own.seal, own.share) == (sealed, share):
        return
    if room_tx.shoe_at("opening", commitment, place) is None:
        raise ConflictError("opening_closed", words.OPENING_CLOSED())
    if own is None:
        seating.seat_of(room_tx, player_tx)
        raise InputError("bad_share", "You have no seal on this coup.")
    if own.seal != sealed:
        raise InputError("bad_share", "That is not the share that you sealed for this coup.")
    seals.save_share(room_tx.tx, own, share)
    seating.stop_waiting_if_all_done(room_tx)
