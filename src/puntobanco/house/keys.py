"""Idempotency keys, which make a request that moves money safe to repeat."""

import re

from puntobanco.game.errors import InputError
from puntobanco.house.errors import ConflictError

_KEY = re.compile(r"[ -~]{1,255}")


def check_key(key: str) -> None:
    if not _KEY.fullmatch(key):
        raise InputError(
            "bad_idempotency_key",
            "Send an Idempotency-Key header of 1 to 255 ASCII characters, new for each request.",
        )


def key_reused() -> ConflictError:
    return ConflictError(
        "idempotency_key_reused",
        "That Idempotency-Key was already used with a different body. Use a new one.",
    )
