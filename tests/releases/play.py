"""Putting one of everything that a version can store into a house."""

import secrets
from contextlib import closing
from importlib.util import find_spec
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from puntobanco.house.admin.players import Admin
from puntobanco.house.house import House
from tests.support.accounts import PASSWORD, claim, sign_in
from tests.support.client import Player
from tests.support.rooms import Room
from tests.support.server import run_async, serving

PAST_A_CHECKPOINT_OF_THE_ROADS = 61


class Played(NamedTuple):
    tokens: list[str]
    """Ann's, whose exports are kept, comes first."""
    passwords: dict[str, str]
    refused: dict[str, str]
    """The code with which each barred token's next bet is refused."""
    last_deal: dict
    """Ann's, as arguments for `Player.deal`."""
    rooms: list[str]
    """The last holds a bet of Ann's."""


def play_house(database_url, tables, clock):
    with serving(database_url, tables, clock=clock) as url, Player(url) as ann:
        claim(ann, "Ann")
        ann.rotate("Zoë, 好运").raise_for_status()
        for table in ("punto-banco", "ez", "riviera"):
            ann.deal({"banker": 1050, "tie": 100}, table=table).raise_for_status()
    if find_spec("puntobanco.house.restore.backups"):
        _restore(database_url, clock)

    with serving(database_url, tables, clock=clock) as url:
        token = sign_in(url, "Ann").raise_for_status().json()["token"]
        guests = [Player(url) for _ in range(6)]
        with Player(url, token) as ann:
            regular, resting, excluded, suspended, gone, _unseeded = guests
            last_deal = _play_alone(ann, regular, clock)
            for each in (resting, excluded, suspended, gone):
                each.rotate().raise_for_status()
                each.deal({"player": 200}).raise_for_status()
            resting.post("/breaks", json={"hours": 24}).raise_for_status()
            excluded.post("/exclusions", json={"months": 6}).raise_for_status()
            claim(suspended, "Bob")
            gone.post("/account/close", json={}).raise_for_status()
            run_async(_act_as_host(database_url, clock))
            rooms = _play_together(ann, regular, clock) if "back-room" in tables else []
            refused = {
                each.token: each.deal({"player": 200}).json()["code"]
                for each in (resting, excluded, suspended, gone)
            }
        for each in guests:
            each.close()
    tokens = [token, *(each.token for each in guests if each is not gone)]
    return Played(tokens, dict.fromkeys(("Ann", "Bob"), PASSWORD), refused, last_deal, rooms)


def _restore(database_url, clock):
    from puntobanco.house.restore import backups

    backup = Path(database_url.removeprefix("sqlite:///")).with_name("backup.db")
    backups.back_up(database_url, backup, clock)
    clock.advance(minutes=1)
    run_async(backups.restore(database_url, backup, clock))


def _play_alone(ann, regular, clock):
    regular.rotate().raise_for_status()
    for _ in range(PAST_A_CHECKPOINT_OF_THE_ROADS):
        regular.deal({"player": 100}).raise_for_status()
    for cents in (80_000, 90_000):  # raising a limit leaves the change pending
        ann.put("/limits/loss/day", json={"amount_cents": cents}).raise_for_status()
    ann.put("/limits/top_up/month", json={"amount_cents": 20_000}).raise_for_status()
    ann.put("/limits/session", json={"minutes": 120}).raise_for_status()
    ann.put("/reality-check", json={"minutes": 45}).raise_for_status()
    ann.top_up(5000).raise_for_status()
    for key in ("=1+1", "still secret"):
        clock.advance(seconds=7)
        ann.rotate(key).raise_for_status()
        deal = {"bets": {"natural_9": 300}, "key": key.encode().hex(), "table": "riviera"}
        ann.deal(**deal).raise_for_status()
    return deal


async def _act_as_host(database_url, clock):
    with closing(await House.open(database_url, {}, clock)) as house:
        await Admin(house, "host").credit("Ann", 1234)
        await Admin(house, "host").set_suspended("Bob", suspended=True)


def _play_together(ann, regular, clock):
    """A private shoe to its end, and a public one that is left with a bet down."""
    private, public = Room.opened_by(ann, "back-room"), Room(ann, "salon")
    private.shuffle(ann, regular)
    commitment, unopened = private.table()["commitment"], cycle(range(3))
    while (table := private.table())["commitment"] == commitment:
        if table["phase"] == "betting":
            # Of two seals, in turn both, one and neither are opened.
            sealers = [ann, regular] if "closed_list" in table else []
            shares = {player: secrets.token_hex(32) for player in sealers}
            for player, share in shares.items():
                private.seal(player, share).raise_for_status()
            private.bet(ann, {"banker": 1000}, ready=True).raise_for_status()
            private.bet(regular, {"player": 500}, ready=True).raise_for_status()
            for player in sealers[next(unopened) :]:
                private.open(player, shares[player]).raise_for_status()
        clock.advance(seconds=12)
    for player in (ann, regular):
        player.delete(f"{private.path}/seat").raise_for_status()
    public.shuffle(ann)
    public.bet(ann, {"tie": 100}, ready=True).raise_for_status()
    while public.table()["phase"] != "betting":
        clock.advance(seconds=12)
    public.bet(ann, {"player": 2500}).raise_for_status()
    return [private.id, public.id]
