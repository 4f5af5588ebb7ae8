"""Lengths of time, in the milliseconds that the house counts in."""

SECOND_MS = 1000
MINUTE_MS = 60 * SECOND_MS
HOUR_MS = 60 * MINUTE_MS
DAY_MS = 24 * HOUR_MS


def in_words(milliseconds: int) -> str:
    """Rounded up, so that a player who waits this long is never refused again.

    >>> [in_words(ms) for ms in (1, HOUR_MS + 1, DAY_MS, 3 * DAY_MS + MINUTE_MS)]
    ['1 minute', '1 hour 1 minute', '24 hours', '3 days 1 hour']
    """
    if milliseconds > 2 * DAY_MS:
        counts, units = divmod(-(-milliseconds // HOUR_MS), 24), ("day", "hour")
    else:
        counts, units = divmod(-(-milliseconds // MINUTE_MS), 60), ("hour", "minute")
    return " ".join(
        f"{count} {unit}{'s' if count > 1 else ''}"
        for count, unit in zip(counts, units, strict=True)
        if count
    )
