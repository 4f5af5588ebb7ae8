"""Work that runs beside requests: for as long as the server does, or on threads of its own."""

import asyncio
import logging
import threading
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import NoReturn, ParamSpec, TypeVar

from puntobanco.house.errors import BusyError
from puntobanco.words.messages import Message

_SECONDS_BETWEEN_STARTS = 0.5

_log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")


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


class BoundedThreads:
    def __init__(
        self, name: str, *, threads: int, places: int, refusal: Message, wait_ms: int
    ) -> None:
        self.places = threading.Semaphore(places)
        self._threads = ThreadPoolExecutor(threads, thread_name_prefix=name)
        self._refusal = refusal
        self._wait_ms = wait_ms

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if not self.places.acquire(blocking=False):
            raise BusyError(self._refusal, self._wait_ms)
        job = self._threads.submit(work, *args, **kwargs)
        # The place is held until the work ends, even if its caller has gone.
        job.add_done_callback(lambda _: self.places.release())
        return await asyncio.wrap_future(job)
