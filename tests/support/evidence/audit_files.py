"""Files for `audit`: CSV rows from the independent model, and exports from a real server."""

import csv
import io
import json

from puntobanco import audit
from tests.support import model
from tests.support.client import Player

SERVER_SEED = "c0ffee00deadbeef" + "1234567890abcdef" * 3


def model_rows(nonces=range(4), client_seed="lucky", server_seed=SERVER_SEED):
    rows = []
    for nonce in nonces:
        shoe = model.shoe(server_seed, client_seed, nonce)
        player, banker = model.play(shoe)
        rows.append(
            {
                "server_seed": server_seed,
                "client_seed": client_seed,
                "nonce": nonce,
                "commitment": model.commitment(server_seed),
                "winner": model.winner(player, banker),
                "banker_stake_cents": 1050,
                "banker_returned_cents": model.returned_cents("banker", 1050, player, banker),
                "cards": " ".join(shoe[: len(player + banker)]),
            }
        )
    return rows


def as_csv(rows, without=(), **dialect):
    text = io.StringIO()
    columns = [name for name in rows[0] if name not in without]
    writer = csv.DictWriter(text, columns, extrasaction="ignore", **dialect)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def as_jsonl(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def played_exports(url, client_seeds, table="punto-banco"):
    """The JSON Lines records and the CSV rows of three revealed coups for each client seed."""
    with Player(url) as player:
        for client_seed in client_seeds:
            player.rotate(client_seed).raise_for_status()
            for _ in range(3):
                player.deal({"banker": 1050, "tie": 100}, table=table).raise_for_status()
        player.rotate("unused")
        lines, rows = (
            player.get("/coups/export", params={"format": kind}).content.decode("utf-8-sig")
            for kind in ("jsonl", "csv")
        )
    return [*map(json.loads, lines.splitlines())], [*csv.DictReader(io.StringIO(rows))]


def audited(content, **options):
    return audit(io.BytesIO(content.encode() if isinstance(content, str) else content), **options)


def summary(report):
    return report.verified, report.failed, report.unrevealed, set(report.problem_counts)
