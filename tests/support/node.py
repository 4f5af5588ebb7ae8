"""The browser's modules under Node, for code that needs no page."""

import json
import subprocess
from contextlib import contextmanager
from pathlib import Path

from puntobanco import web

_STATIC = (Path(web.__file__).parent / "static").as_uri()
_RUNNER = Path(__file__).with_name("node_runner.js")


class ScriptError(Exception):
    """What a script threw, with its stack."""


class Node:
    def __init__(self, process):
        self._process = process

    def evaluate(self, function, argument=None):
        """Call a function as a page's `evaluate` does. It may import from `/static/`.

        The argument and the result travel as JSON.
        """
        call = [function.replace("/static/", f"{_STATIC}/"), argument]
        print(json.dumps(call), file=self._process.stdin, flush=True)
        answer = json.loads(self._process.stdout.readline() or '{"error": "Node has stopped."}')
        if "error" in answer:
            raise ScriptError(answer["error"])
        return answer.get("result")


@contextmanager
def running_node(executable):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    command = [executable, "--experimental-vm-modules", "--no-warnings", _RUNNER]  # for tabs/
    with subprocess.Popen(command, encoding="utf-8", **pipes) as process:
        try:
            yield Node(process)
        finally:
            process.kill()
