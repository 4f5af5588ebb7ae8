"""Threads that each run one transaction at a time.

They are daemons, unlike an executor's, so that a frozen database can't keep the process alive.
"""

import asyncio
import queue
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

import sqlalchemy as sa

from puntobanco.store.db.backend import Begin

T = TypeVar("T")

_Job = tuple[Callable[[sa.Connection], Any], Future[Any]]

_SECONDS_TO_CLOSE = 2


class ThreadPool:
    def __init__(self, begin: Begin, size: int) -> None:
        self._begin = begin
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._threads = [
            threading.Thread(target=self._run, name="database", daemon=True) for _ in range(size)
        ]
        for thread in self._threads:
            thread.start()

    def submit(self, work: Callable[[sa.Connection], T]) -> asyncio.Future[T]:
        future: Future[T] = Future()
        self._jobs.put((work, future))
        return asyncio.wrap_future(future)

    def close(self) -> None:
        deadline = time.monotonic() + _SECONDS_TO_CLOSE
        for _ in self._threads:
            self._jobs.put(None)
        for thread in self._threads:
            thread.join(max(0, deadline - time.monotonic()))

    def _run(self) -> None:
        while job := self._jobs.get():
            self._transact(*job)
            del job  # or an idle thread would keep its last result in memory

    def _transact(self, work: Callable[[sa.Connection], T], future: Future[T]) -> None:
        if not future.set_running_or_notify_cancel():
            return
        try:
            with self._begin() as connection:
                result = work(connection)
        except BaseException as error:
            future.set_exception(error)
        else:
            future.set_result(result)
