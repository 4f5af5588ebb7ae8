"""Timing each request, for the metrics and the access log. With neither, this is not installed."""

import logging
from collections.abc import Callable, Sequence
from http import HTTPMethod
from time import perf_counter

from starlette.types import ASGIApp, Message, Receive, Scope, Send

Observer = Callable[[str, str, int, float], None]
"""Takes a method, a route, a status and seconds. The first three come from small, fixed sets."""

_METHODS = frozenset(map(str, HTTPMethod))

_log = logging.getLogger("puntobanco.access")
_log.setLevel(logging.INFO)


class Observed:
    """The time is to the answer's first byte, so that a stream counts as it opens."""

    def __init__(self, app: ASGIApp, observers: Sequence[Observer]) -> None:
        self._app = app
        self._observers = observers

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        began, is_answered = perf_counter(), False

        async def send_observed(message: Message) -> None:
            nonlocal is_answered
            if message["type"] == "http.response.start":
                is_answered = True
                self._observe(scope, message["status"], perf_counter() - began)
            await send(message)

        try:
            await self._app(scope, receive, send_observed)
        except Exception:
            if scope["type"] == "http" and not is_answered:
                self._observe(scope, 500, perf_counter() - began)
            raise

    def _observe(self, scope: Scope, status: int, seconds: float) -> None:
        method = scope["method"] if scope["method"] in _METHODS else "other"
        route = getattr(scope.get("route"), "path", "other")
        for observer in self._observers:
            observer(method, route, status, seconds)


def log_request(method: str, route: str, status: int, seconds: float) -> None:
    facts = {"method": method, "route": route, "status": status, "ms": round(seconds * 1000, 1)}
    _log.info("Answered.", extra={"facts": facts})
