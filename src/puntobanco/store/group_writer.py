"""SQLite's one writer, which commits whatever is waiting as a group.

SQLite takes one writer at a time and a durable commit is its slowest step. Sharing that commit
among the waiting jobs, with a savepoint for each, keeps them atomic and in order.
"""

import queue
import sqlite3
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, NamedTuple, TypeVar

import sqlalchemy as sa

from puntobanco.store.errors import StoreError, describe

T = TypeVar("T")

_LARGEST_GROUP = 64


class _Job(NamedTuple):
    work: Callable[[sa.Connection], Any]
    future: Future[Any]


class GroupWriter:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="sqlite-writer", daemon=True)
        self._thread.start()

    def submit(self, work: Callable[[sa.Connection], T]) -> Future[T]:
        future: Future[T] = Future()
        self._jobs.put(_Job(work, future))
        return future

    def close(self) -> None:
        """Finish the jobs already submitted, then stop."""
        self._jobs.put(None)
        self._thread.join()

    def _run(self) -> None:
        while True:
            waiting = [self._jobs.get()]
            while len(waiting) < _LARGEST_GROUP and not self._jobs.empty():
                waiting.append(self._jobs.get())
            group = [job for job in waiting if job and job.future.set_running_or_notify_cancel()]
            if group:
                self._commit(group)
            if None in waiting:
                return

    def _commit(self, group: list[_Job]) -> None:
        # Nobody hears anything before the commit, not even a refusal: it may rest on an earlier
        # job of the group.
        try:
            with self._engine.begin() as connection:
                outcomes = [_attempt(connection, job) for job in group]
        except sqlite3.Error as failure:
            outcomes = [(None, StoreError(describe(failure)))] * len(group)
        except Exception as failure:
            outcomes = [(None, failure)] * len(group)
        for job, (result, error) in zip(group, outcomes, strict=True):
            if error is None:
                job.future.set_result(result)
            else:
                job.future.set_exception(error)


def _attempt(connection: sa.Connection, job: _Job) -> tuple[Any, Exception | None]:
    cursor = connection.connection.cursor()
    cursor.execute("SAVEPOINT job")
    try:
        outcome: tuple[Any, Exception | None] = job.work(connection), None
    except sa.exc.OperationalError:
        raise  # a full or failing disk ends the whole transaction
    except Exception as error:
        cursor.execute("ROLLBACK TO job")
        outcome = None, error
    cursor.execute("RELEASE job")
    return outcome
