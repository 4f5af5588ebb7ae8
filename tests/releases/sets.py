"""The files of a set. The large ones are compressed, so no test can migrate them in place."""

import io
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import redirect_stdout
from pathlib import Path

from puntobanco.cli.main import run

FOLDER = Path(__file__).parent
DATABASE = "house.db.gz"
MARK = "house.db-mark"
"""In the sets of versions that keep one."""
ANSWERS = "recorded.json.gz"
TABLES = "tables.toml"
EXPORTS = {"jsonl": "export.jsonl", "csv": "export.csv"}


def admin(command, database_url):
    arguments = ["admin", command, "--database", database_url, "--json"]
    with redirect_stdout(io.StringIO()) as printed, ThreadPoolExecutor(1) as thread:
        thread.submit(run, arguments).result()
    return json.loads(printed.getvalue())
