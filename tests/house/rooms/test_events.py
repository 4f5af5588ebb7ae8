from tests.support.rooms import until


def deal(room, players, clock):
    for player in players:
        room.ready(player).raise_for_status()
    coup_id = room.table()["newest_coup_id"]
    clock.advance(seconds=12)
    room.look()
    return coup_id


def coup_ids(events, newest):
    heard = until(events, lambda table: table["newest_coup_id"] == newest)
    return [data["id"] for name, data in heard if name == "coup"]


def test_a_coup_comes_before_the_shoe_and_table_that_tell_of_it(room, ann, bob):
    with room.events() as events:
        assert [name for name, _ in until(events, bool)] == ["shoe", "table"]
        room.bet(ann, {"tie": 100}, ready=True)
        until(events, lambda table: table["seats"][0]["bets"] == {"tie": 100})
        room.ready(bob)
        heard = until(events, lambda table: table["phase"] == "revealing")[-3:]
    look = room.look(bob)
    assert heard == [("coup", look["coups"][0]), ("shoe", look["shoe"]), ("table", look["table"])]


def test_a_stream_resumes_with_no_coup_missed_or_doubled(room, ann, bob, clock, monkeypatch):
    monkeypatch.setattr("puntobanco.house.rooms.views.MOST_COUPS", 2)
    with room.events() as events:
        ids = [deal(room, (ann, bob), clock) for _ in range(3)]
        assert coup_ids(events, ids[-1]) == ids
    ids += [deal(room, (ann, bob), clock) for _ in range(3)]
    with room.events(headers={"Last-Event-ID": str(ids[0])}, after=0) as events:
        ids.append(deal(room, (ann, bob), clock))
        assert coup_ids(events, ids[-1]) == ids[1:]
    with room.events(after=ids[-1] + 10**6) as events:
        ids.append(deal(room, (ann, bob), clock))
        assert coup_ids(events, ids[-1]) == ids[-1:]


def test_a_stream_ends_with_its_table(empty_room, ann):
    with empty_room.events() as events:
        until(events, bool)
        ann.delete(empty_room.path).raise_for_status()
        assert list(events) == []
