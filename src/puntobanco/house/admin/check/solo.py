"""Players' own seed pairs: an unbroken run of nonces, each dealt, paid and signed as recorded."""

from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from puntobanco.fair.shuffle import shuffle
from puntobanco.house.admin.check.problems import Problem, located
from puntobanco.house.admin.check.referee import Referee, check_pair, check_payout, replay
from puntobanco.house.admin.check.runs import Runs
from puntobanco.store.db.database import Transaction
from puntobanco.store.play.coups import Record
from puntobanco.store.scans import by_pair
from puntobanco.store.scans.by_pair import Dealt, Owned


class SoloCase(NamedTuple):
    """A link in a pair's chain. The first has nothing `before` it, and the last nothing `dealt`."""

    owned: Owned
    before: Dealt | None
    dealt: Dealt | None

    @property
    def coups(self) -> int:
        return int(self.dealt is not None)

    @property
    def size(self) -> int:
        return 1

    def check(self, referee: Referee) -> Iterator[Problem]:
        return located(
            self._check(referee), player=self.owned.public_id, pair=self.owned.pair.number
        )

    def _check(self, referee: Referee) -> Iterator[Problem]:
        (pair, _, player), before, dealt = self
        if player is None:
            yield Problem("wrong_seeds", f"Seed pair {pair.id} belongs to no player and no shoe.")
            return
        nonce = before.coup.nonce + 1 if before else 0
        if dealt is None:
            yield from check_pair(pair, nonce)
        else:
            yield from located(self._check_coup(referee, dealt, nonce), coup=dealt.coup_id)
        if dealt and dealt.wager is None:
            return
        named = dealt.wager.previous_receipt if dealt and dealt.wager else pair.last_receipt
        if before is None and named is not None:
            yield Problem("broken_chain", "The chain of receipts has lost its start.")
        if before and before.wager:
            record = Record(pair.commitment, pair.client_seed, before.coup, before.wager)
            yield from located(referee.check_receipt(player, record, named), coup=before.coup_id)

    def _check_coup(self, referee: Referee, dealt: Dealt, nonce: int) -> Iterator[Problem]:
        pair, row = self.owned.pair, dealt.coup
        if (row.nonce, row.place) != (nonce, 0):
            detail = f"The coup has nonce {row.nonce} and place {row.place}, not {nonce} and 0."
            yield Problem("wrong_nonce", detail)
        rules = referee.rules(row.rules_hash)
        coup = replay(
            rules, row, shuffle(pair.server_seed, pair.client_seed, row.nonce, rules.decks)
        )
        if dealt.wager is None:
            yield Problem("missing_wager", "The coup has no wager.")
        if isinstance(coup, Problem):
            yield coup
        elif dealt.wager:
            yield from check_payout(rules, coup, dealt.wager)


def solo_cases(tx: Transaction) -> Iterator[SoloCase]:
    coups = Runs(by_pair.solo_coups(tx), "coup.seed_pair_id")
    for owned in by_pair.solo_pairs(tx):
        for before, dealt in pairwise(chain([None], coups.of(owned.pair.id), [None])):
            yield SoloCase(owned, before, dealt)


def check_strays(tx: Transaction) -> Iterator[Problem]:
    for player, coup_id in by_pair.stray_wagers(tx):
        yield Problem("stray_wager", "The coup is another player's.", player, coup=coup_id)
