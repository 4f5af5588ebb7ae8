"""One player's devices, at a house that can be stopped, backed up and restored."""

import json
from contextlib import ExitStack, contextmanager
from dataclasses import replace

from puntobanco import builtin_table
from puntobanco.game.rules import Shared
from puntobanco.house.restore import backups
from tests.support import accounts, tools
from tests.support.client import Player
from tests.support.clock import Clock
from tests.support.node import running_node
from tests.support.rooms import Room
from tests.support.server import run_async, serving
from tests.support.tabs.tabs import SHARED, SOLO, Tabs


class Operator:
    """Its shared shoe lasts about five coups."""

    def __init__(self, folder, stack):
        self.clock, self.database_url = Clock(), f"sqlite:///{folder / 'house.db'}"
        self._folder, self._stack, self._port = folder, stack, 0
        self._running = stack.enter_context(ExitStack())
        salon = builtin_table("salon")
        timing = Shared(cut=26, betting_seconds=5, reveal_seconds=3)
        self.tables = {
            SOLO: replace(builtin_table("punto-banco"), id=SOLO),
            SHARED: replace(salon, id=SHARED, decks=1, shared=timing),
        }
        self.restart()
        self.owner = stack.enter_context(Player(self.url))
        self.name = accounts.claim(self.owner)
        self.room = Room(stack.enter_context(Player(self.url)), SHARED)

    def restart(self, meanwhile=lambda: None):
        self._running.close()
        meanwhile()
        server = serving(self.database_url, self.tables, clock=self.clock, port=self._port)
        self.url = self._running.enter_context(server)
        self._port = int(self.url.rpartition(":")[2])

    def back_up(self):
        backups.back_up(self.database_url, self._folder / "backup.db", self.clock)

    def restore(self):
        file = self._folder / "backup.db"
        self.restart(lambda: run_async(backups.restore(self.database_url, file, self.clock)))

    def sign_in(self):
        token = accounts.sign_in(self.url, self.name).raise_for_status().json()["token"]
        return self._stack.enter_context(Player(self.url, token))

    def device(self, table_id=SOLO):
        node = self._stack.enter_context(running_node(tools.require("Node")))
        return Device(node, self.clock, self.sign_in(), self.room, table_id)


@contextmanager
def operating(folder):
    with ExitStack() as stack:
        yield Operator(folder, stack)


class Device(Tabs):
    may_reload = True

    def pass_time(self, seconds):
        super().pass_time(seconds)
        for name in [name for name, tab in self._tabs.items() if tab.get("wantsReload")]:
            self.do("open", name, self._page)

    def findings(self, name="a"):
        """The watch's standing, its counts, what it charges the house with, and its words."""
        self.do("askWatch", name, "findings")
        return self._tabs[name]["watchSaid"]

    def press_check(self, name="a", **options):
        self.do("askWatch", name, "checkAll", options)

    def save_evidence(self, path, ask, name="a"):
        self.do("askWatch", name, "evidence", {"ask": ask})
        path.write_text(self._tabs[name]["watchSaid"], encoding="utf-8")
        return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]

    def play(self, coups=1, name="a"):
        """At a solo table, skipping the cards."""
        for _ in range(coups):
            self.bet(name, "banker", 100)
            self.do("press", name)
            if self[name]["phase"] == "dealing":
                self.do("press", name)
