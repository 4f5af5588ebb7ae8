"""Each caller's requests take turns, so that a flood delays its sender and nobody else."""

from contextlib import AsyncExitStack

from fastapi import Request
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from puntobanco.web.addresses import caller_address
from puntobanco.web.problems import answer
from puntobanco.web.turns import Turns

MOST_WAITING = 1_000
NEVER_SLOWED = (
    "/api/v1/breaks",
    "/api/v1/exclusions",
    "/api/v1/limits/",
    "/api/v1/reality-check",
    "/api/v1/sign-out",
)
"""The beginnings of the paths by which players protect themselves."""


class FairShare:
    def __init__(self, app: ASGIApp, turns: Turns) -> None:
        self._app = app
        self._turns = turns

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        address, kind, headers = caller_address(scope), _kind(scope), Headers(scope=scope)
        # Anyone can make up a token, so a caller's own line leads into their address's.
        caller = hash(headers.get("authorization") or headers.get("cookie"))
        lines = (address, kind, caller), (address, kind)
        if kind != "protection" and max(map(self._turns.waiting, lines)) >= MOST_WAITING:
            detail = "Too many requests at once. Try again in a few seconds."
            refusal = answer(Request(scope), 429, "rate_limited", detail, {"Retry-After": "5"})
            return await refusal(scope, receive, send)
        turn = self._turns.turn(*lines, rests=kind != "protection")
        is_download = False

        async def send_between_turns(message: Message) -> None:
            nonlocal is_download
            turn.end()  # a client that is slow to read must not keep it
            if message["type"] == "http.response.start" and _is_download(message):
                is_download = True
                # One at a time, as each keeps a batch of coups in memory until it is read.
                await self._turns.enter((address, "download", caller))
                stack.callback(self._turns.leave, (address, "download", caller))
            await send(message)
            if is_download and message.get("more_body"):
                await turn.begin()

        async with AsyncExitStack() as stack, turn:
            return await self._app(scope, receive, send_between_turns)


def _kind(scope: Scope) -> str:
    """Each has its own lines, so that a bet never waits behind a page."""
    if scope["method"] == "GET":
        return "read"
    return "protection" if scope["path"].startswith(NEVER_SLOWED) else "write"


def _is_download(start: Message) -> bool:
    return any(name == b"content-disposition" for name, _ in start.get("headers", ()))
