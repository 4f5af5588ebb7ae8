import re
from pathlib import Path

import httpx

from tests.support.client import query

API_MANUAL = Path(__file__).parents[2] / "docs" / "api.md"


def test_a_table_comes_with_its_rules_limits_and_odds(guest):
    table = guest.read("/tables/punto-banco")
    assert table in guest.read("/tables")["items"]
    limits = {spot["id"]: spot["max_cents"] for spot in table["rules"]["spots"]}
    assert (limits["banker"], limits["tie"], limits["player_pair"]) == (50_000, 10_000, 5_000)
    assert table["odds"]["spots"]["player_pair"]["win_exact"] == "31/415"


def test_the_cookie_is_hidden_from_scripts_and_the_token_is_not_stored(site):
    # Sent as curl sends it by default: JSON labelled as a form.
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    answer = httpx.post(f"{site.url}/api/v1/players", content='{"adult": true}', headers=form)

    assert answer.status_code == 201
    assert {"HttpOnly", "SameSite=lax"} <= set(answer.headers["set-cookie"].split("; "))
    assert httpx.get(f"{site.url}/api/v1/me", cookies=answer.cookies).status_code == 200
    assert answer.json()["token"] not in str(query(site.database_url, "SELECT * FROM tokens"))


def test_pages_allow_nothing_inline_or_from_elsewhere(site):
    policy = httpx.get(site.url).headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert not re.search(r"unsafe|\*|http|data:", policy)


def test_every_route_is_in_the_manual(site):
    manual = API_MANUAL.read_text(encoding="utf-8")
    for path, operations in httpx.get(f"{site.url}/openapi.json").json()["paths"].items():
        for method in operations:
            assert f"`{method.upper()} {path.removeprefix('/api/v1')}" in manual
