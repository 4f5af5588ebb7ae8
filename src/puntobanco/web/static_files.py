"""The browser's modules, styles and pictures."""

import mimetypes
from pathlib import Path

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

STATIC = Path(__file__).with_name("static")
CACHE_CONTROL = "no-cache"

# Windows can map .js to text/plain in its registry, and a browser won't run a module sent as that.
mimetypes.add_type("text/javascript", ".js")


class RevalidatedFiles(StaticFiles):
    """Cached, but checked on each use, so that an upgrade never runs with last version's code."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["cache-control"] = CACHE_CONTROL
        return response
