from types import SimpleNamespace

import ifaddr
import pytest
from fastapi import Request

from puntobanco.game.errors import InputError
from puntobanco.web.links import Reach, network_url, room_url
from puntobanco.web.server.settings import Settings

PUBLIC, NETWORK = "https://cards.example.org", "http://192.168.1.20:8000"


def request_to(host, reach):
    app = SimpleNamespace(state=SimpleNamespace(reach=reach))
    headers = [(b"host", host.encode())]
    return Request({"type": "http", "app": app, "scheme": "http", "path": "/", "headers": headers})


def adapters(**addresses):
    return [
        ifaddr.Adapter(name, name, [ifaddr.IP((ip, 0, 0) if ":" in ip else ip, 24, name)])
        for name, ip in addresses.items()
    ]


@pytest.mark.parametrize(
    ("host", "reach", "site"),
    [
        ("localhost:8000", Reach(PUBLIC, NETWORK), PUBLIC),
        ("localhost:8000", Reach(None, NETWORK), NETWORK),
        ("127.0.0.1:8000", Reach(None, NETWORK), NETWORK),
        ("0.0.0.0:8000", Reach(None, NETWORK), NETWORK),
        ("[::1]:8000", Reach(None, NETWORK), NETWORK),
        ("den.example:8000", Reach(None, NETWORK), "http://den.example:8000"),
        ("localhost:8000", Reach(), "http://localhost:8000"),
    ],
)
def test_a_link_gives_the_address_likeliest_to_work_elsewhere(host, reach, site):
    public = SimpleNamespace(id="salon", table_id="salon", private=False)
    private = SimpleNamespace(id="invite-0a", table_id="salon", private=True)
    assert room_url(request_to(host, reach), public) == f"{site}/tables/salon"
    assert room_url(request_to(host, reach), private) == f"{site}/invite/invite-0a"


def test_the_network_address_is_that_of_a_real_adapter(monkeypatch):
    found = adapters(
        lo="127.0.0.1",
        docker0="172.17.0.1",
        eth0="169.254.3.4",
        wlan0="192.168.1.20",
        en1="fd00::7",
    )
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    assert network_url("0.0.0.0", 8000) == NETWORK
    assert network_url("::", 8000) == "http://[fd00::7]:8000"
    assert network_url("127.0.0.1", 8000) is None


def test_a_machine_may_have_no_network_address(monkeypatch):
    def refuse():
        raise PermissionError

    for look in (lambda: adapters(lo="::1"), refuse):
        monkeypatch.setattr(ifaddr, "get_adapters", look)
        assert network_url("::", 8000) is None


@pytest.mark.parametrize("typed", [PUBLIC, f"{PUBLIC}/", " HTTPS://Cards.Example.org:443/ "])
def test_a_public_url_is_tidied(typed):
    assert Settings.load(public_url=typed).public_url == PUBLIC


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("cards.example.org", "a whole address"),
        ("ftp://cards.example.org", "a whole address"),
        (f"{PUBLIC}:99999", "a whole address"),
        (f"{PUBLIC}/baccarat", "from the root"),
        (f"{PUBLIC}/?a=1", "from the root"),
        ("https://me@cards.example.org", "only the scheme, host and port"),
    ],
)
def test_a_bad_public_url_is_refused(typed, words):
    with pytest.raises(InputError, match=f"--public-url can't be .*{words}"):
        Settings.load(public_url=typed)
