"""Python runs this as it starts, in the processes that a `MachineClock` is for."""

import mmap
import os
import time
from pathlib import Path

with Path(os.environ["SHIFTED_TIME"]).open("r+b") as file:
    _shifts_ns = memoryview(mmap.mmap(file.fileno(), 0)).cast("q")
_WRONG, _PASSED = range(2)
_time_ns, _clock_gettime_ns = time.time_ns, time.clock_gettime_ns

time.time_ns = lambda: _time_ns() + _shifts_ns[_WRONG] + _shifts_ns[_PASSED]
time.time = lambda: time.time_ns() / 1e9
time.clock_gettime_ns = lambda which: _clock_gettime_ns(which) + _shifts_ns[_PASSED]
