"""A small honest evidence file, and the ways in which a house or an editor could spoil it."""

import copy
import json

from puntobanco import commitment, play_coup, settle, shuffle
from puntobanco.fair import messages
from puntobanco.fair.signing import Signer
from puntobanco.formats.rules_json import rules_hash, rules_to_json
from tests.support.coups import HOUSE_TABLE, TABLE, texts

HOUSE, STRANGER = Signer("11" * 32), Signer("22" * 32)
PLAYER = "9f2c"
SEEDS = {1: "ab" * 32, 2: "cd" * 32}
_RECEIPT = ("commitment", "client_seed", "nonce", "rules_hash", "cards", "bets", "previous")


def coup(pair, nonce, *, table=TABLE, client_seed="好运", cards_of=None):
    """An unsigned `coup` record, with the cards of its own nonce or of `cards_of`."""
    shoe = shuffle(SEEDS[pair], client_seed, nonce if cards_of is None else cards_of, table.decks)
    played = play_coup(table, shoe)
    bets = settle(table, played, {"banker": 1050, "tie": 100})
    return {
        "record": "coup",
        "table": table.id,
        "commitment": commitment(SEEDS[pair]),
        "client_seed": client_seed,
        "nonce": nonce,
        "rules_hash": rules_hash(table),
        "cards": texts(played.cards),
        "winner": played.winner,
        "bets": {spot: bet._asdict() for spot, bet in bets.items()},
    }


class Evidence:
    """Pair 1 has four coups and is revealed. Pair 2 has two, at another table, and is secret."""

    def __init__(self):
        self.header = {"record": "header", "format": "puntobanco-export", "version": 1}
        self.header |= {"player": PLAYER, "seen_key": HOUSE.public_key}
        self.rules = [
            {"record": "rules", "hash": rules_hash(table), "rules": rules_to_json(table)}
            for table in (TABLE, HOUSE_TABLE)
        ]
        self.pairs = {
            number: {"record": "pair", "pair": number, "commitment": commitment(seed)}
            | {"client_seed": "好运", "server_seed": seed if number == 1 else None, "closing": None}
            for number, seed in SEEDS.items()
        }
        self.coups = {
            1: [coup(1, nonce) for nonce in range(4)],
            2: [coup(2, nonce, table=HOUSE_TABLE) for nonce in range(2)],
        }
        self.sign()
        self.hold()
        for pair in self.pairs.values():
            seen = ("commitment", "commitment_signature", "client_seed")
            pair["seen"] = {name: pair[name] for name in seen}

    def sign(self, signer=HOUSE):
        """Chain and sign the house's record as it now stands."""
        self.header["public_key"] = signer.public_key
        for number, pair in self.pairs.items():
            promise = messages.commitment_message(PLAYER, number, pair["commitment"])
            pair["commitment_signature"] = signer.sign(promise).signature
            last = None
            for record in self.coups[number]:
                record["previous"] = last
                receipt = messages.receipt_message(PLAYER, **{n: record[n] for n in _RECEIPT})
                record["signature"] = signer.sign(receipt).signature
                last = messages.message_hash(receipt)
            if pair["server_seed"]:
                closing = {"coups": self.coups[number][-1]["nonce"] + 1, "last": last}
                seeds = {name: pair[name] for name in ("commitment", "server_seed", "client_seed")}
                signed = signer.sign(messages.closing_message(PLAYER, **seeds, **closing))
                pair["closing"] = closing | {"signature": signed.signature}

    def hold(self):
        """Give the player's device a receipt for each coup as it now stands."""
        self.held = {number: list(map(_held, coups)) for number, coups in self.coups.items()}

    def text(self):
        records = [self.header, *self.rules]
        for number, pair in self.pairs.items():
            records += [pair, *self.held[number], *self.coups[number]]
        records.append({"record": "end", "coups": sum(map(len, self.coups.values()))})
        return "".join(json.dumps(record) + "\n" for record in records)


def _held(record):
    asked = {name: record[name] for name in ("commitment", "nonce", "rules_hash")}
    asked["bets"] = {spot: bet["stake_cents"] for spot, bet in record["bets"].items()}
    receipt = {name: copy.deepcopy(record[name]) for name in (*_RECEIPT, "signature")}
    return {"record": "held", **receipt, "asked": asked}
