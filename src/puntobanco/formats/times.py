"""Times as they are written for people and programs."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from puntobanco.game.errors import InputError, quote

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
# A "+" typed into an address arrives as a space.
_TIME = re.compile(r"(\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[-+ ]\d\d:\d\d)")


def format_time(milliseconds: int) -> str:
    """RFC 3339 in UTC.

    >>> format_time(86_400_005)
    '1970-01-02T00:00:00.005Z'
    """
    moment = _EPOCH + timedelta(milliseconds=milliseconds)
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def parse_time(text: str, name: str) -> int:
    """The first millisecond at or after an RFC 3339 time. `name` is for the error.

    >>> parse_time("1970-01-02T02:00:00.005+02:00", "since")
    86400005
    """
    if parts := _TIME.fullmatch(text.strip().upper()):
        with suppress(ValueError):
            moment = datetime.fromisoformat(parts[1] + parts[2].replace(" ", "+"))
            return -((_EPOCH - moment) // timedelta(milliseconds=1))
    raise InputError(
        "bad_time",
        f"{quote(name)} must be a real date and time with its zone, such as "
        f"2030-01-31T00:00:00Z, not {quote(text)}.",
    )
