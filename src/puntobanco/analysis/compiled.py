"""Compiling with Numba: cached on disk, and free of the interpreter's lock so threads run apart."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

F = TypeVar("F", bound=Callable[..., Any])


def compiled(function: F) -> F:
    return cast(F, numba.njit(cache=True, nogil=True, error_model="numpy")(function))


def inlined(function: F) -> F:
    """For the small parts of a compiled function."""
    return cast(F, numba.njit(inline="always", error_model="numpy")(function))
