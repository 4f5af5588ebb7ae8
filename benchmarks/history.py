"""What a page of the hand history costs with its totals, for a long history against a short one.

python -m benchmarks.history [--coups 1000000] [--database URL_OF_AN_EMPTY_DATABASE]
"""

import argparse
import asyncio
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

import sqlalchemy as sa

from benchmarks.roads import COPIES_A_WRITE, ROUNDS, SHORT_HISTORY, TABLE, player_with_short_history
from puntobanco import builtin_tables
from puntobanco.house import history
from puntobanco.house.history import Filter
from puntobanco.house.house import House, system_clock
from puntobanco.house.visit import Visit

PAGE_SIZE = 25

# Dealing a million coups takes too long, so the first player's are copied.
NUMBERS = """
    WITH RECURSIVE n(i) AS (
        SELECT CAST(:after AS BIGINT) + 1 UNION ALL SELECT i + 1 FROM n WHERE i < :through)
"""
_ID = "i + 2 * :dealt"  # past both players' real coups and entries
COPIES = [
    f"""INSERT INTO coups SELECT {_ID}, seed_pair_id, nonce, i, rules_hash, cards, winner, 0
    FROM n JOIN coups ON id = 1 + i % :dealt""",
    f"""INSERT INTO wagers SELECT player_id, {_ID}, table_id, i, 'copy ' || i, request_hash, bets,
        staked_cents, returned_cents, balance_cents, previous_receipt, signature
    FROM n JOIN wagers ON player_id = :player AND coup_id = 1 + i % :dealt""",
    f"""INSERT INTO ledger SELECT :player, {_ID}, 'stake', 0, {_ID}, :now_ms + i, 0, i, i, 0
    FROM n""",
]


def lengthen_history(visit: Visit, after: int, through: int, now_ms: int) -> None:
    values = {"after": after, "through": through, "dealt": SHORT_HISTORY, "now_ms": now_ms}
    for statement in COPIES:
        visit.tx.execute(sa.text(NUMBERS + statement), values | {"player": visit.player.id})


def analyze(visit: Visit) -> None:
    """PostgreSQL would have done this by itself as the history grew. SQLite never does."""
    if visit.tx.dialect.name == "postgresql":
        visit.tx.execute(sa.text("ANALYZE"))


def page_with_totals(visit: Visit, wanted: Filter) -> int:
    history.page(visit, wanted, PAGE_SIZE)
    return history.totals(visit, wanted).coups


async def measure(house: House, total: int) -> None:
    veteran = await player_with_short_history(house)
    newcomer = await player_with_short_history(house)
    now_ms = system_clock()
    for after in range(SHORT_HISTORY, total, COPIES_A_WRITE):
        through = min(after + COPIES_A_WRITE, total)
        await house.act(veteran, lengthen_history, after, through, now_ms)
    await house.act(veteran, analyze)

    # Time on the clock, as PostgreSQL's work is done in another process.
    async def timed(token: str, wanted: Filter) -> tuple[float, int]:
        start = time.perf_counter()
        coups = await house.view(token, page_with_totals, wanted)
        return (time.perf_counter() - start) * 1000, coups

    for name, wanted in {
        "No filter": Filter(),
        "A period": Filter(since_ms=now_ms + total // 4, until_ms=now_ms + total * 3 // 4),
        "The only table played": Filter(table=TABLE),
        "Won": Filter(outcome="won"),
        "Ties": Filter(winner="tie"),
        "Ties in a short period": Filter(winner="tie", since_ms=now_ms + total - 1000),
    }.items():
        runs = [
            (await timed(veteran, wanted), await timed(newcomer, Filter())) for _ in range(ROUNDS)
        ]
        (_, coups), _ = runs[0]
        long_ms, short_ms = (median(ms for ms, _ in side) for side in zip(*runs, strict=True))
        print(f"{name}, {coups:,} coups: {long_ms:.1f} ms, {long_ms / short_ms:.2f}× a newcomer's")


async def main(total: int, database_url: str | None) -> None:
    with tempfile.TemporaryDirectory() as folder:
        url = database_url or f"sqlite:///{Path(folder) / 'house.db'}"
        with closing(await House.open(url, builtin_tables())) as house:
            await measure(house, total)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--coups", type=int, default=1_000_000)
    parser.add_argument("--database")
    options = parser.parse_args()
    asyncio.run(main(options.coups, options.database))
