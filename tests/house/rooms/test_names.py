"""No two seats at a table show the same name, however it is typed."""

import pytest

from tests.support.accounts import PASSWORD, claim, new_name, refusal


def names(room):
    return [seat["name"] for seat in room.table()["seats"]]


@pytest.mark.parametrize("typed", [str, str.upper, lambda name: name.replace(" ", "\u200b  ")])
def test_a_guest_gives_way_to_the_account_whose_name_it_is(empty_room, ann, bob, typed):
    name = claim(ann)
    chosen = empty_room.sit(bob, typed(name)).json()["you"]["name"]
    empty_room.sit(ann).raise_for_status()

    assert names(empty_room) == [f"{chosen} (seat 1)", name]
    assert empty_room.look(bob)["you"]["name"] == f"{chosen} (seat 1)"
    assert refusal(empty_room.sit(bob, typed(name))) == (409, "name_taken")
    bob.put(f"{empty_room.path}/seat", json={}).raise_for_status()
    assert names(empty_room) == [f"{chosen} (seat 1)", name]


def test_taking_a_neighbours_name_for_an_account(empty_room, ann, bob):
    name = new_name()
    empty_room.sit(ann, "Ann")
    empty_room.sit(bob, name)
    claim(ann, name)
    assert names(empty_room) == ["Ann", name]
    empty_room.sit(ann).raise_for_status()
    assert names(empty_room) == [name, f"{name} (seat 2)"]


def test_guests_who_give_way_in_turn_keep_their_bets_and_differ(room, ann, bob, newcomer):
    owner = newcomer()
    name = claim(owner)
    for guest in (ann, bob):
        room.bet(guest, {"tie": 100}).raise_for_status()
        owner.delete(f"{room.path}/seat").raise_for_status()
        room.sit(guest, name).raise_for_status()
        room.sit(owner).raise_for_status()

    assert names(room) == [f"{name} (seat 1)", f"{name} (seat 2)", name]
    assert [seat["bets"] for seat in room.table()["seats"]] == [{"tie": 100}, {"tie": 100}, {}]
    assert refusal(room.sit(newcomer(), f"{name} (seat 1)")) == (422, "bad_name")


def test_closed_accounts_differ_from_each_other_and_from_a_guest(room, ann, bob, newcomer):
    room.sit(newcomer(), "Gone").raise_for_status()
    claim(ann)
    ann.post("/account/close", json={"password": PASSWORD}).raise_for_status()
    bob.post("/account/close", json={}).raise_for_status()
    seats = room.look(newcomer())["table"]["seats"]
    assert [seat["name"] for seat in seats] == ["Gone (seat 1)", "Gone (seat 2)", "Gone"]
