import sys
from contextlib import suppress
from copy import deepcopy

import pytest

from tests.faults.checks.findings import CARDS, EVENTS
from tests.faults.checks.shared import check_room
from tests.faults.records import read_records
from tests.faults.run import Plan, Run
from tests.faults.tampering import TAMPERINGS
from tests.faults.verdict import check_player

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The harness needs Linux.")


def test_each_check_can_fail(sqlite_url):
    with Run(Plan(coups=200, faults={}, places=4), sqlite_url) as run:
        players = [(diary, read_records(run.line, diary.token)) for diary in run.diaries]
    (room,) = run.rooms

    assert not [found for player in players for found in check_player(*player, room.shoes)]
    for tamper, kind in TAMPERINGS.items():
        assert kind in dict(check_player(*spoilt(players, tamper), room.shoes)), tamper.__name__

    assert not dict(check_room(room.heard, room.shoes))
    assert EVENTS in dict(check_room([room.heard[0], *room.heard], room.shoes))
    room.shoes[0]["dealt"][0] = "As As As As"
    assert CARDS in dict(check_room(room.heard, room.shoes))


def spoilt(players, tamper):
    for diary, records in map(deepcopy, players):
        with suppress(StopIteration):
            tamper(diary, records)
            return diary, records
    pytest.fail(f"No player did what {tamper.__name__} needs.")
