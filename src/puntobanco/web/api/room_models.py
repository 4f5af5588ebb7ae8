"""What the API says of shared tables, in answers and in events alike."""

from functools import lru_cache

from puntobanco.formats.coup_json import coup_to_json
from puntobanco.formats.times import format_time
from puntobanco.game.ending import Winner
from puntobanco.house.rooms import coup_views, views
from puntobanco.house.rooms.shoe_views import ShoeView
from puntobanco.web.api.coups import Coup, Hand, Step, coup_answer
from puntobanco.web.api.models import Answer, Signed, Time
from puntobanco.web.api.roads import Roads, roads_answer


class Seat(Answer):
    seat: int
    name: str
    ready: bool
    contributed: bool
    bets: dict[str, int]


class SharedTable(Answer):
    room: str
    table: str
    private: bool
    version: int
    phase: views.Phase
    now: Time
    deadline: Time | None
    commitment: str | None
    place: int | None
    newest_coup_id: int
    capacity: int
    seats: list[Seat]


class PreviousShoe(Answer):
    shoe: int
    commitment: str
    server_seed: str | None


class Shoe(Answer):
    room: str
    table: str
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


class RoomCoup(Answer):
    id: int
    shoe: int
    commitment: str
    number: int
    place: int
    last: bool
    dealt_at: Time
    player: Hand
    banker: Hand
    winner: Winner
    steps: list[Step]
    yours: Coup | None


class You(Answer):
    seat: int | None
    name: str | None
    ready: bool
    bets: dict[str, int]
    slip: Signed | None
    contribution: str | None
    balance_cents: int
    held_cents: int


def table_answer(table: views.TableView) -> SharedTable:
    deadline = None if table.deadline_ms is None else format_time(table.deadline_ms)
    times = {"now": format_time(table.now_ms), "deadline": deadline}
    return SharedTable.model_validate(table._asdict() | times)


@lru_cache(maxsize=64)
def shoe_answer(shoe: ShoeView) -> Shoe:
    made = {"table": shoe.rules.id, "roads": roads_answer(shoe.roads, shoe.rules.names)}
    plain = {name: getattr(shoe, name) for name in Shoe.model_fields.keys() - made.keys()}
    return Shoe.model_validate(plain | made)


def room_coup_answer(dealt: coup_views.RoomCoup) -> RoomCoup:
    made = {
        "dealt_at": format_time(dealt.dealt_ms),
        "yours": dealt.yours and coup_answer(dealt.yours),
    }
    return RoomCoup.model_validate(dealt._asdict() | coup_to_json(dealt.coup) | made)
