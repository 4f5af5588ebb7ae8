"""All the players' connections to the servers, and a count of what befell their requests."""

import socket
import threading
import time
from collections import Counter, deque
from contextlib import contextmanager, suppress
from math import inf

PATIENCE_SECONDS = 60
_SECONDS_TO_BE_FELT = 1
_COUPS_A_SHARED_BET = 2
"""Shared tables can't be hurried, so solo play waits for them, except in a rush."""
_MOST_COUPS_A_SHARED_BET = 2.5
_COUPS_AFTER_A_RUSH = 40
_LATEST_DEALERS = 10


class StuckError(Exception):
    """Play did not go on when it should have."""


class Traffic:
    def __init__(self, servers):
        self.servers = servers
        self.counts = Counter()
        self.coups_since_mishap = 0
        self.bad_answers = []
        self.found = []
        """Findings that a strike made on the spot."""
        self.shared_bets = set()
        """Each is a player, a shoe and a place."""
        self.latest_dealers = deque(maxlen=_LATEST_DEALERS)
        """The token and the commitment of each of the newest coups."""
        self._rush_until = 0
        self.has_paid_shared_bet = self.has_met_limit = False
        self.under_way = set()
        """The sockets that wait for an answer."""
        self.abandoned = threading.Event()
        self._counting = threading.Lock()

    @property
    def is_rushing(self):
        return self.counts["coups"] < self._rush_until

    @property
    def may_deal(self):
        return self.is_rushing or self.counts["coups"] < _COUPS_A_SHARED_BET * len(self.shared_bets)

    @property
    def is_shared_enough(self):
        return self.counts["coups"] <= _MOST_COUPS_A_SHARED_BET * len(self.shared_bets)

    @contextmanager
    def rush(self):
        """Solo play goes flat out, and on until the next mishap, so that a strike meets deals."""
        self._rush_until = inf
        yield
        self._rush_until = self.counts["coups"] + _COUPS_AFTER_A_RUSH

    def note_coup(self, token, commitment):
        with self._counting:
            self.latest_dealers.append((token, commitment))
            self.counts["coups"] += 1
            self.coups_since_mishap += 1

    def note_mishap(self, kind):
        with self._counting:
            self.counts[kind] += 1
            if self._rush_until != inf:
                self._rush_until = 0
            self.coups_since_mishap = 0

    def drop_connections(self):
        for each in self.under_way.copy():
            with suppress(OSError):  # it has just been closed
                each.shutdown(socket.SHUT_RDWR)

    def watch(self, mishap):
        """A function that says whether one more has come, or does so in the time that it gives."""
        before = self.counts[mishap]
        return lambda seconds=_SECONDS_TO_BE_FELT: self.within(
            seconds, lambda: self.counts[mishap] > before
        )

    def within(self, seconds, condition):
        """Whether the condition comes to hold in that time."""
        deadline = time.monotonic() + seconds
        while not condition():
            if self.abandoned.is_set():
                raise StuckError("The run was abandoned.")
            if time.monotonic() > deadline:
                return False
            time.sleep(0.005)
        return True

    def wait_for(self, what, condition):
        if not self.within(PATIENCE_SECONDS, condition):
            raise StuckError(f"Waited {PATIENCE_SECONDS} s for {what}. {self.bad_answers[-3:]}")

    def wait_for_coups(self, more):
        with self.rush():
            self.wait_for_coup(self.counts["coups"] + more)
        self._rush_until = 0

    def wait_for_coup(self, number):
        for coups in range(self.counts["coups"], number):
            self.wait_for("a coup", lambda before=coups: self.counts["coups"] > before)
