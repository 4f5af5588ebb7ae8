"""Spreading work over cores so that the result does not depend on how many there are."""

import os
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from puntobanco.game.errors import InputError

T = TypeVar("T")

MAX_JOBS = 256


def in_batches(
    work: Callable[[int, int], T], total: int, batch_size: int, jobs: int | None
) -> Iterator[T]:
    """Yield `work(number, size)` for each batch in order, with only a few in memory at once."""
    jobs = min(os.cpu_count() or 1, MAX_JOBS) if jobs is None else jobs
    if not 1 <= jobs <= MAX_JOBS:
        raise InputError("bad_jobs", f"The number of jobs is 1 to {MAX_JOBS}, not {jobs}.")
    threads = ThreadPoolExecutor(jobs)
    running: deque[Future[T]] = deque()
    try:
        for number, start in enumerate(range(0, total, batch_size)):
            running.append(threads.submit(work, number, min(batch_size, total - start)))
            if len(running) > 2 * jobs:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    finally:
        threads.shutdown(cancel_futures=True)
