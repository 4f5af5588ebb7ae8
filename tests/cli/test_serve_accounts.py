from tests.support.accounts import refusal, sign_in, sign_up, stranger
from tests.support.server import ServerProcess


def test_the_options_reach_the_house(sqlite_url):
    options = ["--no-guests", "--no-sign-ups", "--rate-limit", "--proxy", "::1, 127.0.0.1"]
    with ServerProcess(sqlite_url, *options) as server, stranger(server.url) as client:
        assert refusal(client.post("/players", json={"adult": True})) == (403, "guests_off")
        assert refusal(sign_up(server.url, "Ada")) == (403, "sign_ups_off")
        assert [sign_in(server.url, "Ada").status_code for _ in range(11)][-2:] == [401, 429]
        assert sign_in(server.url, "Ada", **{"X-Forwarded-For": "192.0.2.1"}).status_code == 401


def test_a_proxy_must_be_an_address(cli, sqlite_url):
    outcome = cli("serve", "--port", 0, "--database", sqlite_url, "--proxy", "*")
    assert outcome.status == 2
    assert "--proxy can't be '*'. Give IP addresses or networks" in outcome.err
