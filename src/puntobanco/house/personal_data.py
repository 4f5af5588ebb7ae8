"""All that the house holds about a player, read in short transactions."""

from collections.abc import AsyncIterator
from typing import Any, NamedTuple

from puntobanco.formats.times import format_time
from puntobanco.house import safer_play, seeds, wallet
from puntobanco.house.house import House
from puntobanco.house.visit import Visit
from puntobanco.store import players

_BATCH = 500


class Summary(NamedTuple):
    account: dict[str, Any]
    safer_play: safer_play.Overview
    seeds: seeds.Seeds
    last_entry: int


def summary(visit: Visit) -> Summary:
    player = visit.player
    times = {
        "created_at": player.created_ms,
        "closed_at": player.closed_ms,
        "break_until": player.safeguards.break_until_ms,
        "excluded_until": player.safeguards.excluded_until_ms,
    }
    account = {
        "id": player.public_id,
        "name": player.name,
        "balance_cents": player.wallet.balance_cents,
        "suspended": player.safeguards.suspended,
        **{name: format_time(ms) if ms else None for name, ms in times.items()},
        "sign_ins": [format_time(ms) for ms in players.tokens_of(visit.tx, player.id).values()],
    }
    last_entry = player.wallet.entry_number
    return Summary(account, safer_play.overview(visit), seeds.current(visit), last_entry)


async def statement(house: House, token: str, last: int) -> AsyncIterator[list[wallet.Posted]]:
    """The entries up to number `last`, oldest first, in batches."""
    for first in range(1, last + 1, _BATCH):
        count = min(_BATCH, last + 1 - first)
        yield (await house.view(token, wallet.statement, count, first + count))[::-1]
