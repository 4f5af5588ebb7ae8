"""A real player's evidence from across a restore, and ways to abuse its notice."""

import copy
import json

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from puntobanco.house.restore import backups
from tests.support.client import Player, query
from tests.support.clock import Clock
from tests.support.evidence.audit_files import as_jsonl
from tests.support.evidence.shoe_evidence import STRANGER, digest, message, signature
from tests.support.rooms import Room
from tests.support.server import run_async, serving

BET = {"banker": 1000}
TERMS = ("backup_at", "restored_at", "first_number")


def play_across_a_restore(folder, onto="house.db"):
    """Two coups each: pair 1, pair 2 and a shoe before the backup; pairs 2, 3 and it after."""
    database_url, clock, kept = f"sqlite:///{folder / 'house.db'}", Clock(), []
    with serving(database_url, clock=clock) as url, Player(url) as player:
        room, seen = Room(player, "salon"), {}

        def keep(kind, signed):
            kept.append({"record": kind, **signed["message"], "signature": signed["signature"]})

        def deal_two(client_seed=None):
            if client_seed:
                signed = player.rotate(client_seed).json()["signed_commitments"][0]
                seen[signed["message"]["commitment"]] = {
                    "commitment": signed["message"]["commitment"],
                    "commitment_signature": signed["signature"],
                    "client_seed": client_seed,
                }
            for _ in range(2):
                keep("held", player.deal(BET).json()["receipt"])

        def bet_on_two():
            for _ in range(2):
                keep("slip", room.bet(player, BET, ready=True).json()["slip"])
                keep("held", room.look()["coups"][-1]["yours"]["receipt"])
                clock.advance(seconds=12)

        deal_two("first")
        deal_two("second")
        room.shuffle(player)
        bet_on_two()
        room.bet(player, {"tie": 100}).raise_for_status()
        backups.back_up(database_url, folder / "backup.db", clock)
        deal_two()
        deal_two("third")
        bet_on_two()
        keep("slip", room.bet(player, BET).json()["slip"])
    database_url = f"sqlite:///{folder / onto}"
    run_async(backups.restore(database_url, folder / "backup.db", clock))
    with serving(database_url, clock=clock) as url, Player(url, player.token) as player:
        player.rotate("afterwards")
        lines, rows = (player.get(f"/coups/export?format={kind}").text for kind in ("jsonl", "csv"))
    [(key,)] = query(database_url, "SELECT signing_key FROM identity")
    return Evidence(lines, rows, kept, seen, bytes.fromhex(key))


class Evidence:
    def __init__(self, lines, rows, kept, seen, key):
        self.export, self.csv, self._key, self.records = lines, rows, key, []
        for record in map(json.loads, lines.splitlines()):
            self.records.append(record)
            if record["record"] in ("pair", "shoe"):
                own = [each for each in kept if each["commitment"] == record["commitment"]]
                self.records += own
                record["seen"] = seen.get(record["commitment"]) or _watched(record, own)

    @property
    def key(self):
        return Ed25519PrivateKey.from_private_bytes(self._key)

    def text(self, change=lambda _: None):
        changed = copy.deepcopy(self)
        change(changed)
        changed.one("end")["coups"] = len(changed.all("coup"))
        return as_jsonl(changed.records)

    def all(self, kind, **fields):
        wanted = (fields | {"record": kind}).items()
        return [record for record in self.records if wanted <= record.items()]

    def one(self, kind, **fields):
        [record] = self.all(kind, **fields)
        return record

    def of(self, seeds, kind):
        return self.all(kind, commitment=seeds["commitment"])

    def pair(self, number):
        return self.one("pair", pair=number)

    def sign_again(self, held, **changes):
        held |= changes
        fields = {name: held[name] for name in held.keys() - {"record", "signature"}}
        held["signature"] = signature(fields, self.key)

    def close_early(self, pair):
        """Drop its last coup from the record, under a closing that is duly signed."""
        *_, last = self.of(pair, "coup")
        self.records.remove(last)
        closing = {"coups": last["nonce"], "last": last["previous"]}
        seeds = ("commitment", "server_seed", "client_seed")
        signed = message("closing", pair, *seeds, player=self.records[0]["player"], **closing)
        pair["closing"] = closing | {"signature": signature(signed, self.key)}


def _watched(shoe, own):
    if shoe["record"] == "pair":
        return None
    dealt = {str(each["place"]): " ".join(each["cards"]) for each in own if "cards" in each}
    promise = ("commitment", "commitment_signature", "rules_hash")
    return {name: shoe[name] for name in promise} | {"dealt": dealt}


def no_notice(file):
    file.records.remove(file.one("restore"))


def notice_by_a_stranger(file):
    notice = file.one("restore")
    notice["signature"] = signature(message("restore", notice, *TERMS), STRANGER)


def notice_backdated(file):
    file.one("restore")["backup_at"] = "2020-01-01T00:00:00.000Z"


def notice_of_an_earlier_restore(file):
    notice = file.one("restore") | {"first_number": 1}
    signed = message("restore", notice, *TERMS)
    file.records.insert(1, notice | {"signature": signature(signed, file.key)})
    for seeds in (file.pair(2), file.one("shoe")):
        retirement = message("retirement", seeds, "commitment", restore=digest(signed))
        seeds["retired"] = {"restore": digest(signed), "signature": signature(retirement, file.key)}


def nothing_retired(file):
    for seeds in (file.pair(2), file.one("shoe")):
        del seeds["retired"]


def older_pair_cut_short(file):
    file.close_early(file.pair(1))


def retirement_borrowed(file):
    older_pair_cut_short(file)
    file.pair(1)["retired"] = file.pair(2)["retired"]


def coups_dropped_before_the_backup(file):
    for seeds in (file.pair(2), file.one("shoe")):
        file.records.remove(file.of(seeds, "coup")[-1])


def undone_coups_underpaid(file):
    for seeds in (file.pair(2), file.pair(3), file.one("shoe")):
        short = {"banker": {"stake_cents": 1000, "returned_cents": 1}}
        file.sign_again(file.of(seeds, "held")[-1], bets=short)


def undone_coups_misdealt(file):
    for seeds in (file.pair(2), file.pair(3), file.one("shoe")):
        first, *_, last = file.of(seeds, "held")
        file.sign_again(last, cards=first["cards"], bets=first["bets"])


def undone_chains_broken(file):
    for seeds in (file.pair(2), file.pair(3), file.one("shoe")):
        file.sign_again(file.of(seeds, "held")[-2], previous="0" * 64)


def client_seeds_altered(file):
    for number in (2, 3):
        file.pair(number)["seen"]["client_seed"] = "chosen"


def other_cards_watched(file):
    seen = file.one("shoe")["seen"]["dealt"]
    first, *_, last = seen
    seen[last] = seen[first]


_UNCOVERED = {"dropped_coup", "dropped_bet", "wrong_cards"}
_FORGED = _UNCOVERED | {"bad_signature"}
# Each with its problems' codes, and how many of the six undone coups still pass.
ABUSES = [
    (no_notice, _FORGED | {"altered_client_seed"}, 0),
    (notice_by_a_stranger, _FORGED | {"altered_client_seed"}, 0),
    (notice_backdated, _FORGED | {"altered_client_seed"}, 0),
    (notice_of_an_earlier_restore, _FORGED, 2),
    (nothing_retired, _UNCOVERED, 2),
    (older_pair_cut_short, {"dropped_coup"}, 6),
    (retirement_borrowed, {"dropped_coup", "bad_signature"}, 6),
    (coups_dropped_before_the_backup, {"dropped_coup"}, 6),
    (undone_coups_underpaid, {"wrong_payout"}, 3),
    (undone_coups_misdealt, {"wrong_cards"}, 3),
    (undone_chains_broken, {"broken_chain"}, 0),
    (client_seeds_altered, {"altered_client_seed"}, 2),
    (other_cards_watched, {"wrong_cards"}, 4),
]

ABUSES_OF_SECRECY = [
    (nothing_retired, "dropped_coup"),
    (notice_by_a_stranger, "bad_signature"),
    (undone_coups_underpaid, "wrong_payout"),
    (client_seeds_altered, "altered_client_seed"),
]

UNREADABLE = [
    lambda file: file.records[0].update(version=2),
    lambda file: file.one("restore").update(restored_at="<b>today</b>"),
    lambda file: file.records.insert(-1, file.one("restore")),
    lambda file: file.pair(2).update(server_seed=None),
    lambda file: file.one("shoe").update(closing=None),
    lambda file: file.pair(2).update(retired=True),
]
