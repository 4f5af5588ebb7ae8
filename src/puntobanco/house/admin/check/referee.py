"""The checks of one coup and one wager, which are the same at every table."""

import json
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from puntobanco.fair.messages import message_hash
from puntobanco.fair.seeds import commitment
from puntobanco.fair.signing import Signer
from puntobanco.formats.rules_json import rules_from_json
from puntobanco.game.bets import settle
from puntobanco.game.cards import Card, format_cards
from puntobanco.game.coup import Coup, play_coup
from puntobanco.game.rules import TableRules
from puntobanco.house.admin.check.problems import Problem
from puntobanco.house.play.receipts import receipt_message
from puntobanco.store.play.coups import CoupRow, Record, WagerRow
from puntobanco.store.play.seed_pairs import SeedPair


class Referee(NamedTuple):
    """Plain text, so that it is cheap to send to another process."""

    signing_key: str
    documents: dict[str, str]
    """The rules, by hash."""

    def rules(self, rules_hash: str) -> TableRules:
        return read_rules(self.documents[rules_hash])

    def check_receipt(self, player: str, record: Record, named: str | None) -> Iterator[Problem]:
        """`named` is the hash that the next receipt, or the end of the chain, has for this one."""
        # Signing is deterministic, and takes a third of the time that verifying does.
        receipt = signer_of(self.signing_key).sign(receipt_message(player, record))
        if receipt.signature != record.wager.signature:
            yield Problem("bad_signature", "The receipt is not what the house signed.")
        if message_hash(receipt.message) != named:
            yield Problem("broken_chain", "The chain of receipts does not go on from this one.")


@lru_cache(maxsize=256)
def read_rules(document: str) -> TableRules:
    return rules_from_json(json.loads(document))


@lru_cache(maxsize=1)
def signer_of(signing_key: str) -> Signer:
    return Signer(signing_key)


def check_pair(pair: SeedPair, coups: int) -> Iterator[Problem]:
    if commitment(pair.server_seed) != pair.commitment:
        yield Problem("wrong_commitment", "The server seed does not hash to its commitment.")
    if pair.next_nonce != coups:
        detail = f"The seeds count {pair.next_nonce} coups, but the record goes to {coups}."
        yield Problem("wrong_nonce", detail)


def replay(rules: TableRules, row: CoupRow, cards: Sequence[Card]) -> Coup | Problem:
    """From the shoe as the seeds give it, starting at the coup's place."""
    coup = play_coup(rules, cards)
    if format_cards(coup.cards) != row.cards:
        return Problem("wrong_cards", "The cards are not those that the seeds and rules give.")
    if coup.winner != row.winner:
        return Problem("wrong_winner", "The winner is not the one that the cards give.")
    return coup


def check_payout(rules: TableRules, coup: Coup, wager: WagerRow) -> Iterator[Problem]:
    stakes = {spot_id: bet["stake_cents"] for spot_id, bet in wager.bets.items()}
    settled = settle(rules, coup, stakes)
    staked, returned = sum(stakes.values()), sum(bet.returned_cents for bet in settled.values())
    if (wager.staked_cents, wager.returned_cents) != (staked, returned):
        detail = (
            f"The wager staked {wager.staked_cents} and returned {wager.returned_cents}, but its "
            f"bets come to {staked} and pay {returned}."
        )
        yield Problem("wrong_payout", detail)
    elif wager.bets != {spot_id: bet._asdict() for spot_id, bet in settled.items()}:
        yield Problem("wrong_payout", "A bet is not settled as the rules have it.")
    if wager.table_id != rules.id:
        yield Problem("wrong_rules", "The wager is at another table than its coup.")
