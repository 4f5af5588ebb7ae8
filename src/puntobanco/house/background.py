"""Work that goes on for as long as a server does, with nobody waiting to hear that it failed."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import NoReturn

_SECONDS_BETWEEN_STARTS = 0.5

_log = logging.getLogger(__name__)


@contextmanager
def kept_running(name: str, work: Callable[[], Awaitable[object]]) -> Iterator[None]:
    """A bare task would end in silence, as cancelling one discards its error."""
    task = asyncio.create_task(_keep_running(name, work))
    try:
        yield
    finally:
        task.cancel()


async def _keep_running(name: str, work: Callable[[], Awaitable[object]]) -> NoReturn:
    while True:
        try:
            await work()
        except Exception:
            _log.exception("The %s failed, and is starting again.", name)
        await asyncio.sleep(_SECONDS_BETWEEN_STARTS)
