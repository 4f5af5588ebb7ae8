"""The bad clients of `bad_connections`. Each sends bytes made once, so it costs little itself."""

import asyncio
import os
import re
import resource
import secrets
import socket
from collections.abc import Callable
from contextlib import suppress
from itertools import cycle, islice
from typing import Literal, NamedTuple

API = "/api/v1"
TOP_UP = '{"amount_cents":100}'
SECONDS_BEFORE_RECONNECTING = 1


class Flood(NamedTuple):
    connections: int
    message: Callable[[str], bytes]
    """Given the token of a player with a long history."""
    reads: Literal["nothing", "all", "each"]
    """After each answer it sends the message again."""
    source: str = "127.0.0.1"
    """By default the other player's own address, so that no limit can tell the two apart by it."""
    guests: int = 0
    """If any, it signs up this many, and uses their tokens instead."""


def request(method: str, path: str, token: str = "", body: str = "", more: str = "") -> bytes:
    more += f"Authorization: Bearer {token}\r\n" if token else ""
    more += f"Idempotency-Key: KEY\r\nContent-Length: {len(body)}\r\n" if body else ""
    return f"{method} {path} HTTP/1.1\r\nHost: a\r\n{more}\r\n{body}".encode()


def getting(path: str, times: int = 1) -> Callable[[str], bytes]:
    return lambda _token: request("GET", path) * times


def writing(method: str, path: str, body: str) -> Callable[[str], bytes]:
    return lambda token: request(method, API + path, token, body)


def chunked(start: bytes, repeated: bytes) -> Callable[[str], bytes]:
    head = request("POST", f"{API}/players", more="Transfer-Encoding: chunked\r\n")
    head += b'e\r\n{"adult":true}\r\n' + start
    return lambda _token: head + repeated * (20_000_000 // len(repeated)) + b"\r\n"


FLOODS = {
    "pipelining": Flood(1, getting(f"{API}/tables", 400_000), "nothing"),
    "pipelining-200": Flood(200, getting(f"{API}/tables", 25_000), "nothing"),
    "trailers": Flood(10, chunked(b"0\r\n", b"A: b\r\n"), "all"),
    "tiny-chunks": Flood(10, chunked(b"", b"1\r\n \r\n"), "all"),
    "never-reading": Flood(200, getting("/openapi.json", 100), "nothing"),
    "unfinished-headers": Flood(5_000, lambda _: b"GET / HTTP/1.1\r\nA: " + b"b" * 60_000, "all"),
    "replays": Flood(200, getting(f"{API}/rooms/salon/events?after=0"), "all"),
    "replays-unread": Flood(200, getting(f"{API}/rooms/salon/events?after=0"), "nothing"),
    "replays-polled": Flood(200, getting(f"{API}/rooms/salon?after=0"), "each"),
    "streams": Flood(1_000, getting(f"{API}/rooms/salon/events"), "all"),
    "exports": Flood(200, lambda token: request("GET", f"{API}/coups/export", token), "nothing"),
    "pages": Flood(200, getting("/rules"), "each"),
    "rotations": Flood(200, writing("POST", "/seeds/rotate", '{"client_seed":"a"}'), "each"),
    "top-ups": Flood(200, writing("POST", "/top-ups", TOP_UP), "each"),
    "limits": Flood(200, writing("PUT", "/limits/session", '{"minutes":600}'), "each"),
    "many-guests": Flood(200, writing("POST", "/top-ups", TOP_UP), "each", "127.0.0.2", 190),
    "made-up-tokens": Flood(
        200, lambda _: request("POST", f"{API}/top-ups", "KEY", TOP_UP), "each", "127.0.0.2"
    ),
}


def run(name: str, port: int, tokens: list[str]) -> None:
    """Until it is killed. It yields the processor to the server and the other player."""
    os.nice(19)
    resource.setrlimit(resource.RLIMIT_NOFILE, [resource.getrlimit(resource.RLIMIT_NOFILE)[1]] * 2)
    flood = FLOODS[name]
    messages = islice(cycle(map(flood.message, tokens)), flood.connections)

    async def connect_all() -> None:
        await asyncio.gather(*(_keep_at(flood, port, message) for message in messages))

    asyncio.run(connect_all())


async def _keep_at(flood: Flood, port: int, message: bytes) -> None:
    loop = asyncio.get_running_loop()
    while True:
        with socket.socket() as connection, suppress(OSError):
            connection.setblocking(False)
            if flood.reads == "nothing":
                connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            connection.bind((flood.source, 0))
            await loop.sock_connect(connection, ("127.0.0.1", port))
            while flood.reads == "each":
                fresh = message.replace(b"KEY", secrets.token_hex(8).encode())
                await loop.sock_sendall(connection, fresh)
                await _read_answer(connection)
            await loop.sock_sendall(connection, message)
            if flood.reads == "nothing":
                await asyncio.Event().wait()
            while await loop.sock_recv(connection, 2**18):
                pass
        await asyncio.sleep(SECONDS_BEFORE_RECONNECTING)


async def _read_answer(connection: socket.socket) -> None:
    left = None
    while left is None or left > 0:
        data = await asyncio.get_running_loop().sock_recv(connection, 2**18)
        if not data:
            raise ConnectionError
        if left is None:
            head, _, data = data.partition(b"\r\n\r\n")
            left = int(re.search(rb"content-length: (\d+)", head)[1])
        left -= len(data)
