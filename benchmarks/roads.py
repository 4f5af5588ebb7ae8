"""What a board of roads costs after a long history.

python -m benchmarks.roads [--coups 1000000]
"""

import argparse
import asyncio
import time
from collections.abc import Awaitable, Callable
from statistics import median

from benchmarks.long_history import fill
from benchmarks.playing import ROUNDS, scratch_house
from puntobanco.formats.builtin import DEFAULT_TABLE_ID
from puntobanco.house.house import House
from puntobanco.house.play import roads

# Both histories end on a checkpoint, so that their boards read as many coups.
SHORT_HISTORY = 2 * roads.BOARD_COUPS


async def cpu_ms(times: int, work: Callable[[], Awaitable[object]]) -> float:
    start = time.process_time()
    for _ in range(times):
        await work()
    return (time.process_time() - start) * 1000 / times


def report(name: str, baseline: str, pairs: list[tuple[float, float]]) -> None:
    ratio = median(measured / base for measured, base in pairs)
    print(f"{name}: {median(pair[0] for pair in pairs):.2f} ms of CPU, {ratio:.2f}× {baseline}")


async def measure_boards(house: House, database_url: str, total: int) -> None:
    veteran = await fill(database_url, total, copied=True)
    newcomer = await fill(database_url, SHORT_HISTORY)

    async def board_ms(token: str) -> float:
        return await cpu_ms(20, lambda: house.view(token, roads.board, DEFAULT_TABLE_ID))

    pairs = [(await board_ms(veteran), await board_ms(newcomer)) for _ in range(ROUNDS)]
    report(f"A board after {total:,} coups", f"one after {SHORT_HISTORY}", pairs)


async def main(total: int) -> None:
    async with scratch_house() as (house, database_url):
        await measure_boards(house, database_url, total)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--coups", type=int, default=1_000_000)
    wanted = parser.parse_args().coups
    asyncio.run(main(max(wanted + -wanted % roads.BOARD_COUPS, 2 * SHORT_HISTORY)))
