"""What limits cost: a deal after a busy month with every limit set, against a new player's.

python -m benchmarks.limits [--coups 1000000] [--deals 900] [--database URL_OF_AN_EMPTY_DATABASE]

The new player has no limits. The two take turns, and each deal is committed before the next.
"""

import argparse
import asyncio
import sys
import time
from statistics import fmean, median
from typing import NamedTuple

from benchmarks.long_history import fill
from benchmarks.playing import ROUNDS, deal, new_player, scratch_house
from puntobanco.house.errors import BarredError
from puntobanco.house.house import House
from puntobanco.house.safer_play import allowances, limits
from puntobanco.house.transaction import PlayerTransaction

TARGET = 1.2
WARM_UP_DEALS = 20
ROOM_CENTS = 1_000_000


class Cost(NamedTuple):
    """In milliseconds. PostgreSQL works in another process, so only the clock counts its share."""

    clock: float
    cpu: float


def set_every_limit(player_tx: PlayerTransaction) -> None:
    """Each a little above what its period has used, so that none is met without looking."""
    limits.set_limit(player_tx, limits.SESSION, limits.MAX_SESSION_MINUTES)
    for measure in limits.MEASURES:
        for period in limits.PERIODS_MS:
            limits.set_limit(player_tx, f"{measure}/{period}", limits.MAX_LIMIT_CENTS)
    for each in allowances.allowances(player_tx, limits.MEASURES):
        cents = max(0, each.used_cents) + ROOM_CENTS
        limits.set_limit(player_tx, f"{each.measure}/{each.period}", cents)


async def cost_of_deal(house: House, token: str) -> Cost:
    clock, cpu = time.perf_counter(), time.process_time()
    await deal(house, token)
    return Cost((time.perf_counter() - clock) * 1000, (time.process_time() - cpu) * 1000)


async def measure_deals(house: House, veteran: str, deals: int) -> None:
    costs: dict[str, list[Cost]] = {veteran: [], await new_player(house): []}
    for turn in range(WARM_UP_DEALS + deals):
        for token in sorted(costs, reverse=turn % 2 == 0):
            costs[token].append(await cost_of_deal(house, token))
    for name, average, kind in (("Median time", median, "clock"), ("Mean CPU", fmean, "cpu")):
        limited, new = (
            average(getattr(cost, kind) for cost in side[WARM_UP_DEALS:]) for side in costs.values()
        )
        verdict = "within" if limited <= TARGET * new else "OVER"
        ratio = f"{limited / new:.2f}× a new player's {new:.2f} ms"
        print(f"{name} of a deal: {limited:.2f} ms, {ratio} ({verdict} {TARGET}×)")


async def measure_refusal(house: House, veteran: str, name: str) -> None:
    """The dearest kind: nothing frees up until nearly the whole month has left the limit."""
    await house.act(veteran, limits.set_limit, name, 100)
    times = []
    for _ in range(ROUNDS):
        start = time.perf_counter()
        try:
            await deal(house, veteran)
        except BarredError:
            times.append((time.perf_counter() - start) * 1000)
    if not times:
        sys.exit(f"The {name} limit refused nothing.")
    print(f"A refusal at the {name} limit, with when it frees up: {median(times):.1f} ms")


async def main(total: int, deals: int, database_url: str | None) -> None:
    async with scratch_house(database_url) as (house, url):
        veteran = await fill(url, total, copied=True)
        await house.act(veteran, set_every_limit)
        print(f"With {total:,} coups in the last month, and every limit set:")
        await measure_deals(house, veteran, deals)
        for name in ("wager/month", "loss/month"):
            await measure_refusal(house, veteran, name)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--coups", type=int, default=1_000_000)
    parser.add_argument("--deals", type=int, default=900)
    parser.add_argument("--database")
    options = parser.parse_args()
    asyncio.run(main(options.coups, options.deals, options.database))
