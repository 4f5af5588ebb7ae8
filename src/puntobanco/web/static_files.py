"""The browser's bundles and pictures, at addresses that change whenever any of them does."""

import gzip
import hashlib
from functools import cache
from pathlib import Path

from markupsafe import Markup
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

STATIC = Path(__file__).with_name("static")
"""The pictures, and the sources of the bundles, which are not served."""
BUILT = Path(__file__).with_name("built")

# Not the system's: Windows' registry can call any of these text/plain, which a browser refuses.
MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}


class Assets:
    """Held in memory, so that an upgrade under a running server can't change what an address is."""

    def __init__(self, files: dict[str, bytes]) -> None:
        self.files = files
        digest = hashlib.sha256()
        for name, content in sorted(files.items()):
            digest.update(name.encode() + hashlib.sha256(content).digest())
        self.prefix = f"/static/{digest.hexdigest()[:12]}/"


@cache
def assets() -> Assets:
    found = {path.relative_to(BUILT).as_posix(): path for path in BUILT.rglob("*.*")}
    found |= {path.name: path for path in STATIC.glob("*.svg")}
    return Assets(
        {name: path.read_bytes() for name, path in found.items() if path.suffix in MEDIA_TYPES}
    )


def static_url(name: str) -> str:
    if name not in assets().files:
        raise LookupError(f"{name} has not been built: run `make format`.")
    return assets().prefix + name


def stylesheet(name: str) -> Markup:
    return Markup('<link rel="stylesheet" href="{}">').format(static_url(name))


def script(name: str) -> Markup:
    tags = Markup('<script type="module" src="{}"></script>').format(static_url(name))
    chunk = name.removesuffix(".js") + ".chunk.js"
    if chunk in assets().files:  # or the browser would learn of it a round trip later
        tags += Markup('<link rel="modulepreload" href="{}">').format(static_url(chunk))
    return tags


async def static_file(request: Request) -> Response:
    """Another version's address is not found, so an older page can't mix the two."""
    address = f"/static/{request.path_params['address']}"
    name = address.removeprefix(assets().prefix)
    if name not in assets().files:
        raise HTTPException(404)
    content = assets().files[name]
    headers = {"cache-control": "public, max-age=31536000, immutable", "vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        content, headers["content-encoding"] = _compressed(content), "gzip"
    return Response(content, headers=headers, media_type=MEDIA_TYPES[Path(name).suffix])


@cache
def _compressed(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)
