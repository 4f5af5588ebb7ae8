"""A table's page comes with what its script would first ask for."""

import json
import re

import httpx

from tests.support.rooms import Room


def page_answers(site, path, player=None):
    with httpx.Client(base_url=site.url, trust_env=False) as browser:
        name, *_ = browser.post("/api/v1/players", json={"adult": True}).cookies
        browser.cookies = {name: player.token} if player else {}
        page = browser.get(path).raise_for_status().text
    return json.loads(re.search(r'id="table-data">(.+?)</script>', page)[1]).get("answers", {})


def timeless(answer):
    return re.sub(r'"(now|\w*seconds\w*)": [^,}]+', "", json.dumps(answer, sort_keys=True))


def test_a_solo_table_has_the_apis_own_answers(site, player):
    player.deal({"banker": 500}).raise_for_status()
    answers = page_answers(site, "/", player)
    assert answers.keys() == {"/me", "/safer-play", "/seeds", "/tables/punto-banco/roads"}
    assert timeless(answers) == timeless({path: player.read(path) for path in answers})
    assert page_answers(site, "/") == {}


def test_a_shared_table_has_the_room_as_its_visitor_sees_it(site, player):
    room = Room.opened_by(player)
    room.shuffle(player)
    page = f"/invite/{room.id}"
    assert timeless(page_answers(site, page, player)) == timeless({room.path: room.look()})
    assert page_answers(site, page)[room.path]["you"] is None
