"""The numbering of a player's wagers at each table, and the checkpoints of their roads."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from puntobanco.formats.roads_json import road_state_from_json
from puntobanco.game.results import Result
from puntobanco.game.roads import RoadState, draw_roads
from puntobanco.house.admin.check.problems import UNREADABLE, Problem
from puntobanco.house.play import roads
from puntobanco.store.scans.by_player import Played


class RoadsWalk:
    def __init__(self) -> None:
        self._numbers: Counter[str] = Counter()
        self._states: defaultdict[str, RoadState] = defaultdict(RoadState)
        self._pending: defaultdict[str, list[Played]] = defaultdict(list)
        self._checkpoints = 0

    def through(self, wager: Played) -> Iterator[Problem]:
        table_id, due = wager.table_id, self._numbers[wager.table_id] + 1
        self._numbers[table_id] = wager.number
        if wager.number != due:
            detail = f"The wager is number {wager.number} at its table, and should be {due}."
            yield Problem("wrong_count", detail, coup=wager.coup_id)
        if wager.revision is not None:
            return
        self._pending[table_id].append(wager)
        if len(self._pending[table_id]) == roads.CHECKPOINT_COUPS:
            self._checkpoints += 1
            if not self._reaches_checkpoint(wager):
                detail = "The roads that were saved here do not follow from the coups."
                yield Problem("wrong_roads", detail, coup=wager.coup_id)

    def finish(self, stored: int) -> Iterator[Problem]:
        if stored != self._checkpoints:
            detail = f"The roads have {stored} checkpoints, and should have {self._checkpoints}."
            yield Problem("wrong_roads", detail)

    def _reaches_checkpoint(self, wager: Played) -> bool:
        table_id = wager.table_id
        try:
            results = [_result(each) for each in self._pending.pop(table_id)]
            self._states[table_id] = draw_roads(results, after=self._states[table_id]).state
            return road_state_from_json(wager.checkpoint or {}) == self._states[table_id]
        except UNREADABLE:
            return False


def _result(wager: Played) -> Result:
    return roads.result(wager.coup_id, wager.winner, wager.cards)
