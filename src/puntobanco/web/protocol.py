"""uvicorn's HTTP protocol, with the limits that it lacks: on headers, connections and dawdling."""

import asyncio
from time import monotonic

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from puntobanco.web.connections import MOST_CONNECTIONS, turn_away

MAX_HEADER_BYTES = 64 * 1024
SECONDS_TO_SEND_A_REQUEST = 30
_SECONDS_BETWEEN_LOOKS_FOR_STREAMS = 0.1


class BoundedProtocol(HttpToolsProtocol):
    most_connections = MOST_CONNECTIONS
    _header_bytes: int | None = 0
    """Those received of the present request. None while its body is arriving."""
    _awaited_since: float | None = None
    """None unless the client has yet to finish a request."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if len(self.connections) > self.most_connections:
            self.app = turn_away
        self._awaited_since = monotonic()
        self._drop_if_dawdling()

    def connection_lost(self, exc: Exception | None) -> None:
        self._next_look.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._awaited_since = self._awaited_since or monotonic()
        if self._header_bytes is not None:
            room = MAX_HEADER_BYTES - self._header_bytes
            self._header_bytes += min(room, len(data))
            super().data_received(data[:room])
            data = data[room:]
        if not data or self.transport.is_closing():
            return
        if self._header_bytes is None:
            super().data_received(data)
        elif self._header_bytes < MAX_HEADER_BYTES:
            self.data_received(data)
        else:
            self.send_400_response(f"Headers can be at most {MAX_HEADER_BYTES} bytes.")

    def on_headers_complete(self) -> None:
        self._header_bytes = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._header_bytes, self._awaited_since = 0, None
        super().on_message_complete()

    def shutdown(self) -> None:
        """Requests under way may finish, but an event stream would never."""
        super().shutdown()
        if self.cycle and self.cycle.scope["state"].get("is_endless"):
            self.transport.abort()
        elif not self.transport.is_closing():  # its request may yet turn out to be for a stream
            self.loop.call_later(_SECONDS_BETWEEN_LOOKS_FOR_STREAMS, self.shutdown)

    def _drop_if_dawdling(self) -> None:
        waited = monotonic() - self._awaited_since if self._awaited_since else 0
        self._next_look: asyncio.TimerHandle = self.loop.call_later(
            max(SECONDS_TO_SEND_A_REQUEST - waited, 0.1), self._drop_if_dawdling
        )
        if waited >= SECONDS_TO_SEND_A_REQUEST:
            self.transport.abort()
