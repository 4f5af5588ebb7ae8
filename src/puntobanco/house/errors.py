"""The ways in which the house says no to a request that is well formed."""

from puntobanco.game.errors import InputError
from puntobanco.store.errors import StoreError

__all__ = ["BarredError", "ConflictError", "NotFoundError", "NotSignedInError", "StoreError"]


class NotSignedInError(InputError):
    """There is no token, or not one that the house knows."""


class BarredError(InputError):
    """The caller may not do this."""


class NotFoundError(InputError):
    """It is not there, or it is someone else's."""


class ConflictError(InputError):
    """The request does not fit the player's present state."""
