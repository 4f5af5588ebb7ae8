"""Taking a seat, keeping it, contributing to the shuffle from it, and leaving."""

from puntobanco.fair.seeds import MAX_CONTRIBUTIONS, check_contribution
from puntobanco.game.errors import InputError, quote
from puntobanco.house import barring
from puntobanco.house.errors import ConflictError
from puntobanco.house.names import check_name, name_key
from puntobanco.house.rooms import rounds, shoes
from puntobanco.house.rooms.scene import Scene
from puntobanco.house.visit import Visit
from puntobanco.store import seats, sittings
from puntobanco.store.seats import Seat
from puntobanco.store.sittings import Sitting


def sit(scene: Scene, visit: Visit, typed_name: str | None) -> None:
    """Sitting again keeps the seat, and may change a guest's name."""
    scene.check_open()
    barring.check_not_barred(visit)
    seated = scene.seats()
    own = next((seat for seat in seated if seat.player_id == visit.player.id), None)
    others = [seat for seat in seated if seat is not own]
    gone = [seat for seat in others if rounds.has_lapsed(scene, seat) and not is_held(scene, seat)]
    seats.remove(scene.tx, gone)
    others = [seat for seat in others if seat not in gone]

    name = visit.player.name or _guest_name(typed_name, own, others)
    # An account has no other name to sit under, so whoever chose it as a guest gives way.
    for namesake in _called(name, others):
        seats.add_number_to_name(scene.tx, namesake)
    if own:
        seats.save(scene.tx, kept(scene, visit, own)._replace(name=name))
    else:
        number = _free_number(scene, others)
        seat = Seat(scene.room.id, visit.player.id, number, name, scene.now_ms, False, {}, 0)
        seats.add(scene.tx, seat)
    scene.change(used_ms=scene.now_ms)
    if scene.room.phase == "idle":
        rounds.begin_round(scene)


def stay(scene: Scene, visit: Visit) -> None:
    seats.save(scene.tx, kept(scene, visit, seat_of(scene, visit)))
    scene.room = scene.room._replace(used_ms=scene.now_ms)


def leave(scene: Scene, visit: Visit) -> None:
    seat = seats.of_player(scene.tx, scene.room.id, visit.player.id)
    if seat is None:
        return
    if is_held(scene, seat):
        raise ConflictError(
            "bets_held", "You have bets on this coup. Take them back, or wait for the cards."
        )
    seats.remove(scene.tx, [seat])
    scene.change(used_ms=scene.now_ms)
    if scene.room.phase == "betting" and not scene.seats():
        rounds.begin_round(scene)
    else:
        stop_waiting_if_all_done(scene)


def contribute(scene: Scene, visit: Visit, commitment: str, contribution: str) -> None:
    """A player's first contribution to a shoe stands, so sending one again is safe."""
    check_contribution(contribution)
    seat, shoe = kept(scene, visit, seat_of(scene, visit)), scene.shoe
    if shoe is None or shoe.pair.commitment != commitment:
        raise _shuffle_closed()
    earlier = sittings.one(scene.tx, visit.player.id, shoe.id)
    if earlier and earlier.contribution:
        return
    if scene.room.phase != "shuffling" or len(shoe.contributions) >= MAX_CONTRIBUTIONS:
        raise _shuffle_closed()

    seats.save(scene.tx, seat)
    sittings.add(scene.tx, Sitting(visit.player.id, shoe.id, contribution))
    is_first = not shoe.contributions
    shoes.save(scene, shoe._replace(contributions=[*shoe.contributions, contribution]))
    whole_window_ms = scene.now_ms + rounds.window_ms(scene)
    scene.change(deadline_ms=whole_window_ms if is_first else scene.room.deadline_ms)
    stop_waiting_if_all_done(scene)


def stop_waiting_if_all_done(scene: Scene) -> None:
    """Nobody waits for a player whose seat has lapsed."""
    phase, shoe = scene.room.phase, scene.shoe
    since_ms = scene.now_ms - rounds.SEAT_MS
    if phase == "betting" and not seats.any_unready(scene.tx, scene.room.id, since_ms):
        scene.end_phase()
    if phase == "shuffling" and shoe:
        parts = sittings.in_shoe(scene.tx, shoe.id)
        if all(seat.player_id in parts or rounds.has_lapsed(scene, seat) for seat in scene.seats()):
            scene.end_phase()


def kept(scene: Scene, visit: Visit, seat: Seat) -> Seat:
    """The caller's seat, as seen just now. All that keeps one from lapsing comes through here."""
    barring.check_not_barred(visit)
    return seat._replace(seen_ms=scene.now_ms)


def seat_of(scene: Scene, visit: Visit) -> Seat:
    seat = seats.of_player(scene.tx, scene.room.id, visit.player.id)
    if seat is None:
        raise barring.bar(visit) or ConflictError("not_seated", "Take a seat at this table first.")
    return seat


def is_held(scene: Scene, seat: Seat) -> bool:
    return scene.room.phase == "betting" and bool(seat.bets)


def _guest_name(typed: str | None, own: Seat | None, others: list[Seat]) -> str:
    if typed is None and own:
        return own.name
    if typed is None:
        raise InputError("bad_name", "Choose a name for the others at the table to see.")
    name = check_name(typed)
    if _called(name, others):
        raise ConflictError(
            "name_taken", f"Someone at this table is called {quote(name)}. Choose another name."
        )
    return name


def _called(name: str, seated: list[Seat]) -> list[Seat]:
    key = name_key(name)
    return [seat for seat in seated if name_key(seat.name) == key]


def _free_number(scene: Scene, others: list[Seat]) -> int:
    capacity = scene.shared.seats
    if len(others) >= capacity:
        raise ConflictError(
            "table_full", "Every seat at this table is taken. You can watch until one is free."
        )
    return min(set(range(1, capacity + 1)) - {seat.number for seat in others})


def _shuffle_closed() -> ConflictError:
    return ConflictError("shuffle_closed", "That shoe has been shuffled without you.")
