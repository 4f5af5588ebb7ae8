"""An empty, durable database of each kind, and the faults that can befall it."""

from contextlib import contextmanager

from tests.support import tools
from tests.support.client import query
from tests.support.postgres import running_postgres

OTHER_FAULTS = {
    "sqlite": ("clients_dropped", "disk_full", "killed_on_full_disk"),
    "postgresql": ("clients_dropped", "database_dropped", "database_restarted", "database_crashed"),
}


def faults_for(kind, kills, others):
    return {"server_killed": kills, **dict.fromkeys(OTHER_FAULTS[kind], others)}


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
