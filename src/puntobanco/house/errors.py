"""The ways in which the house says no to a request that is well formed."""

from typing import Any

from puntobanco.game.errors import InputError
from puntobanco.store.errors import StoreError
from puntobanco.words.messages import Message

__all__ = [
    "BarredError",
    "BusyError",
    "ClosedAccountError",
    "ConflictError",
    "ExpiredGuestError",
    "NotFoundError",
    "NotSignedInError",
    "StoreError",
    "TooFastError",
]


class NotSignedInError(InputError):
    """There is no token, or not one that the house knows."""


class ClosedAccountError(NotSignedInError):
    """The token is the one that closed its account."""


class ExpiredGuestError(NotSignedInError):
    """The token was a guest's, who has no other way back in."""


class BarredError(InputError):
    """The caller may not do this. `facts` give a program the figures that the message words."""

    def __init__(self, code: str, reason: Message | str, **facts: Any) -> None:
        super().__init__(code, reason)
        self.facts = facts


class TooFastError(InputError):
    """The same request would be taken after `wait_ms`."""

    def __init__(self, code: str, reason: Message | str, wait_ms: int) -> None:
        super().__init__(code, reason)
        self.wait_ms = wait_ms


class BusyError(TooFastError):
    """The server has too much to do, through no fault of the caller's."""

    def __init__(self, reason: Message | str, wait_ms: int) -> None:
        super().__init__("busy", reason, wait_ms)


class NotFoundError(InputError):
    """It is not there, or it is someone else's."""


class ConflictError(InputError):
    """The request does not fit the player's present state."""
