"""One device's connection, on which a request is sent until it has a definite answer.

It is `http.client`, as httpx would spend more on a deal than the server does.
"""

import http.client
import json
import time
from typing import NamedTuple

from tests.faults.traffic import PATIENCE_SECONDS, StuckError

_SECONDS_BETWEEN_TRIES = 0.05
"""Far less than `Retry-After`, so that a repeat can overtake the request that it repeats."""
_SECONDS_OF_SILENCE = 20
_CHANCE_TO_CHANGE_SERVER = 0.05


class Request(NamedTuple):
    method: str
    path: str
    body: dict | None = None
    key: str = ""


class Answer(NamedTuple):
    status: int
    text: bytes
    tries: int

    @property
    def ok(self):
        return self.status < 300

    @property
    def is_limit_refusal(self):
        return not self.ok and self.json()["code"].endswith("_limit")

    def json(self):
        return json.loads(self.text)


class Line:
    def __init__(self, traffic, random, token=""):
        self.token = token
        self._traffic, self._random = traffic, random
        self._connection = self._socket = None

    def ask(self, request):
        deadline, tries = time.monotonic() + PATIENCE_SECONDS, 0
        while time.monotonic() < deadline and not self._traffic.abandoned.is_set():
            tries += 1
            if reply := self._try(request):
                return Answer(*reply, tries)
            time.sleep(_SECONDS_BETWEEN_TRIES)
        raise StuckError(f"No answer to {request}. {self._traffic.bad_answers[-3:]}")

    def need(self, method, path, body=None):
        """For a request that has no reason to be refused."""
        answer = self.ask(Request(method, path, body))
        if not answer.ok:
            raise StuckError(f"{method} {path} was refused: {answer.text}")
        return answer.json() if answer.text else None

    def send(self, request):
        """One try. It gives the response with its body unread."""
        if self._random.random() < _CHANCE_TO_CHANGE_SERVER:
            self.close()
        if self._connection is None:
            self._connect()
        headers = {"Authorization": f"Bearer {self.token}"}
        if request.key:
            headers["Idempotency-Key"] = request.key
        body = None if request.body is None else json.dumps(request.body).encode()
        self._connection.request(request.method, f"/api/v1{request.path}", body, headers)
        self._socket = self._connection.sock
        self._traffic.under_way.add(self._socket)
        return self._connection.getresponse()

    def note_failure(self, request, response, text):
        if response.status == 503 and response.getheader("Retry-After", "").isdigit():
            self._traffic.note_mishap("unavailable")
        else:
            self._traffic.bad_answers.append(f"{response.status} {text} to {request}")

    def close(self):
        if self._connection:
            self._traffic.under_way.discard(self._socket)
            self._connection.close()
        self._connection = None

    def _connect(self):
        ports = [port for server in self._traffic.servers if (port := server.port)]
        if not ports:
            raise ConnectionRefusedError
        address = "127.0.0.1", self._random.choice(ports)
        self._connection = http.client.HTTPConnection(*address, timeout=_SECONDS_OF_SILENCE)

    def _try(self, request):
        traffic = self._traffic
        try:
            response = self.send(request)
            text = response.read()
        except (OSError, http.client.HTTPException) as error:
            if isinstance(error, TimeoutError):
                traffic.bad_answers.append(f"silence after {request}")
            elif not isinstance(error, ConnectionRefusedError):
                traffic.note_mishap("broken")
            self.close()
            return None
        traffic.under_way.discard(self._socket)
        if response.status < 500:
            return response.status, text
        self.note_failure(request, response, text)
        return None
