import socket
from contextlib import ExitStack
from urllib.parse import urlsplit

from puntobanco.web.protocol import BoundedProtocol
from tests.support.client import Player
from tests.support.operating import eventually, fetch, unavailable
from tests.support.rooms import Room, until
from tests.support.server import serving


def connect(url):
    return socket.create_connection(("127.0.0.1", urlsplit(url).port), timeout=30)


def test_connections_and_streams_past_the_limit_are_shed(sqlite_url, monkeypatch):
    monkeypatch.setattr(BoundedProtocol, "most_connections", 2)
    monkeypatch.setattr("puntobanco.web.live.streams.MOST_STREAMS", 0)
    with serving(sqlite_url) as url, Player(url) as ann:
        with connect(url):
            assert unavailable(fetch(f"{url}/api/v1/tables")) == "busy"
            page = fetch(url, headers={"accept": "text/html"})
            assert (page.status_code, page.headers["connection"]) == (503, "close")
            assert "very busy" in page.text
            assert ann.balance() == 100_000
        eventually(lambda: fetch(f"{url}/api/v1/tables").status_code == 200)
        assert unavailable(ann.get("/rooms/salon/events")) == "busy"


def test_an_unfinished_request_loses_its_connection_and_a_stream_does_not(sqlite_url, monkeypatch):
    monkeypatch.setattr("puntobanco.web.protocol.SECONDS_TO_SEND_A_REQUEST", 1)
    beginnings = [
        b"",
        b"GET / HTTP/1.1\r\nHost: a",
        b"POST /api/v1/players HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\n"
        b"Content-Length: 9\r\n\r\n{",
    ]
    with serving(sqlite_url) as url, Player(url) as ann, ExitStack() as stack:
        room = Room(ann, "salon")
        events = stack.enter_context(room.events())
        dawdlers = [stack.enter_context(connect(url)) for _ in beginnings]
        for dawdler, beginning in zip(dawdlers, beginnings, strict=True):
            dawdler.sendall(beginning)
        assert [dawdler.recv(1) for dawdler in dawdlers] == [b""] * 3
        room.sit(ann).raise_for_status()
        until(events, lambda table: table["seats"])
