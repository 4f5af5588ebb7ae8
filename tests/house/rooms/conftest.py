from contextlib import ExitStack

import pytest

from tests.support.client import Player
from tests.support.rooms import Room


@pytest.fixture
def newcomer(site):
    with ExitStack() as clients:
        yield lambda: clients.enter_context(Player(site.url))


@pytest.fixture
def ann(player):
    return player


@pytest.fixture
def bob(newcomer):
    return newcomer()


@pytest.fixture
def empty_room(ann):
    return Room.opened_by(ann)


@pytest.fixture
def room(empty_room, ann, bob):
    """Ann and Bob are seated, and it is taking bets on a shoe's first coup."""
    empty_room.shuffle(ann, bob)
    return empty_room
