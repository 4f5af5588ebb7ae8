"""The closed list of each coup that had a seal, and the draw that followed it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from puntobanco.store.db.database import Transaction
from puntobanco.store.db.prepared import Prepared
from puntobanco.store.schema import closed_lists, draws, sittings

Rows = list[dict[str, Any]]
"""In seat order, as the signed message has them."""


class ClosedList(NamedTuple):
    shoe_id: int
    place: int
    seats: Rows
    hash: str
    signature: str


class Draw(NamedTuple):
    closed_list: ClosedList
    mix: str | None
    """None if no share was opened."""
    cards: str
    signature: str
    shares: Rows
    results: Rows

    @property
    def place(self) -> int:
        return self.closed_list.place


_OWN = Draw._fields[1:]
_IN_SHOE = draws.c.shoe_id == sa.bindparam("shoe")
_LISTS = sa.select(*closed_lists.c[ClosedList._fields])
SAME_COUP = (draws.c.shoe_id == closed_lists.c.shoe_id) & (draws.c.place == closed_lists.c.place)
DRAWS = _LISTS.add_columns(*draws.c[_OWN]).join(draws, SAME_COUP)
_ADD_LIST = Prepared(closed_lists.insert())
_ADD = Prepared(draws.insert())
_LIST_AT = Prepared(
    _LISTS.where(
        closed_lists.c.shoe_id == sa.bindparam("shoe"),
        closed_lists.c.place == sa.bindparam("place"),
    )
)
_ALL = Prepared(DRAWS.where(_IN_SHOE).order_by(draws.c.place))
_BETWEEN = Prepared(
    DRAWS.where(
        _IN_SHOE, draws.c.place >= sa.bindparam("start"), draws.c.place < sa.bindparam("stop")
    ).order_by(draws.c.place)
)
_FIRST_PLACE = Prepared(sa.select(sa.func.min(draws.c.place)).where(_IN_SHOE))
_OF_PLAYER = Prepared(
    sa.select(draws.c.place)
    .join(sittings, sittings.c.shoe_id == draws.c.shoe_id)
    .where(sittings.c.player_id == sa.bindparam("player"))
    .limit(sa.literal_column("1"))
)
_AT = Prepared(DRAWS.where(_IN_SHOE, draws.c.place == sa.bindparam("place")))
_MIXED = sa.select(draws.c.place).where(_IN_SHOE, draws.c.mix.is_not(None)).order_by(draws.c.place)
_MIXES = Prepared(_MIXED.add_columns(draws.c.mix))
_SHARES = Prepared(_MIXED.add_columns(draws.c.shares))


def add_closed_list(tx: Transaction, closed: ClosedList) -> None:
    _ADD_LIST.run(tx, closed._asdict())


def add(tx: Transaction, draw: Draw) -> None:
    key = {"shoe_id": draw.closed_list.shoe_id, "place": draw.place}
    _ADD.run(tx, key | {name: getattr(draw, name) for name in _OWN})


def closed_list_at(tx: Transaction, shoe_id: int, place: int) -> ClosedList:
    return ClosedList(*_LIST_AT.one(tx, {"shoe": shoe_id, "place": place}))


def find_closed_list(tx: Transaction, shoe_id: int, place: int) -> ClosedList | None:
    row = _LIST_AT.first(tx, {"shoe": shoe_id, "place": place})
    return None if row is None else ClosedList(*row)


def at(tx: Transaction, shoe_id: int, place: int) -> Draw | None:
    row = _AT.first(tx, {"shoe": shoe_id, "place": place})
    return None if row is None else to_draw(row)


def in_shoe(tx: Transaction, shoe_id: int) -> list[Draw]:
    """In order of place. A list whose coup has not been dealt is not among them."""
    return [to_draw(row) for row in _ALL.all(tx, {"shoe": shoe_id})]


def between(tx: Transaction, shoe_id: int, places: range) -> list[Draw]:
    """As `in_shoe`, for a reader that must not hold them all."""
    rows = _BETWEEN.all(tx, {"shoe": shoe_id, "start": places.start, "stop": places.stop})
    return [to_draw(row) for row in rows]


def first_place(tx: Transaction, shoe_id: int) -> int | None:
    place: int | None = _FIRST_PLACE.one(tx, {"shoe": shoe_id})[0]
    return place


def any_of_player(tx: Transaction, player_id: int) -> bool:
    """Whether a shoe in which the player had a part has one."""
    return _OF_PLAYER.first(tx, {"player": player_id}) is not None


def mixes(tx: Transaction, shoe_id: int) -> dict[int, str]:
    """By place and in order, for the coups that had an opened share."""
    return {row[0]: row[1] for row in _MIXES.all(tx, {"shoe": shoe_id})}


def shares(tx: Transaction, shoe_id: int) -> dict[int, list[str]]:
    """By place and in order, for the coups that had an opened share."""
    rows = _SHARES.all(tx, {"shoe": shoe_id})
    return {place: [each["share"] for each in opened] for place, opened in rows}


def to_draw(row: Sequence[Any]) -> Draw:
    listed = len(ClosedList._fields)
    return Draw(ClosedList(*row[:listed]), *row[listed:])
