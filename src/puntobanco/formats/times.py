"""Times as they are written for people and programs."""

import calendar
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


def add_months(milliseconds: int, months: int) -> int:
    """The same time of day so many calendar months on, or on the 1st after if that day is missing.

    >>> format_time(add_months(30 * 86_400_000, 1))
    '1970-03-01T00:00:00.000Z'
    """
    moment = _EPOCH + timedelta(milliseconds=milliseconds)
    years, month_index = divmod(moment.month - 1 + months, 12)
    first = moment.replace(year=moment.year + years, month=month_index + 1, day=1)
    days = min(moment.day - 1, calendar.monthrange(first.year, first.month)[1])
    return (first + timedelta(days) - _EPOCH) // timedelta(milliseconds=1)
