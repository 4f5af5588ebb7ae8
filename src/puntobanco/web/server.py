"""Listening on a port and serving until told to stop."""

import asyncio
import errno
import gc
import os
import socket
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from typing import Any

import uvicorn

from puntobanco.game.errors import InputError, quote
from puntobanco.house.errors import StoreError
from puntobanco.house.house import House
from puntobanco.tables import load_tables
from puntobanco.web.app import create_app
from puntobanco.web.help_links import Organisation, read_help_links
from puntobanco.web.links import Reach, http_url, network_url
from puntobanco.web.protocol import BoundedProtocol
from puntobanco.web.settings import Settings

_BACKLOG = 2048
_SECONDS_TO_FINISH_REQUESTS = 10


def configure(
    house: House,
    proxy: str,
    help_links: Sequence[Organisation] = (),
    reach: Reach = Reach(),
    **logging: Any,
) -> uvicorn.Config:
    """Forwarded addresses and schemes are believed only from the networks listed in `proxy`."""
    return uvicorn.Config(
        create_app(house, help_links, reach),
        http=BoundedProtocol,
        proxy_headers=bool(proxy),
        forwarded_allow_ips=proxy,
        server_header=False,
        timeout_graceful_shutdown=_SECONDS_TO_FINISH_REQUESTS,
        **logging,
    )


class _Server(uvicorn.Server):
    def __init__(
        self, house: House, proxy: str, help_links: Sequence[Organisation], reach: Reach
    ) -> None:
        super().__init__(configure(house, proxy, help_links, reach, log_level="warning"))
        self._house = house

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await super().shutdown(sockets)
        # Here, because uvicorn raises the signal that stopped it again as soon as it returns.
        self._house.close()


def serve(
    settings: Settings,
    announce: Callable[[str, str], None],
    announce_reach: Callable[[Reach], None] | None = None,
) -> None:
    """Once ready, announce the address and the database's name, then where other devices go."""
    help_links = read_help_links(settings.help_links)
    with _listen(settings.host, settings.port) as listener, closing(_open(settings)) as house:
        house.rulebook.count_odds()
        reach = Reach(settings.public_url, network_url(*listener.getsockname()[:2]))
        server = _Server(house, settings.proxy, help_links, reach)
        announce(_address(listener), house.database_name)
        if announce_reach:
            announce_reach(reach)
        gc.freeze()  # or each full collection pauses the deals to look through every module
        with suppress(KeyboardInterrupt):
            server.run([listener])


def _open(settings: Settings) -> House:
    tables = load_tables(settings.tables)
    try:
        return asyncio.run(House.open(settings.database, tables, policy=settings.policy))
    except StoreError as error:
        raise InputError("bad_database", str(error)) from None


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
        listener = socket.create_server(address, family=family, backlog=_BACKLOG)
    except (socket.gaierror, UnicodeError):
        raise InputError("bad_host", f"Can't listen on {quote(host)}: no such host.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = f"Port {port} is already in use. Choose another with --port."
        else:
            message = f"Can't listen on {host}, port {port}: {os.strerror(error.errno or 0)}."
        raise InputError("cannot_listen", message) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)  # noqa: S104 (not a bind)
    return http_url(host, port) + "/"
