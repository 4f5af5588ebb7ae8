"""The browser's modules, styles and pictures."""

from pathlib import Path

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

STATIC = Path(__file__).with_name("static")
CACHE_CONTROL = "no-cache"

# Not the system's: Windows' registry can call any of these text/plain, which a browser refuses.
MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}


class RevalidatedFiles(StaticFiles):
    """Cached, but checked on each use, so that an upgrade never runs with last version's code."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["cache-control"] = CACHE_CONTROL
        if "content-type" in response.headers and (known := MEDIA_TYPES.get(Path(path).suffix)):
            response.headers["content-type"] = known
        return response
