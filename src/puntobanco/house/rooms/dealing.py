"""A shared coup: dealt once, and every held stake settled on it, in one transaction."""

from puntobanco.game.bets import Settlement, settle
from puntobanco.game.cards import format_cards
from puntobanco.game.coup import Coup
from puntobanco.game.shoe import coup_at, is_last
from puntobanco.house.play import receipts
from puntobanco.house.rooms import shoes
from puntobanco.house.rooms.transaction import RoomTransaction
from puntobanco.store.people import players
from puntobanco.store.people.players import Player
from puntobanco.store.play import coups, ledger, seed_pairs
from puntobanco.store.play.coups import CoupRow, Record, WagerRow
from puntobanco.store.play.ledger import Entry, Posting
from puntobanco.store.shared import sittings
from puntobanco.store.shared.seats import Seat
from puntobanco.store.shared.shoes import Shoe


def deal(room_tx: RoomTransaction, shoe: Shoe) -> None:
    bettors = {seat.player_id: seat for seat in room_tx.seats() if seat.bets}
    # Locked before the coup takes its id, so each player's coups are numbered in ledger order.
    locked = players.lock_all(room_tx.tx, list(bettors))
    cards = shoes.cards(room_tx, shoe)
    coup = coup_at(room_tx.rules, cards, shoe.place)
    dealt = CoupRow(
        seed_pair_id=shoe.id,
        nonce=0,
        place=shoe.place,
        rules_hash=shoe.rules_hash,
        cards=format_cards(coup.cards),
        winner=coup.winner,
        dealt_ms=room_tx.now_ms,
    )
    coup_id = coups.add_coup(room_tx.tx, dealt)
    seed_pairs.use_nonce(room_tx.tx, shoe.pair, None)
    if locked:
        _pay(room_tx, shoe, coup_id, dealt, coup, [(each, bettors[each.id]) for each in locked])
    spent = is_last(len(cards) - shoe.place, room_tx.shared.cut)
    place = shoe.place + len(coup.cards)
    shoes.save(room_tx, shoe._replace(place=place, spent=spent, newest_coup_id=coup_id))
    room_tx.change(newest_coup_id=coup_id)


def _pay(
    room_tx: RoomTransaction,
    shoe: Shoe,
    coup_id: int,
    dealt: CoupRow,
    coup: Coup,
    bettors: list[tuple[Player, Seat]],
) -> None:
    """In a handful of statements, however many are seated."""
    rules, chains = room_tx.rules, sittings.in_shoe(room_tx.tx, shoe.id)
    postings, wagers, grown = [], [], []
    for player, seat in bettors:
        chain = chains[player.id]
        wager = _wager(player, seat, coup_id, rules.id, settle(rules, coup, seat.bets))
        wager = wager._replace(previous_receipt=chain.last_receipt)
        record = Record(shoe.pair.commitment, shoe.pair.client_seed, dealt, wager)
        receipt, digest = room_tx.signer.sign_and_hash(
            receipts.receipt_for(player.public_id, record)
        )
        wagers.append(wager._replace(signature=receipt.signature))
        postings.append(Posting(player.id, player.wallet, _entries(wager)))
        grown.append(chain._replace(coups=chain.coups + 1, last_receipt=digest))
    ledger.post_all(room_tx.tx, postings, room_tx.now_ms)
    coups.add_wagers(room_tx.tx, wagers)
    sittings.save_chains(room_tx.tx, grown)


def _wager(
    player: Player, seat: Seat, coup_id: int, table_id: str, settled: dict[str, Settlement]
) -> WagerRow:
    returned = sum(bet.returned_cents for bet in settled.values())
    return WagerRow(
        player_id=player.id,
        coup_id=coup_id,
        table_id=table_id,
        idempotency_key=None,
        request_hash=None,
        bets={spot_id: bet._asdict() for spot_id, bet in settled.items()},
        staked_cents=sum(seat.bets.values()),
        returned_cents=returned,
        balance_cents=player.wallet.balance_cents + returned,
        previous_receipt=None,
        signature="",
        revision=seat.revision,
    )


def _entries(wager: WagerRow) -> list[Entry]:
    """The hold is released and staked, so that a coup's entries are the same at every table."""
    staked, coup_id = wager.staked_cents, wager.coup_id
    entries = [Entry("release", staked, coup_id), Entry("stake", -staked, coup_id)]
    if wager.returned_cents:
        entries.append(Entry("return", wager.returned_cents, coup_id))
    return entries
