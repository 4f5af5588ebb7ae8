"""Runs `puntobanco` with these arguments once for each line of input, in a fresh fork.

A fork has done its imports and counted the odds, which is most of the cost of starting a server.
"""

import gc
import importlib
import os
import sys

from puntobanco.cli.main import run
from puntobanco.tables import load_tables
from tests.faults.plants import PLANTS
from tests.faults.servers import TABLES


def main(plant, *arguments):
    for module in (
        "puntobanco.web.server.serve",
        "sqlalchemy.dialects.postgresql.psycopg",
        "psycopg",
    ):
        importlib.import_module(module)
    load_tables(TABLES)
    if plant:
        PLANTS[plant]()
    gc.freeze()
    for _ in sys.stdin:
        if (child := os.fork()) == 0:
            print(f"started {os.getpid()}", flush=True)
            sys.exit(run(list(arguments)))
        print(f"ended {os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
