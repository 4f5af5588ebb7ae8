"""All the players' connections to the servers, and a count of what befell their requests."""

import socket
import threading
import time
from collections import Counter
from contextlib import suppress

PATIENCE_SECONDS = 60


class StuckError(Exception):
    """Play did not go on when it should have."""


class Traffic:
    def __init__(self, servers):
        self.servers = servers
        self.counts = Counter()
        self.coups_since_mishap = 0
        self.bad_answers = []
        self.has_paid_shared_bet = self.has_met_limit = False
        self.under_way = set()
        """The sockets that wait for an answer."""
        self.abandoned = threading.Event()
        self._counting = threading.Lock()

    def note_coup(self):
        with self._counting:
            self.counts["coups"] += 1
            self.coups_since_mishap += 1

    def note_mishap(self, kind):
        with self._counting:
            self.counts[kind] += 1
            self.coups_since_mishap = 0

    def drop_connections(self):
        for each in self.under_way.copy():
            with suppress(OSError):  # it has just been closed
                each.shutdown(socket.SHUT_RDWR)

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
        for coups in range(self.counts["coups"], self.counts["coups"] + more):
            self.wait_for("a coup", lambda before=coups: self.counts["coups"] > before)
