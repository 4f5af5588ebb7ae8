"""Record a set of files that every later version must open whole.

    python -m tests.releases.record NAME

It uses whichever puntobanco Python imports, and leaves out what that version can't do.
"""

import gzip
import json
import sys
import tempfile
from pathlib import Path

import puntobanco
from tests.releases.play import play_house
from tests.releases.sets import ANSWERS, DATABASE, EXPORTS, FOLDER, MARK, TABLES, admin
from tests.support.client import Player, query
from tests.support.clock import Clock
from tests.support.server import serving

OWN_TABLE = FOLDER.parent / "support" / "own_table.toml"
OWN_SHARED_TABLE = """
[[table]]
id = "back-room"
extends = "riviera"
shared = { seats = 3, cut = 80 }
"""
PATHS = [
    "/me",
    "/key",
    "/seeds",
    "/seeds/revealed",
    "/safer-play",
    "/statement?limit=200",
    "/coups?limit=200",
    "/coups/totals",
    "/tables/punto-banco/roads",
]


def answers_to(player, rooms):
    answers = {path: _read(player, path) for path in [*PATHS, *(f"/rooms/{id_}" for id_ in rooms)]}
    paths = {f"/rules/{coup['rules_hash']}" for coup in answers["/coups?limit=200"]["items"]}
    if rooms:
        answers["/shoes"] = shoes = _read(player, "/shoes")
        paths |= {f"/shoes/{shoe['commitment']}" for shoe in shoes["items"]}
    return answers | {path: _read(player, path) for path in sorted(paths)}


def _read(player, path):
    return player.get(path).raise_for_status().json()


def record(folder):
    can_share = "salon" in puntobanco.builtin_tables()
    toml = OWN_TABLE.read_text(encoding="utf-8") + (OWN_SHARED_TABLE if can_share else "")
    files = {TABLES: toml.encode()}
    (folder / TABLES).write_bytes(files[TABLES])
    tables, clock = puntobanco.load_tables(folder / TABLES), Clock()
    database_url = f"sqlite:///{folder / 'house.db'}"
    played = play_house(database_url, tables, clock)

    with serving(database_url, tables, clock=clock) as url:
        answers = {}
        for token in played.tokens:
            with Player(url, token) as player:
                answers[token] = answers_to(player, played.rooms)
        with Player(url, played.tokens[0]) as ann:
            files |= {
                name: ann.get(f"/coups/export?format={kind}").content
                for kind, name in EXPORTS.items()
            }
            hashes = {table["id"]: table["rules_hash"] for table in ann.read("/tables")["items"]}
            key = ann.read("/key")["public_key"]
    recorded = played._asdict() | {
        "now": clock.now.isoformat(),
        "public_key": key,
        "rules_hashes": hashes,
        "answers": answers,
        "admin": {command: admin(command, database_url) for command in ("players", "changes")},
    }
    if (folder / MARK).exists():
        files[MARK] = (folder / MARK).read_bytes()
        query(database_url, "UPDATE identity SET home = NULL")  # or it would name this machine
    if (folder / "house.db-wal").exists():
        sys.exit("The database is still open, so its file may not be whole.")
    return files | {
        DATABASE: gzip.compress((folder / "house.db").read_bytes(), mtime=0),
        ANSWERS: gzip.compress(json.dumps(recorded, indent=1).encode(), mtime=0),
    }


def main():
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    target = FOLDER / sys.argv[1]
    if target.exists():
        sys.exit(f"{target} exists, and a set is never made again.")
    with tempfile.TemporaryDirectory() as scratch:
        files = record(Path(scratch))
    target.mkdir()
    for name, content in files.items():
        (target / name).write_bytes(content)
    print(f"{target}: written by {Path(puntobanco.__file__).parent}")


if __name__ == "__main__":
    main()
