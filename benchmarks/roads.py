"""What the roads cost: a board after a long history, and the checkpoints that deals keep for it.

python -m benchmarks.roads [--coups 1000000]
"""

import argparse
import asyncio
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from pathlib import Path
from statistics import median
from unittest.mock import patch
from uuid import uuid4

import sqlalchemy as sa

from puntobanco import builtin_tables
from puntobanco.house import dealing, roads, seeds
from puntobanco.house.house import House
from puntobanco.house.visit import Visit
from puntobanco.store import coups, schema

TABLE = "punto-banco"
ROUNDS = 7
COPIES_A_WRITE = 3000
# Both histories end on a checkpoint, so that their boards read as many coups.
SHORT_HISTORY = 2 * roads.BOARD_COUPS

# Dealing a million coups takes too long, so the first player's are copied, in a scrambled order.
COPY_COUPS = """
    WITH RECURSIVE n(i) AS (SELECT :after + 1 UNION ALL SELECT i + 1 FROM n WHERE i < :through)
    INSERT INTO coups SELECT i, seed_pair_id, nonce, i, rules_hash, cards, winner, dealt_ms
    FROM n JOIN coups ON id = 1 + i * i % 1000003 % :dealt
"""
COPY_WAGERS = """
    INSERT INTO wagers SELECT player_id, id, table_id, id, 'copy ' || id, '', '{}', 0, 0, 0
    FROM coups JOIN wagers ON coup_id = 1 WHERE id > :after
"""
UNCOUNTED_WAGER = schema.wagers.insert().values(number=1).returning(schema.wagers.c.number)


def lengthen_history(visit: Visit, after: int, through: int) -> None:
    bounds = {"dealt": SHORT_HISTORY, "after": after, "through": through}
    for statement in (COPY_COUPS, COPY_WAGERS):
        visit.tx.execute(sa.text(statement), bounds)
    for number in range(after + 1, through + 1):
        roads.note_coup(visit, TABLE, number, number)


async def new_player(house: House) -> str:
    token = (await house.admit_guest(adult=True)).token
    await house.act(token, seeds.rotate, "benchmark")
    return token


async def deal(house: House, token: str) -> None:
    await house.act(token, dealing.deal, uuid4().hex, dealing.Order(TABLE, {"banker": 100}))


async def cpu_ms(times: int, work: Callable[[], Awaitable[object]]) -> float:
    start = time.process_time()
    for _ in range(times):
        await work()
    return (time.process_time() - start) * 1000 / times


async def player_with_short_history(house: House) -> str:
    token = await new_player(house)
    for _ in range(SHORT_HISTORY):
        await deal(house, token)
    return token


def report(name: str, baseline: str, pairs: list[tuple[float, float]]) -> None:
    ratio = median(measured / base for measured, base in pairs)
    print(f"{name}: {median(pair[0] for pair in pairs):.2f} ms of CPU, {ratio:.2f}× {baseline}")


async def measure_boards(house: House, total: int) -> None:
    veteran = await player_with_short_history(house)
    for after in range(SHORT_HISTORY, total, COPIES_A_WRITE):
        await house.act(veteran, lengthen_history, after, min(after + COPIES_A_WRITE, total))
    newcomer = await player_with_short_history(house)

    async def board_ms(token: str) -> float:
        return await cpu_ms(20, lambda: house.view(token, roads.board, TABLE))

    pairs = [(await board_ms(veteran), await board_ms(newcomer)) for _ in range(ROUNDS)]
    report(f"A board after {total:,} coups", f"one after {SHORT_HISTORY}", pairs)


async def measure_deals(house: House) -> None:
    async def deal_ms() -> float:
        token = await new_player(house)
        return await cpu_ms(roads.BOARD_COUPS, lambda: deal(house, token))

    pairs = []
    for _ in range(ROUNDS):
        with patch.object(coups, "_ADD_WAGER", UNCOUNTED_WAGER):
            baseline = await deal_ms()
        pairs.append((await deal_ms(), baseline))
    report("A deal", "one that keeps no count or checkpoint", pairs)


async def main(total: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        house = await House.open(f"sqlite:///{Path(folder) / 'house.db'}", builtin_tables())
        with closing(house):
            await measure_boards(house, total)
            await measure_deals(house)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--coups", type=int, default=1_000_000)
    wanted = parser.parse_args().coups
    asyncio.run(main(max(wanted + -wanted % roads.BOARD_COUPS, 2 * SHORT_HISTORY)))
