"""An honest record of one shared shoe, dealt by the model and signed as docs/evidence.md says."""

import copy
import hashlib
import json

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from puntobanco import builtin_table, rules_from_json, rules_to_json
from puntobanco.formats.export import records as export
from puntobanco.formats.export.csv_writer import CsvWriter
from tests.support import model

HOUSE, STRANGER = (Ed25519PrivateKey.from_private_bytes(bytes([n] * 32)) for n in (0x11, 0x22))
KEY = HOUSE.public_key().public_bytes_raw().hex()
PLAYER = "9f2c"
SERVER_SEED = "ef" * 32
CONTRIBUTIONS = ["12" * 16, "ab" * 32, "0e" * 16]
SALON = rules_to_json(builtin_table("salon"))
STAKES = {"banker": 1050, "tie": 100}
BET_ON = (0, 1, 5, 9)
"""The player's coups. They withdrew from the next, and sat out the rest."""
_TERMS = ("commitment", "client_seed", "place", "rules_hash", "revision")


def canonical(document):
    return json.dumps(document, sort_keys=True, separators=(",", ":"), ensure_ascii=False).encode()


def digest(document):
    return hashlib.sha256(canonical(document)).hexdigest()


def joint_seed(commitment, contributions):
    return hashlib.sha256(":".join([commitment, *contributions]).encode()).hexdigest()


def coups_of(order, cut=16):
    """Each coup's cards by place, from the burn to the cut card."""
    coups, place, is_over = {}, 1 + (model.value(order[0]) or 10), False
    while not is_over:
        is_over = len(order) - place <= cut
        player, banker = model.play(order[place:])
        coups[place] = order[place : place + len(player + banker)]
        place += len(coups[place])
    return coups


def message(kind, record, *names, **fields):
    own = {name: record[name] for name in names}
    return {"type": f"puntobanco.{kind}", "version": 1, **own, **fields}


def signature(document, key=HOUSE):
    return key.sign(canonical(document)).hex()


class ShoeEvidence:
    version = 2

    def __init__(
        self, contributions=CONTRIBUTIONS, client_seed=None, rules=SALON, number=3, seed=SERVER_SEED
    ):
        commitment = model.commitment(seed)
        client_seed = client_seed or joint_seed(commitment, contributions)
        self.rules = rules
        self.order = self.shuffled(seed, client_seed)
        dealt = coups_of(self.order)
        self.places = list(dealt)
        self.shoe = {
            "record": "shoe",
            "room": "salon",
            "shoe": number,
            "commitment": commitment,
            "rules_hash": digest(rules),
            "contributions": contributions,
            "client_seed": client_seed,
            "server_seed": seed,
            "shown": self.order[0],
            "dealt": [" ".join(cards) for cards in dealt.values()],
        }
        self.coups = [self.coup(self.places[at], dealt[self.places[at]]) for at in BET_ON]
        self.withdrawals = [self.slip(self.places[10], {}, 2) | {"record": "withdrawal"}]
        self.sign()
        self.hold()
        self.slips = [self.slip(coup["place"], STAKES, 2) for coup in self.coups]
        self.slips.append(self.slip(self.places[10], STAKES, 1))
        seen = ("commitment", "commitment_signature", "rules_hash", "client_seed", "shown")
        self.shoe["seen"] = {name: self.shoe[name] for name in seen} | {
            "contribution": CONTRIBUTIONS[1],
            "dealt": {str(place): " ".join(dealt[place]) for place in self.places[:12]},
        }

    def shuffled(self, seed, client_seed):
        return model.shoe(seed, client_seed, 0)

    def _terms(self, place, revision):
        of_shoe = {name: self.shoe[name] for name in ("commitment", "client_seed", "rules_hash")}
        return of_shoe | {"place": place, "revision": revision}

    def coup(self, place, cards, stakes=STAKES):
        hands = model.play(cards)
        bets = {
            spot: {
                "stake_cents": cents,
                "returned_cents": model.returned_cents(spot, cents, *hands),
            }
            for spot, cents in stakes.items()
        }
        played = {"cards": cards, "winner": model.winner(*hands), "bets": bets}
        return {"record": "coup", "table": self.rules["id"], **self._terms(place, 2), **played}

    def slip(self, place, bets, revision, **changes):
        slip = self._terms(place, revision) | {"bets": bets}
        asked = {name: slip[name] for name in ("commitment", "place", "rules_hash", "bets")}
        slip |= changes
        signed = signature(message("slip", slip, *_TERMS, "bets", player=PLAYER))
        return {"record": "slip", **slip, "signature": signed, "asked": asked}

    def sign(self, **closing_changes):
        """Chain and sign the house's record as it now stands."""
        shoe, last = self.shoe, None
        promise = message("shoe", shoe, "room", "shoe", "commitment", "rules_hash")
        for coup in self.coups:
            receipt = message("shoe_receipt", coup, *_TERMS, "cards", "bets", player=PLAYER)
            receipt["previous"] = coup.get("forced_previous", last)
            coup |= {"previous": receipt["previous"], "signature": signature(receipt)}
            last = digest(receipt)
        closing = {"dealt": len(shoe["dealt"]), "coups": len(self.coups), "last": last}
        closing |= closing_changes
        seeds = ("commitment", "server_seed", "client_seed")
        closing["signature"] = signature(
            message("shoe_closing", shoe, *seeds, player=PLAYER, **closing)
        )
        shoe["commitment_signature"] = signature(promise)
        shoe["closing"] = closing if shoe["server_seed"] else None

    def hold(self):
        self.held = [copy.deepcopy(coup) | {"record": "held"} for coup in self.coups]

    def records(self):
        return [self.shoe, *self.slips, *self.held, *self.withdrawals, *self.coups]

    def text(self):
        return evidence_text([self])

    def csv(self, draws=()):
        """The house's part, as its own writer lays it out."""
        rules = {digest(self.rules): rules_from_json(self.rules)}
        header = export.Header(PLAYER, KEY, "", rules, has_shoes=True, has_draws=bool(draws))
        writer = CsvWriter(header)
        closing = self.shoe["closing"] and export.Closing(**self.shoe["closing"])
        unsigned = {"id": 1, "dealt_at": "2026-01-02T03:04:05Z", "balance_cents": 100_000}
        own = {"number": self.shoe["shoe"], "closing": closing, "shoe": _as(export.Shoe, self.shoe)}
        records = [_as(export.Series, self.shoe | own)]
        records += [_as(export.Withdrawal, each) for each in self.withdrawals]
        records += [_as(export.ExportedCoup, each | unsigned | {"nonce": 0}) for each in self.coups]
        records += [_as(export.Draw, each) for each in draws]
        return writer.start() + writer.write(records) + writer.finish()


def evidence_text(shoes):
    header = {"record": "header", "format": "puntobanco-export", "version": shoes[0].version}
    records = [header | {"player": PLAYER, "public_key": KEY, "seen_key": KEY}]
    records.append({"record": "rules", "hash": digest(shoes[0].rules), "rules": shoes[0].rules})
    records += [record for shoe in shoes for record in shoe.records()]
    records.append({"record": "end", "coups": sum(len(shoe.coups) for shoe in shoes)})
    return "".join(json.dumps(record) + "\n" for record in records)


def _as(kind, record):
    return kind(**{name: record[name] for name in kind._fields if name in record})
