"""Files in which a house signed one server seed twice, and files that only look so."""

import csv
import io
import json

from tests.support.evidence.audit_files import as_csv
from tests.support.evidence.forgeries import SEEDS, Evidence, coup
from tests.support.evidence.shoe_evidence import ShoeEvidence, evidence_text


def two_pairs(client_seed="好运", server_seed=SEEDS[1]):
    evidence = Evidence()
    seeds = {"client_seed": client_seed, "server_seed": server_seed, "seen": None}
    evidence.pairs[2] = evidence.pairs[1] | seeds | {"pair": 2, "closing": None}
    evidence.coups[2] = [coup(1, nonce, client_seed=client_seed) for nonce in range(4)]
    evidence.sign()
    evidence.hold()
    return evidence


def as_rows(evidence):
    """Its pairs, as the rows of a CSV export."""
    header = {name: evidence.header[name] for name in ("player", "public_key")}
    rows = []
    for number, pair in evidence.pairs.items():
        closing = {f"closing_{name}": value for name, value in pair["closing"].items()}
        for record in evidence.coups[number]:
            row = pair | record | header | closing | {"export_version": 1, "last_row": ""}
            for spot, bet in row["bets"].items():
                row |= {f"{spot}_{name}": bet[name] for name in ("stake_cents", "returned_cents")}
            row |= {
                "cards": " ".join(row["cards"]),
                "rules": json.dumps(evidence.rules[0]["rules"]),
            }
            rows.append(
                {name: row[name] for name in row if name not in ("bets", "closing", "seen")}
            )
    rows[-1]["last_row"] = "yes"
    return rows


def shoe_rows(*shoes):
    texts = (shoe.csv().removeprefix("\ufeff") for shoe in shoes)
    return [row for text in texts for row in csv.DictReader(io.StringIO(text))]


def in_another_room():
    evidence = ShoeEvidence()
    evidence.shoe |= {"room": "annex", "seen": None}
    evidence.sign()
    return evidence


def pair_and_shoe():
    header, rules, *shoe, _ = ShoeEvidence(seed=SEEDS[1]).text().splitlines()
    _, *pairs, _ = Evidence().text().splitlines()
    return "\n".join([header, rules, *pairs, *shoe, '{"record": "end", "coups": 10}'])


def reuses():
    """Each file, its coups verified, failed and unrevealed, and the pair and shoe at fault."""
    shoes = [ShoeEvidence(number=4), ShoeEvidence(number=3)]
    return {
        "two pairs": (two_pairs().text(), (4, 4, 0), (2, None)),
        "two client seeds": (two_pairs("other").text(), (4, 4, 0), (2, None)),
        "the second still secret": (two_pairs(server_seed=None).text(), (4, 4, 0), (2, None)),
        "two pairs, as CSV": (as_csv(as_rows(two_pairs())[::-1]), (4, 4, 0), (2, None)),
        "two shoes": (evidence_text(shoes), (4, 4, 0), (None, 3)),
        "two shoes, as CSV": (as_csv(shoe_rows(*shoes)[::-1]), (4, 4, 0), (None, 4)),
        "two rooms": (evidence_text([ShoeEvidence(), in_another_room()]), (4, 4, 0), (None, 3)),
        "a pair and a shoe": (pair_and_shoe(), (4, 4, 2), (None, 3)),
    }


def overlaps():
    """An honest house's exports, joined by someone else."""
    evidence = two_pairs()
    del evidence.pairs[2]
    rows, shoe = as_rows(evidence), ShoeEvidence()
    earlier = [*rows[:2], rows[2] | {"last_row": "yes"}]
    return {
        "JSON Lines twice": Evidence().text() * 2,
        "CSV twice": as_csv(rows) * 2,
        "an earlier CSV and a later": as_csv(earlier + rows),
        "a shoe twice": as_csv(shoe_rows(shoe, shoe)),
    }
