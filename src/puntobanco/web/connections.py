"""How many connections a process takes, and its answer on those beyond."""

import logging
import sys
from contextlib import suppress

from fastapi import Request
from starlette.types import Receive, Scope, Send

from puntobanco.web.guard import Guard
from puntobanco.web.problems import answer

MOST_CONNECTIONS = 12_000

_log = logging.getLogger(__name__)


def make_room() -> int:
    """Raise the limit on open files as far as is needed and allowed. Give the connections that fit.

    A quarter of the files are kept for the database, static files and the refusals themselves.
    """
    if sys.platform == "win32":
        return 384  # select() takes 512 sockets
    import resource

    wanted = MOST_CONNECTIONS * 4 // 3
    soft, hard = (
        wanted if limit == resource.RLIM_INFINITY else min(limit, wanted)
        for limit in resource.getrlimit(resource.RLIMIT_NOFILE)
    )
    if soft < hard:
        with suppress(ValueError, OSError):
            ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
            resource.setrlimit(resource.RLIMIT_NOFILE, (hard, ceiling))
            soft = hard
    return soft * 3 // 4


@Guard
async def turn_away(scope: Scope, receive: Receive, send: Send) -> None:
    _log.warning("There are too many connections, so new ones are refused.")
    detail = "The table is very busy. Try again in a few seconds."
    headers = {"Retry-After": "5", "Connection": "close"}
    await answer(Request(scope), 503, "busy", detail, headers)(scope, receive, send)
