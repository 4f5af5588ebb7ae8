"""httptools' parser, with limits on a request's size. It declines offers of another protocol."""

from contextlib import suppress
from typing import NoReturn

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEADER_BYTES = 64 * 1024
"""For all that is not the body, so trailers and the sizes of chunks count too."""
MAX_HEADERS = 100
MAX_BODY_PIECES = 512
"""Chunks, or 2 kB of a long one. A body that is too large gets its 413 well before this."""


class RequestParser:
    """It stands between uvicorn and httptools, and looks like each to the other."""

    def __init__(self, protocol: HttpToolsProtocol) -> None:
        self._protocol = protocol
        self.refusal: str | None = None
        self.head_bytes = 0
        """Those of the latest request, which are kept until the next."""
        self._bytes = self._headers = self._pieces = 0
        self._is_in_body = False
        self._start()

    def close(self) -> None:
        """Free a half-read request now, not at the next garbage collection."""
        with suppress(AttributeError):  # it was closed before
            del self._parser, self._protocol

    def get_method(self) -> bytes:
        return self._parser.get_method()

    def get_http_version(self) -> str:
        return self._parser.get_http_version()

    def should_keep_alive(self) -> bool:
        return self._parser.should_keep_alive()

    def should_upgrade(self) -> bool:
        return self._parser.should_upgrade()

    def feed_data(self, data: bytes) -> None:
        if self._bytes + len(data) > MAX_HEADER_BYTES and not self._is_in_body:
            room = MAX_HEADER_BYTES - self._bytes
            if room <= 0:
                self._refuse(f"Headers can be at most {MAX_HEADER_BYTES} bytes.")
            self.feed_data(data[:room])  # the headers may yet end in time
            self.feed_data(data[room:])
            return
        self._bytes += len(data)
        if not self._is_in_body:
            self.head_bytes = self._bytes
        try:
            self._parser.feed_data(data)
        except httptools.HttpParserUpgrade as upgrade:
            self._read_again_without_upgrade(data[upgrade.args[0] :])
        if self._bytes > MAX_HEADER_BYTES:
            self._refuse(f"Headers and trailers can be at most {MAX_HEADER_BYTES} bytes.")

    def on_message_begin(self) -> None:
        self._headers = self._pieces = 0
        self._protocol.on_message_begin()

    def on_url(self, url: bytes) -> None:
        self._protocol.on_url(url)

    def on_header(self, name: bytes, value: bytes) -> None:
        self._headers += 1
        if self._headers > MAX_HEADERS:
            self._refuse(f"A request can have at most {MAX_HEADERS} headers and trailers.")
        if not self._is_in_body:  # a trailer must not pass for a header, which a proxy has checked
            self._protocol.on_header(name, value)

    def on_headers_complete(self) -> None:
        if not self.should_upgrade():
            self._is_in_body = True
            self._protocol.on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._bytes -= len(body)
        self._pieces += 1
        if self._pieces > MAX_BODY_PIECES:
            self._refuse("The body is too large, or in too many chunks.")
        self._protocol.on_body(body)

    def on_message_complete(self) -> None:
        self._bytes = 0
        if self._is_in_body:
            self._is_in_body = False
            self._protocol.on_message_complete()

    def _start(self) -> None:
        self._parser = httptools.HttpRequestParser(self)
        self._parser.set_dangerous_leniencies(lenient_data_after_close=True)  # as uvicorn does

    def _read_again_without_upgrade(self, rest: bytes) -> None:
        """httptools skips the body of a request that offers one, as Java's and curl's do."""
        method, version = self.get_method(), self.get_http_version().encode()
        if method == b"CONNECT":
            self._refuse("This server is not a proxy.")
        lines = [b"%s %s HTTP/%s" % (method, self._protocol.url, version)]
        lines += [b"%s:%s" % each for each in self._protocol.headers if each[0] != b"upgrade"]
        self._start()
        self.feed_data(b"\r\n".join([*lines, b"", rest]))

    def _refuse(self, reason: str) -> NoReturn:
        self.refusal = reason
        raise httptools.HttpParserError(reason)
