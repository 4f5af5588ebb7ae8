"""An operator at the table, who reads the whole database while bets are open."""

import secrets

import pytest

from tests.support import model
from tests.support.foresight import count_hits, foresee

pytestmark = pytest.mark.parametrize("site", ["sqlite"], indirect=True)


@pytest.fixture
def play(site, room, ann, bob, clock):
    """Ann is the operator. Gives the hands that she foresaw, and those that were dealt."""

    def one_coup(*sealers):
        on, shares = room.next_coup(), {player: secrets.token_hex(32) for player in sealers}
        for player, share in shares.items():
            room.seal(player, share, on).raise_for_status()
        foreseen = foresee(site.database_url, on["commitment"], shares[ann])
        room.bet(ann, {model.winner(*foreseen): 100}, on, ready=True).raise_for_status()
        room.ready(bob, on).raise_for_status()
        for player, share in shares.items():
            room.open(player, share, on).raise_for_status()
        [coup] = room.look()["coups"]
        clock.advance(seconds=12)
        return foreseen, (coup["player"]["cards"], coup["banker"]["cards"])

    return one_coup


def test_with_no_other_seal_she_knows_every_card(play, ann):
    foreseen, dealt = zip(*(play(ann) for _ in range(8)), strict=True)
    assert foreseen == dealt


def test_one_honest_seal_leaves_her_guessing(play, ann, bob):
    winners, cards = count_hits([play(ann, bob) for _ in range(50)])
    # Chance gives 21 winners of 50 and 4 cards of 200, and passes either bound once in millions.
    assert winners <= 39
    assert cards <= 21
