from tests.support.accounts import claim, sign_in, stranger
from tests.support.client import Player, query


def renewed_ms(site, public_id):
    sql = "SELECT renewed_ms FROM tokens JOIN players ON id = player_id WHERE public_id = :id"
    return [ms for (ms,) in query(site.database_url, sql, id=public_id)]


def test_a_guests_token_lasts_a_year_from_its_last_use(site, clock):
    with Player(site.url) as regular, Player(site.url) as absent:
        clock.advance(days=365, milliseconds=-1)
        assert "set-cookie" not in regular.get("/me").raise_for_status().headers
        clock.advance(milliseconds=1)
        assert [each.get("/me").status_code for each in (regular, absent)] == [200, 401]
        clock.advance(days=365, milliseconds=-1)
        assert "expired" in regular.get("/me").json()["detail"]


def test_any_use_renews_a_guests_cookie_but_only_once_a_day(site, clock):
    with stranger(site.url) as browser:
        guest = browser.post("/players", json={"adult": True}).json()
        for path in ("/me", site.url, "/coups/export"):
            renewed = clock()
            clock.advance(days=1, milliseconds=-1)
            assert "set-cookie" not in browser.get(path).headers
            assert renewed_ms(site, guest["id"]) == [renewed]

            clock.advance(milliseconds=1)
            cookie = browser.get(path).headers["set-cookie"]
            assert f"={guest['token']}; HttpOnly; Max-Age={400 * 86_400};" in cookie
            assert renewed_ms(site, guest["id"]) == [clock()]


def test_a_sign_in_lasts_90_days_however_much_it_is_used(site, guest, clock):
    clock.advance(hours=1)
    with Player(site.url, sign_in(site.url, claim(guest)).json()["token"]) as phone:
        clock.advance(days=90, milliseconds=-1)
        assert [each.get("/me").status_code for each in (guest, phone)] == [200, 200]
        clock.advance(milliseconds=1)
        assert [each.get("/me").status_code for each in (guest, phone)] == [401, 401]


def test_only_the_newest_sign_ins_are_kept(site, guest, clock, monkeypatch):
    monkeypatch.setattr("puntobanco.house.accounts.tokens.MOST_SIGN_INS", 2)
    name = claim(guest)
    for status in (200, 401):
        clock.advance(seconds=1)
        public_id = sign_in(site.url, name).json()["id"]
        assert guest.get("/me").status_code == status
    assert sorted(renewed_ms(site, public_id)) == [clock() - 1000, clock()]
