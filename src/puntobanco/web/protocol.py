"""uvicorn's HTTP parser, with the limit on headers that it lacks."""

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEADER_BYTES = 64 * 1024


class BoundedProtocol(HttpToolsProtocol):
    _header_bytes: int | None = 0
    """Those received of the present request. None while its body is arriving."""

    def data_received(self, data: bytes) -> None:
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
        self._header_bytes = 0
        super().on_message_complete()

    def shutdown(self) -> None:
        """Requests under way may finish, but an event stream would never."""
        super().shutdown()
        if self.cycle and self.cycle.scope["state"].get("is_endless"):
            self.transport.abort()
