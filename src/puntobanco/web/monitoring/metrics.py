"""Prometheus metrics. They have a port of their own, so no proxy of the site can publish them."""

import asyncio
import os
import shutil
import socket
import tempfile
import threading
from collections.abc import Iterator, Sized
from contextlib import contextmanager
from typing import NoReturn

import uvicorn
from prometheus_client import CollectorRegistry, Gauge, Histogram, make_asgi_app, multiprocess

from puntobanco.house.health import Health
from puntobanco.web.server.connections import Connections, make_room
from puntobanco.web.server.protocol import bounded_protocol

_FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
_BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)
_SAMPLE_SECONDS = 1


class Metrics:
    """One process's."""

    def __init__(self) -> None:
        self.registry = CollectorRegistry()
        self._requests = Histogram(
            "puntobanco_request_seconds",
            "Time until an answer begins.",
            ("method", "route", "status"),
            buckets=_BUCKETS,
            registry=self.registry,
        )
        self._series: dict[tuple[str, str, int], Histogram] = {}
        self._workers = self._gauge("workers", "Processes that are serving.")
        self._streams = self._gauge("streams", "Open event streams.")
        self._waiting = self._gauge("database_waiting", "Transactions queued or under way.")

    def observe(self, method: str, route: str, status: int, seconds: float) -> None:
        labels = method, route, status
        if labels not in self._series:  # `labels` would cost more than the observation
            self._series[labels] = self._requests.labels(*labels)
        self._series[labels].observe(seconds)

    async def sample(self, health: Health, streams: Sized) -> NoReturn:
        self._workers.set(1)
        while True:
            self._streams.set(len(streams))
            self._waiting.set(health.waiting)
            await asyncio.sleep(_SAMPLE_SECONDS)

    def _gauge(self, name: str, meaning: str) -> Gauge:
        name = f"puntobanco_{name}"
        return Gauge(name, meaning, registry=self.registry, multiprocess_mode="livesum")


@contextmanager
def summed_over_workers() -> Iterator[CollectorRegistry]:
    """Processes started meanwhile keep their figures in files, which this registry adds up."""
    os.environ[_FOLDER_VARIABLE] = tempfile.mkdtemp(prefix="puntobanco-metrics-")
    try:
        registry = CollectorRegistry()
        multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
        yield registry
    finally:
        remove_workers_files()


def forget_gauges(pid: int) -> None:
    """A dead worker's counts stay in the sums."""
    multiprocess.mark_process_dead(pid)  # type: ignore[no-untyped-call]


def remove_workers_files() -> None:
    shutil.rmtree(os.environ.pop(_FOLDER_VARIABLE), ignore_errors=True)


@contextmanager
def published(registry: CollectorRegistry, listener: socket.socket) -> Iterator[None]:
    config = uvicorn.Config(
        make_asgi_app(registry),
        lifespan="off",
        ws="none",
        http=bounded_protocol(Connections(make_room())),
        log_config=None,
        access_log=False,
        server_header=False,
    )
    server = uvicorn.Server(config)
    thread = threading.Thread(target=server.run, args=[[listener]], name="metrics", daemon=True)
    thread.start()
    try:
        yield
    finally:
        server.should_exit = server.force_exit = True
        thread.join()
