"""Word that a room has changed, for whoever in this process is waiting for it."""

from collections.abc import Callable
from typing import NamedTuple, Self


class RoomChange(NamedTuple):
    room: str
    urgent: bool
    """The phase or the deadline changed, and not just someone's chips."""

    def encode(self, server: str) -> str:
        return f"{server} {self.urgent:d} {self.room}"

    @classmethod
    def decode(cls, text: str, unless_from: str) -> Self | None:
        match text.split(" "):
            case [server, urgent, room] if server != unless_from:
                return cls(room, urgent == "1")
        return None


Listener = Callable[[RoomChange], None]
