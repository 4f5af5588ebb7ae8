"""Idempotency keys, which make a request that moves money safe to repeat."""

import hashlib
import json
import re
from collections.abc import Mapping

from puntobanco.game.errors import InputError
from puntobanco.house.errors import ConflictError

KEY = re.compile(r"[ -~]{1,255}")
_ENCODER = json.JSONEncoder(sort_keys=True)


def check_key(key: str) -> None:
    if not KEY.fullmatch(key):
        raise InputError(
            "bad_idempotency_key",
            "Send an Idempotency-Key header of 1 to 255 ASCII characters, new for each request.",
        )


def digest(request: Mapping[str, object]) -> str:
    """Stored with a key, so a field added later must be left out while it is None."""
    given = {name: value for name, value in request.items() if value is not None}
    return hashlib.sha256(_ENCODER.encode(given).encode()).hexdigest()


def key_reused() -> ConflictError:
    return ConflictError(
        "idempotency_key_reused",
        "That Idempotency-Key was already used with a different body. Use a new one.",
    )
