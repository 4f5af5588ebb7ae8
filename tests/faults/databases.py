"""An empty, durable database of each kind, and the faults that can befall it."""

import math
from contextlib import contextmanager

from tests.support import tools
from tests.support.client import query
from tests.support.postgres import running_postgres

OTHER_FAULTS = {
    "sqlite": {
        "clients_dropped": 5,
        "clock_jumped": 5,
        "disk_full": 5,
        "killed_on_full_disk": 5,
        "file_deleted": 10,
        "file_replaced": 10,
        "started_on_wrong_clock": 20,
    },
    "postgresql": {
        "clients_dropped": 5,
        "clock_jumped": 5,
        "database_dropped": 5,
        "database_restarted": 10,
        "database_crashed": 10,
        "worker_killed": 20,
        "parent_killed": 20,
    },
}
"""How many kills there are for each. The slow ones strike less often."""


def faults_for(kind, kills):
    others = {fault: math.ceil(kills / every) for fault, every in OTHER_FAULTS[kind].items()}
    return {"server_killed": kills, **others}


@contextmanager
def empty_database(kind, folder):
    """Yield its URL, and the PostgreSQL that holds it or None."""
    if kind == "sqlite":
        yield f"sqlite:///{folder}/house.db", None
        return
    with running_postgres(tools.require("PostgreSQL"), durable=True) as postgres:
        url = postgres.new_database()
        # A crash then loses acknowledged commits, unless the servers override it as they should.
        query(url, "ALTER ROLE puntobanco SET synchronous_commit = off")
        yield url, postgres
