"""Counts, money, lengths of time and lists, as values that a message writes out when it is read.

Babel is imported late, so that the library loads it only to write one.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from typing import Literal

from puntobanco.words.language import LOCALE

_MINUTE_MS = 60_000
_HOUR_MS = 60 * _MINUTE_MS
_MOST_HOURS = 48


@lru_cache(maxsize=256)
def format_count(count: int) -> str:
    from babel.numbers import format_decimal

    return format_decimal(count, locale=LOCALE)


def format_cents(cents: int) -> str:
    """
    >>> format_cents(123_450), format_cents(-5)
    ('$1,234.50', '-$0.05')
    """
    from babel.numbers import format_decimal

    return format_decimal(Decimal(cents).scaleb(-2), "$#,##0.00", locale=LOCALE)


def format_list(items: Iterable[object], style: Literal["standard", "or"] = "standard") -> str:
    """
    >>> format_list(["one", "two", "three"], "or")
    'one, two or three'
    """
    from babel import lists

    return lists.format_list([str(item) for item in items], style, LOCALE)


@dataclass(frozen=True, slots=True)
class Money:
    cents: int

    def __str__(self) -> str:
        return format_cents(self.cents)


@dataclass(frozen=True, slots=True)
class Listed:
    """All of the items, or with the style "or" any one of them."""

    items: tuple[object, ...]
    style: Literal["standard", "or"] = "standard"

    def __str__(self) -> str:
        return format_list(self.items, self.style)


@dataclass(frozen=True, slots=True)
class Wait:
    """Rounded up, so that a player who waits this long is never refused again.

    >>> [str(Wait(ms)) for ms in (1, 3_600_001, 86_400_000, 259_260_000)]
    ['1 minute', '1 hour 1 minute', '24 hours', '3 days 1 hour']
    """

    milliseconds: int

    def __str__(self) -> str:
        from babel import lists
        from babel.units import format_unit

        hours, minutes = (-(-self.milliseconds // unit) for unit in (_HOUR_MS, _MINUTE_MS))
        if hours > _MOST_HOURS:
            counts = zip(divmod(hours, 24), ("day", "hour"), strict=True)
        else:
            counts = zip(divmod(minutes, 60), ("hour", "minute"), strict=True)
        parts = [format_unit(n, f"duration-{unit}", locale=LOCALE) for n, unit in counts if n]
        return lists.format_list(parts, "unit-narrow", LOCALE)
