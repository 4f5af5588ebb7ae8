import httpx

from tests.support.server import serving


def test_a_browser_checks_a_cached_module_at_each_use(sqlite_url):
    with serving(sqlite_url) as url, httpx.Client(base_url=url, trust_env=False) as client:
        first = client.get("/static/js/table/main.js")
        again = client.get(first.url, headers={"If-None-Match": first.headers["etag"]})
    assert (first.status_code, again.status_code) == (200, 304)
    assert first.headers["cache-control"] == again.headers["cache-control"] == "no-cache"
