"""The check between series: each has a server seed of its own."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from puntobanco.fair import seeds
from puntobanco.fair.audit.findings import Fault
from puntobanco.fair.audit.lines import CheckedSeries
from puntobanco.words import audit as words
from puntobanco.words.messages import Message

Reused = Mapping[str, Fault]
"""By the group of a series' lines."""


class SeedUse(NamedTuple):
    """Sorting puts a seed's uses together: seed pairs by number, and then shoes by line."""

    commitment: str
    order: tuple[int, str]
    group: str
    if_reused: Message


def seed_use(account: CheckedSeries) -> SeedUse | None:
    """None in someone's own list, as other sites keep a server seed for a new client seed."""
    series = account.series
    commitment = series.commitment or (series.server_seed and seeds.commitment(series.server_seed))
    if not commitment or (series.number is None and not series.signers):
        return None
    phrase = words.SEED_REUSED_UNNUMBERED if series.number is None else words.SEED_REUSED
    order = account.line if series.is_shoe else 0, account.group
    return SeedUse(commitment, order, account.group, series.say(phrase))


def find_reused(in_order: Iterable[SeedUse]) -> Reused:
    """Fault each use of a seed but the first, so that its coups count once."""
    reused = {}
    first: SeedUse | None = None
    for use in in_order:
        if first is None or use.commitment != first.commitment:
            first = use
        elif use.group != first.group:
            reused[use.group] = Fault("reused_seed", first.if_reused)
    return reused
