"""A player's part in one shoe, as an export holds it."""

from puntobanco.formats.export import records as export
from puntobanco.formats.times import format_time
from puntobanco.house import notices, receipts
from puntobanco.house.visit import Visit
from puntobanco.store import coups, rooms, shoes, slips
from puntobanco.store.coups import CoupRow, WagerRow
from puntobanco.store.restores import Restore
from puntobanco.store.shoes import Shoe
from puntobanco.store.sittings import Sitting


def records(visit: Visit, sitting: Sitting, restores: list[Restore]) -> list[export.Record]:
    """The shoe, and then the player's coups and withdrawals in order. Nothing before the burn."""
    tx, player_id = visit.tx, visit.player.id
    shoe = shoes.by_id(tx, sitting.shoe_id)
    if shoe.shown is None:
        return []
    dealt = coups.of_shoe(tx, shoe.id)
    by_place: dict[int, export.Record] = {
        dealt[coup_id].place: _coup(shoe, dealt[coup_id], wager)
        for coup_id, wager in coups.wagers_on(tx, player_id, list(dealt)).items()
    }
    for place in slips.places(tx, player_id, shoe.id) - by_place.keys():
        slip = slips.newest(tx, player_id, shoe.id, place)
        if slip and not slip.bets:
            signature = receipts.signed_slip(visit, shoe, slip).signature
            by_place[place] = export.Withdrawal(place, slip.revision, signature)

    pair, room = shoe.pair, rooms.by_id(tx, shoe.room_id).name
    closing = receipts.signed_shoe_closing(visit, shoe, sitting)
    counts = pair.next_nonce, sitting.coups, sitting.last_receipt
    cards = [coup.cards for coup in dealt.values()]
    head = export.Series(
        number=pair.number,
        commitment=pair.commitment,
        commitment_signature=receipts.signed_shoe(visit.signer, room, shoe).signature,
        client_seed=pair.client_seed,
        server_seed=shoe.revealed_seed,
        closing=closing and export.Closing(*counts, closing.signature),
        retired=notices.retirement(visit, pair, restores),
        shoe=export.Shoe(room, shoe.rules_hash, shoe.contributions, shoe.shown, cards),
    )
    return [head, *(by_place[place] for place in sorted(by_place))]


def _coup(shoe: Shoe, coup: CoupRow, wager: WagerRow) -> export.ExportedCoup:
    return export.ExportedCoup(
        id=wager.coup_id,
        table=wager.table_id,
        dealt_at=format_time(coup.dealt_ms),
        commitment=shoe.pair.commitment,
        client_seed=shoe.pair.client_seed,
        nonce=coup.nonce,
        place=coup.place,
        rules_hash=coup.rules_hash,
        revision=wager.revision or 0,
        cards=coup.cards.split(),
        winner=coup.winner,
        bets=wager.bets,
        balance_cents=wager.balance_cents,
        previous=wager.previous_receipt,
        signature=wager.signature,
    )
