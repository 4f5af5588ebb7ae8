"""A solo table checks its coups by itself, and never gets in the way of a bet."""

import pytest

from tests.support.tabs import tabs as net
from tests.support.tabs.tabs import SHARED, SOLO


def counts(device, name="a"):
    found = device.findings(name)
    assert found["charges"] == []
    return found["verified"], found["unchecked"]


def pair_sizes(player):
    return [pair["coups"] for pair in player.read("/seeds/revealed")["items"]][::-1]


def holding(ending):
    return lambda tabs, asked: (net.hold if asked["url"].endswith(ending) else net.deliver)(
        tabs, asked
    )


def release(device):
    device.network = net.deliver
    net.deliver(device, device.held.pop())
    device.wait(0)


def test_fifty_coups_are_checked_and_a_bet_made_meanwhile_follows(phone):
    phone.wait(4)
    phone.play(49)
    assert counts(phone) == (0, 49)
    phone.network = holding("/rotate")
    phone.play()
    phone.bet("a", "tie", 100)
    phone.do("press", "a")
    assert (phone["a"]["phase"], len(phone.bets_sent)) == ("dealing", 50)
    release(phone)
    phone.wait(4)
    assert (counts(phone), pair_sizes(phone.player)) == ((50, 1), [50])
    assert (len(phone.bets_sent), phone.told) == (51, [])
    assert phone["a"]["balanceCents"] == phone.player.balance()


def test_a_returning_players_coups_are_checked_but_not_on_a_mere_reload(phone):
    phone.play(2)
    phone.open("a")
    phone.wait(5)
    assert counts(phone) == (0, 2)
    phone.do("close", "a")
    phone.sleep(days=1)
    phone.open("a")
    phone.wait(4)
    assert phone.findings()["words"][0] == "2 of 2 coups verified on this device"


def test_the_first_bet_after_returning_comes_before_the_check(phone):
    phone.play(2)
    phone.do("close", "a")
    phone.sleep(days=1)
    phone.open("a")
    phone.network = holding("/seeds")
    phone.wait(3.5)
    assert phone.held
    phone.bet("a", "tie", 100)
    phone.do("press", "a")
    assert len(phone.player.history()) == 3
    release(phone)
    assert pair_sizes(phone.player) == []
    phone.wait(4)
    assert counts(phone) == (3, 0)


def test_it_waits_for_another_tabs_deal(phone):
    phone.play()
    phone.open("b")
    phone.do("hide", "b", True)
    phone.sleep(seconds=115)
    phone.network = holding("/coups")
    phone.play(name="b")
    phone.sleep(seconds=6)
    phone.wait(1)
    assert pair_sizes(phone.player) == []
    release(phone)
    phone.wait(4)
    assert (counts(phone), counts(phone, "b"), len(phone.bets_sent)) == ((2, 0), (2, 0), 2)


def test_a_rotation_whose_answer_is_lost_costs_no_press(phone):
    phone.play()
    phone.network = lambda tabs, asked: (
        net.lose_the_answer if asked["url"].endswith("/rotate") else net.deliver
    )(tabs, asked)
    phone.sleep(minutes=3)
    phone.wait(1)
    phone.play()
    assert (counts(phone), phone.told) == ((1, 1), [])


def test_another_devices_check_is_not_taken_for_play(operator, phone):
    phone.play()
    laptop = operator.device()
    laptop.open("a")
    phone.sleep(minutes=3)
    phone.wait(1)
    assert pair_sizes(phone.player) == [1]
    laptop.play()
    assert (counts(laptop), laptop.told) == ((1, 1), [])

    phone.open("a")
    laptop.play()
    laptop.press_check()
    phone.play()
    assert phone.told == ["You have played elsewhere since, so nothing was staked. Deal again."]
    assert len(phone.player.history()) == 3


def test_a_bet_does_not_follow_a_rotation_that_no_check_explains(phone):
    phone.play()
    phone.player.rotate("0" * 32).raise_for_status()
    phone.play()
    assert phone.told[0].startswith("Your seeds were changed on another device")
    assert len(phone.player.history()) == 1


def test_a_typed_client_seed_ends_only_at_the_players_word(phone):
    phone.player.rotate("lucky").raise_for_status()
    phone.open("a")
    phone.play()
    phone.sleep(minutes=3)
    phone.wait(10)
    phone.press_check()
    assert phone.player.read("/seeds")["active"]["client_seed"] == "lucky"
    [asked] = phone.told
    assert "your own client seed" in asked
    phone.press_check(mayEndTyped=True)
    assert counts(phone) == (1, 0)


def test_a_failing_rotation_is_tried_again_slowly(phone):
    phone.play()
    tries = []

    def network(tabs, request):
        is_rotation = request["url"].endswith("/rotate")
        tries.extend([request] * is_rotation)
        (net.too_fast if is_rotation else net.deliver)(tabs, request)

    phone.network = network
    phone.sleep(minutes=3)
    phone.wait(70, step=5)
    assert len(tries) == 3


@pytest.mark.parametrize("table_id", [SOLO, SHARED])
def test_a_new_device_counts_every_coup_and_one_press_checks_them(operator, table_id):
    player, room = operator.owner, operator.room
    pairs = 105 if table_id == SOLO else 2  # more than a page, and than the journal keeps
    for number in range(pairs):
        player.rotate(f"{number:032x}").raise_for_status()
        player.deal({"tie": 100}, table=SOLO).raise_for_status()
    room.shuffle(player)
    room.bet(player, {"banker": 500}).raise_for_status()
    while room.look()["shoe"]["shoe"] == 1:
        operator.clock.advance(seconds=3)
        room.sit(player, "Ana")

    device = operator.device(table_id)
    device.open("a")
    assert device.findings()["words"][0] == f"{pairs + 1} coups still unchecked"
    device.press_check()
    assert counts(device) == (pairs + 1, 0)
    device.open("a")
    assert counts(device) == (pairs + 1, 0)
