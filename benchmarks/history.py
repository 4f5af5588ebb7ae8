"""What a page of the hand history costs with its totals, for a long history against a short one.

python -m benchmarks.history [--coups 1000000] [--database URL_OF_AN_EMPTY_DATABASE]
"""

import argparse
import asyncio
import time
from statistics import median

from benchmarks.long_history import SPAN_MS, fill
from benchmarks.playing import ROUNDS, scratch_house
from puntobanco.formats.builtin import DEFAULT_TABLE_ID
from puntobanco.house.clock.clocks import system_clock
from puntobanco.house.house import House
from puntobanco.house.play import history
from puntobanco.house.play.history import Filter
from puntobanco.house.transaction import PlayerTransaction

PAGE_SIZE = 25
SHORT_HISTORY = 240


def page_with_totals(player_tx: PlayerTransaction, wanted: Filter) -> int:
    history.page(player_tx, wanted, PAGE_SIZE)
    return history.totals(player_tx, wanted).coups


async def measure(house: House, database_url: str, total: int) -> None:
    now_ms = system_clock()
    veteran = await fill(database_url, total, copied=True)
    newcomer = await fill(database_url, SHORT_HISTORY)

    # Time on the clock, as PostgreSQL's work is done in another process.
    async def timed(token: str, wanted: Filter) -> tuple[float, int]:
        start = time.perf_counter()
        coups = await house.view(token, page_with_totals, wanted)
        return (time.perf_counter() - start) * 1000, coups

    for name, wanted in {
        "No filter": Filter(),
        "A period": Filter(since_ms=now_ms - SPAN_MS * 3 // 4, until_ms=now_ms - SPAN_MS // 4),
        "The only table played": Filter(table=DEFAULT_TABLE_ID),
        "Won": Filter(outcome="won"),
        "Ties": Filter(winner="tie"),
        "Ties in a short period": Filter(winner="tie", since_ms=now_ms - SPAN_MS // total * 1000),
    }.items():
        runs = [
            (await timed(veteran, wanted), await timed(newcomer, Filter())) for _ in range(ROUNDS)
        ]
        (_, coups), _ = runs[0]
        long_ms, short_ms = (median(ms for ms, _ in side) for side in zip(*runs, strict=True))
        print(f"{name}, {coups:,} coups: {long_ms:.1f} ms, {long_ms / short_ms:.2f}× a newcomer's")


async def main(total: int, database_url: str | None) -> None:
    async with scratch_house(database_url) as (house, url):
        await measure(house, url, total)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--coups", type=int, default=1_000_000)
    parser.add_argument("--database")
    options = parser.parse_args()
    asyncio.run(main(options.coups, options.database))
