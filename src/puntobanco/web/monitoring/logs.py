"""The server's log: a JSON object a line on standard error, with no secret in it.

An exception's message can quote anything, so only its type and the code it passed through are
logged. Requests are named by their route, as a path can hold an invitation.
"""

import json
import logging
import re
import threading
import traceback
from datetime import UTC, datetime
from typing import Any

REPEAT_SECONDS = 5
_MOST_KINDS = 256
_BEFORE_ANY_VALUE = re.compile(r"[^\n(<]*")


def log_as_json() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    handler.addFilter(Repeats())
    logging.getLogger().handlers = [handler]
    logging.captureWarnings(True)
    threading.excepthook = lambda failure: logging.getLogger(__name__).error(
        "A thread failed.", exc_info=failure.exc_value
    )


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        line = {
            "time": time.replace("+00:00", "Z"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "pid": record.process,
            "message": _message(record),
            **getattr(record, "facts", {}),
        }
        if left_out := getattr(record, "left_out", 0):
            line["left_out"] = left_out
        if record.exc_info and record.exc_info[1]:
            line["errors"] = _chain(record.exc_info[1])
        return json.dumps(line, default=lambda value: type(value).__name__)


class Repeats(logging.Filter):
    """Passes each kind of trouble once in a while, so that an outage can't fill the disk."""

    def __init__(self) -> None:
        super().__init__()
        self._kinds: dict[object, tuple[float, int]] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING:
            return True
        error = record.exc_info[1] if record.exc_info else None
        kind = _message(record), repr(getattr(record, "facts", None)), error and repr(_chain(error))
        passed_at, left_out = self._kinds.get(kind, (0, 0))
        if 0 <= record.created - passed_at < REPEAT_SECONDS:
            self._kinds[kind] = passed_at, left_out + 1
            return False
        if len(self._kinds) >= _MOST_KINDS:
            self._kinds.clear()
        self._kinds[kind] = record.created, 0
        record.left_out = left_out
        return True


def _message(record: logging.LogRecord) -> str:
    if record.name.startswith("puntobanco."):
        return record.getMessage()
    # Libraries describe a task or a callback with its arguments, so their values are left out.
    words = _BEFORE_ANY_VALUE.match(str(record.msg))
    return words[0].strip() if words else ""


def _chain(error: BaseException) -> list[dict[str, Any]]:
    """The error, and then those that caused it or that it groups."""
    errors = [error]
    for each in errors:
        causes = [each.__cause__, *getattr(each, "exceptions", ())]
        errors += [cause for cause in causes if cause and cause not in errors]
    return [{"type": type(each).__name__, "frames": _frames(each)} for each in errors]


def _frames(error: BaseException) -> list[str]:
    return [
        f"{frame.f_globals.get('__name__')}:{line} in {frame.f_code.co_name}"
        for frame, line in traceback.walk_tb(error.__traceback__)
    ]
