"""Slow work on threads of its own, refused once too much of it is waiting."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from puntobanco.house.errors import BusyError

P = ParamSpec("P")
T = TypeVar("T")


class Backlog:
    def __init__(self, name: str, *, threads: int, places: int, refusal: str, wait_ms: int) -> None:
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
