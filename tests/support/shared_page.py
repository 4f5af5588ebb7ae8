"""A shared table whose time the test moves, and playing at its page as a person does."""

import json
import secrets
from contextlib import contextmanager
from dataclasses import replace

import httpx
from playwright.sync_api import expect

from puntobanco import builtin_table, builtin_tables
from puntobanco.game.rules import Shared
from tests.support.client import Player
from tests.support.clock import Clock
from tests.support.server import serving
from tests.support.table_page import TablePage

# The page counts down in real time, so these are longer than any test takes.
BETTING_SECONDS, REVEAL_SECONDS = 80, 30


class Salon:
    def __init__(self, url, clock, room="salon"):
        self.url, self.clock, self.room = url, clock, room
        self.path = f"/rooms/{room}"

    def look(self):
        address = f"{self.url}/api/v1{self.path}"
        return httpx.get(address, trust_env=False, verify=False).raise_for_status().json()

    def end_phase(self):
        """Move the house's time to the deadline, which the next read applies."""
        self.clock.now = self.clock.now.fromisoformat(
            self.look()["table"]["deadline"].replace("Z", "+00:00")
        )
        return self.look()

    def seat(self, name):
        """A program sits down, and contributes if a shoe is being shuffled."""
        player = Player(self.url)
        player.put(f"{self.path}/seat", json={"name": name}).raise_for_status()
        self.contribute(player)
        return player

    def contribute(self, player):
        table = self.look()["table"]
        if table["phase"] == "shuffling":
            body = {"commitment": table["commitment"], "contribution": secrets.token_hex(16)}
            player.post(f"{self.path}/contributions", json=body).raise_for_status()

    def bet(self, player, bets, ready=True):
        table = self.look()["table"]
        body = {name: table[name] for name in ("commitment", "place")}
        player.put(
            f"{self.path}/bets",
            json=body | {"bets": bets, "ready": ready},
            headers={"Idempotency-Key": secrets.token_hex(16)},
        ).raise_for_status()


@contextmanager
def salon_served(database_url, decks=8, **shared):
    timing = {"betting_seconds": BETTING_SECONDS, "reveal_seconds": REVEAL_SECONDS}
    rules = replace(builtin_table("salon"), decks=decks, shared=Shared(**timing | shared))
    clock = Clock()
    with serving(database_url, builtin_tables() | {"salon": rules}, clock=clock) as url:
        yield Salon(url, clock)


class SharedPage(TablePage):
    def __init__(self, page, url, path="/tables/salon"):
        super().__init__(page, url, path)
        self.hint = page.locator("#hint")
        self.button = page.locator("#deal")
        self.coups = page.locator(".road-strip .road-span")

    def watch(self, **settings):
        """Arrive with these settings already chosen; Instant unless told."""
        stored = json.dumps(json.dumps({"speed": "instant"} | settings))
        self.page.add_init_script(f"localStorage['puntobanco.1.settings'] ??= {stored}")
        self.open()
        expect(self.page.locator("#room[data-stage]")).to_be_attached()
        return self

    def ask_for_seat(self, name):
        """As a visitor who has not entered yet."""
        self.press(self.button)
        self.press("#enter")
        self.give_name(name)

    def give_name(self, name):
        self.page.get_by_label("Your name at this table").fill(name)
        self.press(self.page.get_by_role("button", name="Sit down"))

    def sit(self, name):
        self.ask_for_seat(name)
        expect(self.page.locator("#leave")).to_be_visible()
        return self

    def stake(self, spot_id, *chips):
        """Bet, and wait until the house has accepted it."""
        self.wait_for("betting").bet(spot_id, *chips)
        expect(self.hint).to_contain_text("accepted")

    def hands(self):
        return [self.cards("player"), self.cards("banker")]
