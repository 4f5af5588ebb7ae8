"""All that the house holds about a player, read in short transactions."""

from collections.abc import AsyncIterator, Callable
from typing import Any, NamedTuple

from puntobanco.formats.times import format_time
from puntobanco.house import safer_play, seeds, wallet
from puntobanco.house.house import House
from puntobanco.house.rooms import personal_data as at_rooms
from puntobanco.house.rooms.personal_data import Items
from puntobanco.house.visit import Visit
from puntobanco.store import changes, players

Batches = AsyncIterator[list[dict[str, Any]]]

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
        "held_cents": player.wallet.held_cents,
        "suspended": player.safeguards.suspended,
        **{name: format_time(ms) if ms else None for name, ms in times.items()},
        "sign_ins": [format_time(ms) for ms in players.tokens_of(visit.tx, player.id).values()],
    }
    last_entry = player.wallet.entry_number
    return Summary(account, safer_play.overview(visit), seeds.current(visit), last_entry)


def lists(house: House, token: str) -> dict[str, Batches]:
    """By name, and each oldest first."""
    return {
        "host_changes": host_changes(house, token),
        "private_tables": _batches(house, token, at_rooms.private_tables),
        "seats": _batches(house, token, at_rooms.seats_taken),
        "shoes": _batches(house, token, at_rooms.shoe_parts),
    }


def host_changes(house: House, token: str) -> Batches:
    """What the host has done to this player, without naming who did it."""
    return _batches(house, token, _changes_after)


def _changes_after(visit: Visit, after: int) -> Items:
    return {
        each.id: {
            "made_at": format_time(each.made_ms),
            "action": each.action,
            "amount_cents": each.amount_cents,
        }
        for each in changes.oldest(visit.tx, after, _BATCH, visit.player.id)
    }


async def _batches(house: House, token: str, following: Callable[[Visit, int], Items]) -> Batches:
    after = 0
    while found := await house.view(token, following, after):
        yield list(found.values())
        after = max(found)


async def statement(house: House, token: str, last: int) -> AsyncIterator[list[wallet.Posted]]:
    """The entries up to number `last`, oldest first, in batches."""
    for first in range(1, last + 1, _BATCH):
        count = min(_BATCH, last + 1 - first)
        yield (await house.view(token, wallet.statement, count, first + count))[::-1]
