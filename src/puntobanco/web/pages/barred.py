"""What a barred browser shows in place of the ways in for a new player."""

from datetime import UTC, datetime

from babel.dates import format_datetime
from fastapi import Request, Response

from puntobanco.formats.times import format_time
from puntobanco.house.accounts.guests import Me
from puntobanco.house.clock.durations import MINUTE_MS
from puntobanco.web import browser_bar
from puntobanco.web.pages.rendering import render
from puntobanco.words.language import LOCALE


async def barred_page(
    request: Request, visitor: Me | None, table_id: str | None = None
) -> Response | None:
    """None unless the browser is barred and nobody is signed in."""
    if visitor or not (ends_ms := await browser_bar.until_ms(request)):
        return None
    page = render(
        request,
        "safer_play/barred.html",
        ends=moment(ends_ms),
        organisations=request.app.state.help_links,
        table=table_id and {"id": table_id, "address": request.url.path},
    )
    browser_bar.save(request, page, ends_ms)
    return page


def moment(milliseconds: int) -> dict[str, str]:
    """For a `time` element. Its words are rounded up, so that they are never too early."""
    shown = datetime.fromtimestamp(-(-milliseconds // MINUTE_MS) * 60, UTC)
    words = format_datetime(shown, "MMM dd, y, HH:mm zzz", locale=LOCALE)
    return {"exact": format_time(milliseconds), "words": words}
