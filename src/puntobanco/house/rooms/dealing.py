"""A shared coup: dealt once, and every held stake settled on it, in one transaction."""

from puntobanco.game.shoe import coup_at, is_last
from puntobanco.house.play.settling import Bettor, Dealt, settle_coup
from puntobanco.house.rooms import shoes
from puntobanco.house.rooms.transaction import RoomTransaction
from puntobanco.store.people import players
from puntobanco.store.play import seed_pairs
from puntobanco.store.shared import sittings
from puntobanco.store.shared.shoes import Shoe


def deal(room_tx: RoomTransaction, shoe: Shoe) -> None:
    tx, cards = room_tx.tx, shoes.cards(room_tx, shoe)
    coup = coup_at(room_tx.rules, cards, shoe.place)
    seats = {seat.player_id: seat for seat in room_tx.seats() if seat.bets}
    # Locked before the coup takes its id, so each player's coups are numbered in ledger order.
    locked = players.lock_all(tx, list(seats))
    in_shoe = sittings.in_shoe(tx, shoe.id)
    theirs = [in_shoe[player.id] for player in locked]
    bettors = [
        Bettor(
            player, seats[player.id].bets, sitting.last_receipt, revision=seats[player.id].revision
        )
        for player, sitting in zip(locked, theirs, strict=True)
    ]
    dealt = Dealt(coup, room_tx.rules, shoe.rules_hash, shoe.pair, nonce=0, place=shoe.place)
    coup_id, paid, _ = settle_coup(room_tx, dealt, bettors)

    # A shoe is shuffled once, at nonce 0, so this only counts its coups.
    seed_pairs.use_nonce(tx, shoe.pair, None)
    updated = [
        sitting._replace(coups=sitting.coups + 1, last_receipt=each.receipt_hash)
        for sitting, each in zip(theirs, paid, strict=True)
    ]
    sittings.save_chains(tx, updated)
    spent = is_last(len(cards) - shoe.place, room_tx.shared.cut)
    place = shoe.place + len(coup.cards)
    shoes.save(room_tx, shoe._replace(place=place, spent=spent, newest_coup_id=coup_id))
    room_tx.change(newest_coup_id=coup_id)
