import mimetypes

import httpx

from puntobanco.web.static_files import STATIC
from tests.support.server import serving


def test_a_browser_checks_a_cached_module_at_each_use(sqlite_url):
    with serving(sqlite_url) as url, httpx.Client(base_url=url, trust_env=False) as client:
        first = client.get("/static/js/solo/main.js")
        again = client.get(first.url, headers={"If-None-Match": first.headers["etag"]})
    assert (first.status_code, again.status_code) == (200, 304)
    assert first.headers["cache-control"] == again.headers["cache-control"] == "no-cache"


def test_media_types_do_not_come_from_the_system(sqlite_url, monkeypatch):
    examples = {file.suffix: file.relative_to(STATIC).as_posix() for file in STATIC.rglob("*.*")}
    mimetypes.init()
    for suffix in examples:
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    with serving(sqlite_url) as url, httpx.Client(base_url=url, trust_env=False) as client:
        answers = {suffix: client.get(f"/static/{name}") for suffix, name in examples.items()}
    assert {suffix: answer.headers["content-type"] for suffix, answer in answers.items()} == {
        ".css": "text/css; charset=utf-8",
        ".js": "text/javascript; charset=utf-8",
        ".svg": "image/svg+xml",
    }
