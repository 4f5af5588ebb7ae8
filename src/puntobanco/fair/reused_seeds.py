"""The check between pairs and shoes: each has a server seed of its own."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from puntobanco.fair.findings import Fault
from puntobanco.fair.shoe_claims import ShoeName

Reused = Mapping[str | ShoeName, Fault]
"""By a pair's group or a shoe's name."""


class SeedUse(NamedTuple):
    """Sorting puts a seed's uses together: pairs by number, and then shoes as the file has them."""

    commitment: str
    order: tuple[int, str]
    owner: str | ShoeName
    in_words: str


def find_reused(in_order: Iterable[SeedUse]) -> Reused:
    """Fault each use of a seed but the first, so that its coups count once."""
    reused = {}
    first: SeedUse | None = None
    for use in in_order:
        if first is None or use.commitment != first.commitment:
            first = use
        elif use.owner != first.owner:
            detail = f"The house committed to this server seed for {first.in_words} too."
            reused[use.owner] = Fault("reused_seed", detail)
    return reused
