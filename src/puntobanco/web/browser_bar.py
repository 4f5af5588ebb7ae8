"""A browser whose player is on a break or self-excluded takes no new players until that ends.

A cookie keeps the bar once the player has signed out. It holds a format's version and the end,
as in `1.1924992000000`, and nothing of who they were. It is unsigned, since whoever could forge
it could as well delete it.
"""

import math
import re

from fastapi import Request, Response

from puntobanco.formats.times import format_time
from puntobanco.house.clock.durations import SECOND_MS
from puntobanco.house.errors import BarredError
from puntobanco.house.house import House
from puntobanco.house.safer_play import barring
from puntobanco.web.cookies import LONGEST_SECONDS, cookie_name, set_cookie, token_cookie
from puntobanco.words import safer_play as words
from puntobanco.words.figures import Wait

_VERSION = 1
_VALUE = re.compile(rf"{_VERSION}\.([0-9]{{1,14}})")


async def until_ms(request: Request, new_token: str | None = None) -> int | None:
    """When this browser's bar ends, or None. `new_token` is one that it is about to be given."""
    house = _house(request)
    kept = _VALUE.fullmatch(request.cookies.get(_name(house), ""))
    ends_ms = int(kept[1]) if kept else 0
    if tokens := [token for token in (token_cookie(request), new_token) if token]:
        holders_ms = await house.read(lambda tx, _now: barring.holders_away_until_ms(tx, tokens))
        ends_ms = max(ends_ms, holders_ms)
    return ends_ms if house.clock() < ends_ms else None


async def check(request: Request) -> None:
    if ends_ms := await until_ms(request):
        left = Wait(ends_ms - _house(request).clock())
        raise BarredError(
            "browser_barred",
            words.BROWSER_BARRED(wait=left),
            frees_at=format_time(ends_ms),
        )


async def keep(request: Request, response: Response, new_token: str | None = None) -> None:
    """Call it when a bar may have begun, and before the browser loses its token."""
    if ends_ms := await until_ms(request, new_token):
        save(request, response, ends_ms)


def save(request: Request, response: Response, ends_ms: int) -> None:
    """A bar can outlast any cookie, so this is repeated whenever it is shown."""
    house = _house(request)
    seconds = min(math.ceil((ends_ms - house.clock()) / SECOND_MS), LONGEST_SECONDS)
    set_cookie(request, response, _name(house), f"{_VERSION}.{ends_ms}", seconds)


def _house(request: Request) -> House:
    house: House = request.app.state.house
    return house


def _name(house: House) -> str:
    return f"{cookie_name(house)}_bar"
