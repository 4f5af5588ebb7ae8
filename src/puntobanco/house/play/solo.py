"""A deal: check, stake, shuffle, settle, pay and record, all in one transaction."""

from collections.abc import Mapping
from typing import NamedTuple

from puntobanco.fair.top_cards import top_cards
from puntobanco.game.bets import check_bets, settle
from puntobanco.game.cards import format_cards
from puntobanco.game.coup import play_coup
from puntobanco.house.errors import ConflictError
from puntobanco.house.play import history, idempotency, receipts, roads, seeds, staking
from puntobanco.house.play.history import PlayedCoup
from puntobanco.house.rulebook import Table
from puntobanco.house.safer_play import sessions, stops
from puntobanco.house.transaction import PlayerTransaction
from puntobanco.store.play import coups, ledger, seed_pairs
from puntobanco.store.play.seed_pairs import SeedPair


class Order(NamedTuple):
    """Bets at a table, and optionally the state that the player expects them to be dealt in."""

    table_id: str
    bets: Mapping[str, object]
    commitment: str | None = None
    nonce: int | None = None
    rules_hash: str | None = None

    def digest(self) -> str:
        return idempotency.digest(self._asdict())


def deal(player_tx: PlayerTransaction, key: str, order: Order) -> PlayedCoup:
    """Deal one coup, or return the one that this key already dealt."""
    idempotency.check_key(key)
    if earlier := coups.by_key(player_tx.tx, player_tx.player.id, key):
        if earlier.wager.request_hash != order.digest():
            raise idempotency.key_reused()
        return history.replay(player_tx, earlier)

    # Every refusal comes before the shuffle, so none can depend on the cards or hint at them.
    stops.check_open_to_bets(player_tx)
    table = player_tx.rulebook.solo_table(order.table_id)
    staking.check_rules(order.rules_hash, table.rules_hash)
    stakes = check_bets(table.rules, order.bets)
    pair = seeds.active_pair(player_tx)
    _check_seeds(order, pair)
    staking.check_stake(player_tx, sum(stakes.values()))
    return _play(player_tx, key, order, table, pair, stakes)


def _play(
    player_tx: PlayerTransaction,
    key: str,
    order: Order,
    table: Table,
    pair: SeedPair,
    stakes: dict[str, int],
) -> PlayedCoup:
    tx, player, rules = player_tx.tx, player_tx.player, table.rules
    cards = top_cards(pair.server_seed, pair.client_seed, pair.next_nonce, rules.decks)
    coup = play_coup(rules, cards)
    settled = settle(rules, coup, stakes)
    staked = sum(stakes.values())
    returned = sum(bet.returned_cents for bet in settled.values())

    dealt = coups.CoupRow(
        seed_pair_id=pair.id,
        nonce=pair.next_nonce,
        place=0,
        rules_hash=table.rules_hash,
        cards=format_cards(coup.cards),
        winner=coup.winner,
        dealt_ms=player_tx.now_ms,
    )
    coup_id = coups.add_coup(tx, dealt)

    entries = [ledger.Entry("stake", -staked, coup_id)]
    if returned:
        entries.append(ledger.Entry("return", returned, coup_id))
    wallet = player_tx.post(*entries, **sessions.changes_for_bet(player_tx))

    wager = coups.WagerRow(
        player_id=player.id,
        coup_id=coup_id,
        table_id=rules.id,
        idempotency_key=key,
        request_hash=order.digest(),
        bets={spot_id: bet._asdict() for spot_id, bet in settled.items()},
        staked_cents=staked,
        returned_cents=returned,
        balance_cents=wallet.balance_cents,
        previous_receipt=pair.last_receipt,
        signature="",
    )
    record = coups.Record(pair.commitment, pair.client_seed, dealt, wager)
    receipt, receipt_hash = player_tx.signer.sign_and_hash(
        receipts.receipt_message(player_tx, record)
    )
    seed_pairs.use_nonce(tx, pair, receipt_hash)
    number = coups.add_wager(tx, wager._replace(signature=receipt.signature))
    roads.note_coup(player_tx, rules.id, coup_id, number)
    return history.played(player_tx, record, coup, receipt)


def _check_seeds(order: Order, pair: SeedPair) -> None:
    if order.commitment not in (None, pair.commitment):
        raise ConflictError(
            "stale_commitment", "Your seeds were rotated since you looked. Nothing was staked."
        )
    if order.nonce not in (None, pair.next_nonce):
        raise ConflictError(
            "stale_nonce",
            f"The next nonce is {pair.next_nonce}, not {order.nonce}. Nothing was staked.",
        )
