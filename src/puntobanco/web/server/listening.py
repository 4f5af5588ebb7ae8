"""Taking a port, or saying in one line why it can't be had."""

import errno
import socket

from puntobanco.game.errors import InputError, quote
from puntobanco.web.links import http_url
from puntobanco.web.server.connections import PATIENCE_SECONDS

_BACKLOG = 2048


def listen(host: str, port: int, option: str = "--port") -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
        listener = socket.create_server(address, family=family, backlog=_BACKLOG)
    except (socket.gaierror, UnicodeError):
        raise InputError("bad_host", f"Can't listen on {quote(host)}: no such host.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = f"Port {port} is already in use. Choose another with {option}."
        else:
            # Not os.strerror, which knows none of Windows' socket errors.
            reason = str(error.strerror).partition(" (while attempting")[0]
            message = f"Can't listen on {host}, port {port}: {reason}."
        raise InputError("cannot_listen", message) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(
        socket, "TCP_USER_TIMEOUT"
    ):  # Linux then drops what nobody reads from its buffers too
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, PATIENCE_SECONDS * 1000)
    return listener


def local_url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)  # noqa: S104 (not a bind)
    return http_url(host, port) + "/"
