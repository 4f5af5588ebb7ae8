"""Keeping several processes at the same work, on any system.

Each is tied to its parent by a pipe, and stops when that closes: on purpose, or because the parent
was killed. uvicorn's own supervisor would leave them serving.
"""

import logging
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection, wait
from typing import Any

from puntobanco.game.errors import InputError

_LOOK_SECONDS = 0.1
_SECONDS_BETWEEN_STARTS = 2

_log = logging.getLogger(__name__)


class Parent:
    """As a worker sees it."""

    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe

    def report_ready(self, stop: Callable[[], None]) -> None:
        """`stop` will be called from another thread."""
        with suppress(OSError):
            self._pipe.send(None)
        threading.Thread(target=self._wait, args=[stop], name="parent", daemon=True).start()

    def _wait(self, stop: Callable[[], None]) -> None:
        with suppress(EOFError, OSError):
            self._pipe.recv()
        stop()


Work = Callable[[Parent], None]
"""It is pickled, to reach a new interpreter."""


def supervise(
    work: Work,
    count: int,
    *,
    on_ready: Callable[[], None],
    on_death: Callable[[int], None],
    on_stop: Callable[[], None],
    seconds_to_stop: float,
) -> None:
    """Until SIGINT or SIGTERM, replace any worker that ends. If one can't start at first, raise."""
    with _stop_signals() as signals:
        workers = [_Worker(work) for _ in range(count)]
        try:
            while not signals and not all(each.is_ready() for each in workers):
                time.sleep(_LOOK_SECONDS)
            if not signals:
                on_ready()
            while not signals:
                for place, worker in enumerate(workers):
                    if worker.is_due_replacement():
                        on_death(worker.pid)
                        workers[place] = _Worker(work)
                time.sleep(_LOOK_SECONDS)
        finally:
            on_stop()
            _stop(workers, seconds_to_stop)


class _Worker:
    def __init__(self, work: Work) -> None:
        spawn = get_context("spawn")
        self.pipe, theirs = spawn.Pipe()
        self.process = spawn.Process(target=_run, args=(work, theirs))
        self.process.start()
        theirs.close()
        self.pid = self.process.pid or 0
        self._started = time.monotonic()
        self._is_ready = False

    def is_ready(self) -> bool:
        # Not `poll`, which on Windows raises if the worker has ended.
        if not self._is_ready and wait([self.pipe], 0):
            if fault := self._report():
                raise InputError("worker_failed", fault)
            self._is_ready = True
        return self._is_ready

    def is_due_replacement(self) -> bool:
        if self.process.is_alive() or time.monotonic() < self._started + _SECONDS_BETWEEN_STARTS:
            return False
        fault = None if self._is_ready else self._report()
        facts = {"worker": self.pid, "status": self.process.exitcode, "reason": fault}
        _log.error("A worker ended, and is being replaced.", extra={"facts": facts})
        self.pipe.close()
        return True

    def _report(self) -> str | None:
        try:
            fault: str | None = self.pipe.recv()
        except (EOFError, OSError):
            return "A worker ended before it was ready."
        return fault


def _run(work: Work, pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the parent too
    try:
        work(Parent(pipe))
    except InputError as error:
        with suppress(OSError):
            pipe.send(error.message)
    except Exception:  # left to itself, it would be printed with its message
        _log.exception("A worker failed.")
        raise SystemExit(1) from None


def _stop(workers: list[_Worker], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    for worker in workers:
        worker.pipe.close()
    for worker in workers:
        worker.process.join(max(0, deadline - time.monotonic()))
        worker.process.kill()


@contextmanager
def _stop_signals() -> Iterator[list[int]]:
    received: list[int] = []
    before = {
        each: signal.signal(each, lambda number, _frame: received.append(number))
        for each in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield received
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)
