"""Listening on a port and serving until told to stop."""

import asyncio
import gc
import socket
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing, suppress
from functools import partial
from typing import Any, NamedTuple

import uvicorn

from puntobanco.game.errors import InputError
from puntobanco.game.rules import TableRules
from puntobanco.house.errors import StoreError
from puntobanco.house.house import House
from puntobanco.tables import load_tables
from puntobanco.web.app import create_app
from puntobanco.web.help_links import Organisation, read_help_links
from puntobanco.web.links import Reach, network_url
from puntobanco.web.listening import listen, local_url
from puntobanco.web.protocol import BoundedProtocol
from puntobanco.web.settings import Settings
from puntobanco.web.workers import Parent, supervise

_SECONDS_TO_FINISH_REQUESTS = 10


class _Site(NamedTuple):
    """Read once, so that a worker started later serves the same as the others."""

    settings: Settings
    tables: Mapping[str, TableRules]
    help_links: Sequence[Organisation]
    reach: Reach
    listener: socket.socket


def configure(
    house: House,
    proxy: str,
    help_links: Sequence[Organisation] = (),
    reach: Reach = Reach(),
    **options: Any,
) -> uvicorn.Config:
    """Forwarded addresses and schemes are believed only from the networks listed in `proxy`."""
    return uvicorn.Config(
        create_app(house, help_links, reach),
        http=BoundedProtocol,
        proxy_headers=bool(proxy),
        forwarded_allow_ips=proxy,
        server_header=False,
        timeout_graceful_shutdown=_SECONDS_TO_FINISH_REQUESTS,
        **options,
    )


class _Server(uvicorn.Server):
    def __init__(self, house: House, site: _Site) -> None:
        settings = site.settings
        options: dict[str, Any] = {"log_level": "warning", "workers": settings.workers}
        super().__init__(configure(house, settings.proxy, site.help_links, site.reach, **options))
        self._house = house

    def stop(self) -> None:
        self.should_exit = True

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
    with listen(settings.host, settings.port) as listener:
        reach = Reach(settings.public_url, network_url(*listener.getsockname()[:2]))
        site = _Site(settings, load_tables(settings.tables), help_links, reach, listener)
        house = _open(site)

        def announce_all() -> None:
            announce(local_url(listener), house.database_name)
            if announce_reach:
                announce_reach(reach)

        if settings.workers == 1:
            _run(house, site, lambda _stop: announce_all())
            return
        house.close()
        supervise(
            partial(_work, site),
            settings.workers,
            on_ready=announce_all,
            on_death=lambda _pid: None,
            on_stop=listener.close,
            seconds_to_stop=2 * _SECONDS_TO_FINISH_REQUESTS,
        )


def _work(site: _Site, parent: Parent) -> None:
    _run(_open(site), site, parent.report_ready)


def _run(house: House, site: _Site, on_ready: Callable[[Callable[[], None]], None]) -> None:
    with closing(house), suppress(KeyboardInterrupt):
        house.rulebook.count_odds()
        server = _Server(house, site)
        on_ready(server.stop)
        gc.freeze()  # or each full collection pauses the deals to look through every module
        server.run([site.listener])


def _open(site: _Site) -> House:
    settings = site.settings
    try:
        return asyncio.run(House.open(settings.database, site.tables, policy=settings.policy))
    except StoreError as error:
        raise InputError("bad_database", str(error)) from None
