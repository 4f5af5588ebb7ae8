"""A room's dealt coups as anyone may see them, with the viewer's own bets."""

from collections.abc import Iterator
from typing import NamedTuple

from puntobanco.game.cards import DECK, parse_cards
from puntobanco.game.coup import Coup, play_coup
from puntobanco.game.shoe import is_last
from puntobanco.house import history
from puntobanco.house.history import PlayedCoup
from puntobanco.house.rooms.scene import Scene, shared_of
from puntobanco.house.visit import Visit
from puntobanco.store import coups, shoes
from puntobanco.store.coups import Record
from puntobanco.store.shoes import Shoe

MOST_COUPS = 100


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


def _of_shoe(scene: Scene, shoe: Shoe, after: int, visit: Visit | None) -> Iterator[RoomCoup]:
    pair, rules = shoe.pair, scene.rulebook.rules_by_hash(scene.tx, shoe.rules_hash)
    rows = coups.of_shoe(scene.tx, shoe.id, after)
    own = coups.wagers_on(scene.tx, visit.player.id, list(rows)) if visit else {}
    first_number = pair.next_nonce - len(rows) + 1
    for number, (coup_id, row) in enumerate(rows.items(), first_number):
        coup, yours = play_coup(rules, parse_cards(row.cards)), None
        if visit and (wager := own.get(coup_id)):
            record = Record(
                pair.commitment, pair.client_seed, row, wager, scene.room.name, pair.number
            )
            yours = history.played(visit, record, coup)
        yield RoomCoup(
            id=coup_id,
            shoe=pair.number,
            commitment=pair.commitment,
            number=number,
            place=row.place,
            last=is_last(len(DECK) * rules.decks - row.place, shared_of(rules).cut),
            dealt_ms=row.dealt_ms,
            coup=coup,
            yours=yours,
        )
