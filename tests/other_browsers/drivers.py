"""Firefox and WebKit as Debian ships them, which Playwright can't drive. Both speak WebDriver."""

import base64
import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from functools import partial

import httpx
import pytest

PATIENCE_SECONDS = 60
ESCAPE = "\ue00c"
_INSTALL = "apt install firefox-esr webkit2gtk-driver xvfb xauth"
_FIREFOX_COMMANDS = {
    "url": "WebDriver:Navigate",
    "execute/sync": "WebDriver:ExecuteScript",
    "actions": "WebDriver:PerformActions",
    "window/rect": "WebDriver:SetWindowRect",
    "screenshot": "WebDriver:TakeScreenshot",
}
_FIREFOX_PREFERENCES = {
    "marionette.port": 0,
    # It has no business with any other host.
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}
_NOTE_ERRORS = """window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));"""
# Its middle, once nothing covers that.
_POINT = """const element = document.querySelector(arguments[0]);
if (!element || element.disabled) return null;
const { x, y, width, height } = element.getBoundingClientRect();
const point = [Math.round(x + width / 2), Math.round(y + height / 2)];
return element.contains(document.elementFromPoint(...point)) && point;"""


def until(find, what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := find()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.1)
    return found


class Window:
    def __init__(self, send):
        self._send = send
        send("window/rect", {"width": 1440, "height": 900})

    def open(self, url):
        self._send("url", {"url": url})
        self.run(_NOTE_ERRORS)

    def run(self, script, *arguments):
        return self._send("execute/sync", {"script": script, "args": arguments})

    def texts(self, selector, read="textContent"):
        script = f"return [...document.querySelectorAll(arguments[0])].map((it) => it.{read})"
        return self.run(script, selector)

    def wait_for(self, selector):
        until(lambda: self.texts(selector), selector)

    def click(self, selector):
        self.drag(until(lambda: self.run(_POINT, selector), selector))

    def drag(self, start, end=None):
        moves = [{"type": "pointerMove", "x": x, "y": y} for x, y in (start, end or start)]
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        self._act("pointer", [moves[0], down, moves[1], up])

    def type(self, keys):
        self._act(
            "key", [{"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")]
        )

    def screenshot(self, path):
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(base64.b64decode(self._send("screenshot", None)))

    def _act(self, kind, actions):
        self._send("actions", {"actions": [{"type": kind, "id": kind, "actions": actions}]})


@contextmanager
def _running(folder, *command):
    homes = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"), str(folder))
    with subprocess.Popen(command, env=os.environ | homes, start_new_session=True) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def _find(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(f"{names[0]} is missing: {_INSTALL}", pytrace=False)


@contextmanager
def firefox(folder):
    """By Marionette, its own form of WebDriver, as Debian has no geckodriver."""
    lines = (f'user_pref("{name}", {json.dumps(it)});' for name, it in _FIREFOX_PREFERENCES.items())
    (folder / "user.js").write_text("\n".join(lines))
    program, port_file = _find("firefox-esr", "firefox"), folder / "MarionetteActivePort"
    with _running(folder, program, "--headless", "--marionette", "--profile", folder):
        port = until(lambda: port_file.exists() and port_file.read_text(), "Firefox")
        with (
            socket.create_connection(("127.0.0.1", int(port)), PATIENCE_SECONDS) as connection,
            connection.makefile("rb") as answers,
        ):

            def receive():
                size = b"".join(iter(lambda: answers.read(1) or b":", b":"))
                return json.loads(answers.read(int(size)))

            def send(command, body):
                message = json.dumps([0, 0, _FIREFOX_COMMANDS.get(command, command), body or {}])
                connection.sendall(f"{len(message)}:{message}".encode())
                *_, error, result = receive()
                assert not error, error
                return result and result.get("value")

            receive()  # its greeting
            send("WebDriver:NewSession", {})
            yield Window(send)


@contextmanager
def webkit(folder):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    screen = _find("xvfb-run"), "--auto-servernum", "--server-args=-screen 0 1440x900x24"
    with (
        _running(folder, *screen, _find("WebKitWebDriver"), f"--port={port}"),
        httpx.Client(
            base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE_SECONDS, trust_env=False
        ) as driver,
    ):

        def is_up():
            with suppress(httpx.ConnectError):
                return driver.get("/status")

        def send(base, command, body):
            answer = driver.request("GET" if body is None else "POST", base + command, json=body)
            assert answer.is_success, answer.text
            return answer.json()["value"]

        until(is_up, "WebKitWebDriver")
        session = send("/", "session", {"capabilities": {}})["sessionId"]
        yield Window(partial(send, f"/session/{session}/"))
        driver.delete(f"/session/{session}")
