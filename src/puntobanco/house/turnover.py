"""What was staked at each table and spot, and what came back against what the odds expected."""

from functools import partial
from typing import NamedTuple

from puntobanco.analysis.returns import Returns, Tally
from puntobanco.game.bets import Settlement
from puntobanco.house.house import House
from puntobanco.store import turnover
from puntobanco.store.database import Transaction
from puntobanco.store.turnover import Alike, Place


class Line(NamedTuple):
    id: str
    name: str
    tally: Tally


class TableReport(NamedTuple):
    whole: Line
    spots: list[Line]


async def report(house: House, period_ms: range) -> list[TableReport]:
    """Each table that took a bet. It reads in short transactions, so that no deal waits for it."""
    by_rules: dict[str, Returns] = {}
    place: Place | None = Place()
    while place is not None:
        found, place = await house.read(partial(_batch, place, period_ms))
        for rules_hash, bets, times in found:
            if rules_hash not in by_rules:
                by_rules[rules_hash] = Returns(await house.rules_by_hash(rules_hash))
            by_rules[rules_hash].add({spot: Settlement(**bet) for spot, bet in bets.items()}, times)
    return [
        _table([each for each in by_rules.values() if each.rules.id == table_id])
        for table_id in sorted({each.rules.id for each in by_rules.values()})
    ]


def _batch(
    after: Place, period_ms: range, tx: Transaction, _now_ms: int
) -> tuple[list[Alike], Place | None]:
    return turnover.batch(tx, after, period_ms)


def _table(versions: list[Returns]) -> TableReport:
    """One table, over every set of rules that it has had."""
    whole = Tally()
    spots: dict[str, Line] = {}
    for version in versions:
        whole = whole.plus(version.whole)
        for spot in version.rules.spots:
            so_far = spots[spot.id].tally if spot.id in spots else Tally()
            spots[spot.id] = Line(spot.id, spot.name, so_far.plus(version.spots[spot.id]))
    rules = versions[-1].rules
    played = [line for line in spots.values() if line.tally.bets]
    return TableReport(Line(rules.id, rules.name, whole), played)
