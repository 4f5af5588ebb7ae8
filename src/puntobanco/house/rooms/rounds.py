"""What happens when a room's deadline passes.

Each phase is timed from when it really begins, so a room that was down resumes with one step.
"""

from puntobanco.game.rules import Shared
from puntobanco.house.clock_jumps import DRIFT_MS
from puntobanco.house.durations import MINUTE_MS, SECOND_MS
from puntobanco.house.policy import Policy
from puntobanco.house.rooms import settling, shoes
from puntobanco.house.rooms.scene import Scene
from puntobanco.house.safer_play import REGULATED_GAP_MS
from puntobanco.store import redating, seats
from puntobanco.store.rooms import Phase
from puntobanco.store.seats import Seat

IDLE_MS = 10 * MINUTE_MS
SEAT_MS = 2 * MINUTE_MS
"""How long a seat is kept after its player's last request."""
BURN_MS = 5 * SECOND_MS
"""Added to a shoe's first window, while the burn is shown."""


def advance(scene: Scene) -> None:
    """Does nothing if another server got there first."""
    room, shoe = scene.room, scene.shoe
    if not room.is_due(scene.now_ms):
        return
    if shoe and room.phase == "betting":
        settling.deal(scene, shoe)
        _enter(scene, "revealing", reveal_ms(scene.shared, scene.policy))
        return
    if shoe and room.phase == "shuffling" and shoe.contributions:
        shoes.start(scene, shoe)
    if shoe and room.phase == "idle" and not shoe.is_over:
        shoes.reveal(scene, shoe)
    begin_round(scene)


def begin_round(scene: Scene) -> None:
    """Take bets, or shuffle, or rest. No stakes may be held here."""
    table, shoe = scene.table, scene.shoe
    rules_hash = table and table.rules_hash
    if shoe and not shoe.is_over and (shoe.spent or shoe.rules_hash != rules_hash):
        shoes.reveal(scene, shoe)
    shoe = scene.shoe if scene.shoe and not scene.shoe.is_over else None

    seated = scene.seats()
    gone = [seat for seat in seated if not table or has_lapsed(scene, seat)]
    seats.remove(scene.tx, gone)
    seats.clear_bets(scene.tx, scene.room.id)

    if not table or len(gone) == len(seated):
        _enter(scene, "idle", IDLE_MS if shoe and shoe.shown else None)
    elif shoe and shoe.shown:
        _enter(scene, "betting", window_ms(scene) + (0 if shoe.newest_coup_id else BURN_MS))
    else:
        if shoe is None:
            shoes.commit(scene, table.rules_hash)
        _enter(scene, "shuffling", window_ms(scene))


def bring_back(scene: Scene) -> None:
    """After the time has gone back, end a phase that has longer to run than it ever had."""
    redating.move_seats_back(scene.tx, scene.room.id, scene.now_ms)
    deadline_ms = scene.room.deadline_ms
    if deadline_ms is not None and deadline_ms - scene.now_ms > _longest_ms(scene) + DRIFT_MS:
        scene.end_phase()


def has_lapsed(scene: Scene, seat: Seat) -> bool:
    return scene.now_ms >= seat.seen_ms + SEAT_MS


def window_ms(scene: Scene) -> int:
    return scene.shared.betting_seconds * SECOND_MS


def reveal_ms(shared: Shared, policy: Policy) -> int:
    least_ms = REGULATED_GAP_MS if policy.pace == "regulated" else 0
    return max(least_ms, shared.reveal_seconds * SECOND_MS)


def _longest_ms(scene: Scene) -> int:
    if scene.room.phase == "idle":
        return IDLE_MS
    if scene.room.phase == "revealing":
        return reveal_ms(scene.shared, scene.policy)
    return window_ms(scene) + BURN_MS


def _enter(scene: Scene, phase: Phase, length_ms: int | None) -> None:
    scene.change(phase=phase, deadline_ms=None if length_ms is None else scene.now_ms + length_ms)
