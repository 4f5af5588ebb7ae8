"""Compiling with Numba: cached on disk, and free of the interpreter's lock so threads run apart."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar, cast

import numba

F = TypeVar("F", bound=Callable[..., Any])


def compiled(function: F) -> F:
    jit = partial(numba.njit, nogil=True, error_model="numpy")
    try:
        return cast(F, jit(cache=True)(function))
    except RuntimeError:  # there is nowhere to write the cache
        return cast(F, jit()(function))


def inlined(function: F) -> F:
    """For the small parts of a compiled function."""
    return cast(F, numba.njit(inline="always", error_model="numpy")(function))
