"""A shoe as anyone may see it. Only cards that have been dealt are read, never the shuffle."""

from collections import OrderedDict
from dataclasses import dataclass
from typing import NamedTuple

from puntobanco.fair.seeds import HEX_256
from puntobanco.fair.signing import Signed, Signer
from puntobanco.game.cards import DECK, parse_cards
from puntobanco.game.errors import quote
from puntobanco.game.roads import Roads, draw_roads
from puntobanco.game.rules import TableRules
from puntobanco.game.shoe import burn_count, is_last
from puntobanco.house.errors import NotFoundError
from puntobanco.house.play import receipts, roads
from puntobanco.house.rooms.transaction import RoomTransaction, shared_of
from puntobanco.house.rulebook import Rulebook
from puntobanco.house.transaction import PlayerTransaction
from puntobanco.store.db.database import Transaction
from puntobanco.store.play import coups
from puntobanco.store.shared import rooms, shoes, sittings
from puntobanco.store.shared.shoes import Shoe

_MOST_KEPT = 256


class PreviousShoe(NamedTuple):
    shoe: int
    commitment: str
    server_seed: str | None


@dataclass(frozen=True, eq=False, slots=True)
class ShoeView:
    room: str
    rules: TableRules
    shoe: int
    commitment: str
    rules_hash: str
    signed_commitment: Signed
    public_key: str
    contributions: list[str]
    client_seed: str | None
    shown: str | None
    burnt: int
    cut: int
    cards: int
    cards_left: int
    dealt: list[str]
    cut_card_out: bool
    over: bool
    retired: bool
    server_seed: str | None
    roads: Roads
    previous: PreviousShoe | None


class Part(NamedTuple):
    """A shoe in which a player had a part, and how many of its coups they bet on."""

    id: int
    shoe: ShoeView
    coups: int


def view(tx: Transaction, rulebook: Rulebook, signer: Signer, shoe: Shoe) -> ShoeView:
    pair, room = shoe.pair, rooms.by_id(tx, shoe.room_id)
    rules = rulebook.rules_by_hash(tx, shoe.rules_hash)
    cut, cards = shared_of(rules).cut, len(DECK) * rules.decks
    dealt = coups.of_shoe(tx, shoe.id)
    before = shoes.newest(tx, room.id, before=pair.number)
    return ShoeView(
        room=room.name,
        rules=rules,
        shoe=pair.number,
        commitment=pair.commitment,
        rules_hash=shoe.rules_hash,
        signed_commitment=receipts.signed_shoe(signer, room.name, shoe),
        public_key=signer.public_key,
        contributions=shoe.contributions if shoe.shown else [],
        client_seed=pair.client_seed or None,
        shown=shoe.shown,
        burnt=burn_count(*parse_cards(shoe.shown)) if shoe.shown else 0,
        cut=cut,
        cards=cards,
        cards_left=cards - shoe.place,
        dealt=[coup.cards for coup in dealt.values()],
        cut_card_out=is_last(cards - shoe.place, cut),
        over=shoe.is_over,
        retired=pair.retired_by is not None,
        server_seed=shoe.revealed_seed,
        roads=draw_roads([roads.result(key, row.winner, row.cards) for key, row in dealt.items()]),
        previous=before
        and PreviousShoe(before.pair.number, before.pair.commitment, before.revealed_seed),
    )


def numbered(room_tx: RoomTransaction, number: int) -> ShoeView:
    shoe = None
    if 1 <= number <= room_tx.room.shoe_number:
        shoe = shoes.newest(room_tx.tx, room_tx.room.id, before=number + 1)
    if shoe is None or shoe.pair.number != number:
        raise NotFoundError("unknown_shoe", "This table has had no shoe with that number.")
    return view(room_tx.tx, room_tx.rulebook, room_tx.signer, shoe)


def committed_to(tx: Transaction, commitment: str) -> Shoe:
    shoe = shoes.by_commitment(tx, commitment) if HEX_256.fullmatch(commitment) else None
    if shoe is None:
        raise NotFoundError("unknown_shoe", f"No shoe has the commitment {quote(commitment)}.")
    return shoe


def parts(player_tx: PlayerTransaction, limit: int, before: int | None) -> list[Part]:
    """Newest first."""
    tx, rulebook, signer = player_tx.tx, player_tx.rulebook, player_tx.signer
    return [
        Part(each.shoe_id, view(tx, rulebook, signer, shoes.by_id(tx, each.shoe_id)), each.coups)
        for each in sittings.newest(tx, player_tx.player.id, limit, before or coups.MAX_ID)
    ]


class ShoeCache:
    def __init__(self, rulebook: Rulebook, signer: Signer) -> None:
        self._rulebook = rulebook
        self._signer = signer
        self._views: OrderedDict[tuple[object, ...], ShoeView] = OrderedDict()

    def view(self, tx: Transaction, shoe: Shoe) -> ShoeView:
        """Only from a snapshot, as a write may yet be undone."""
        state = shoe.pair.commitment, shoe.place, shoe.is_over, shoe.pair.revealed_ms
        found = self._views.get(state)
        if found is None:
            found = self._views[state] = view(tx, self._rulebook, self._signer, shoe)
            if len(self._views) > _MOST_KEPT:
                self._views.popitem(last=False)
        return found
