"""HTTP by hand, for what no client library would send."""

import socket
from urllib.parse import urlsplit


def get(path, headers=b""):
    return b"GET %s HTTP/1.1\r\nHost: a\r\n%s\r\n" % (path, headers)


def connect(url):
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 16_384)
    connection.settimeout(30)
    connection.connect(("127.0.0.1", urlsplit(url).port))
    return connection
