"""A solo deal: check, shuffle and settle, all in one transaction."""

from collections.abc import Mapping
from typing import NamedTuple, cast

from puntobanco.fair.top_cards import top_cards
from puntobanco.game.bets import check_bets
from puntobanco.game.coup import play_coup
from puntobanco.house.errors import ConflictError
from puntobanco.house.play import answers, history, idempotency, roads, seeds, staking
from puntobanco.house.play.settling import Bettor, Dealt, settle_coup
from puntobanco.house.rulebook import Table
from puntobanco.house.safer_play import sessions, stops
from puntobanco.house.transaction import PlayerTransaction
from puntobanco.store.play import coups, seed_pairs
from puntobanco.store.play.seed_pairs import SeedPair
from puntobanco.words import play as words


class Order(NamedTuple):
    """Bets at a table, and optionally the state that the player expects them to be dealt in."""

    table_id: str
    bets: Mapping[str, object]
    commitment: str | None = None
    nonce: int | None = None
    rules_hash: str | None = None

    def digest(self) -> str:
        return idempotency.digest(self._asdict())


def deal(player_tx: PlayerTransaction, key: str, order: Order) -> answers.Coup:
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
    return deal_checked(player_tx, key, order, table, pair)


def deal_checked(
    player_tx: PlayerTransaction, key: str, order: Order, table: Table, pair: SeedPair
) -> answers.Coup:
    """From a shoe that is shuffled for this coup alone, with the pair's next nonce."""
    rules, nonce = table.rules, pair.next_nonce
    coup = play_coup(rules, top_cards(pair.server_seed, pair.client_seed, nonce, rules.decks))
    stakes = cast(Mapping[str, int], order.bets)
    bettor = Bettor(player_tx.player, stakes, pair.last_receipt, key, order.digest())
    coup_id, [paid], number = settle_coup(
        player_tx,
        Dealt(coup, rules, table.rules_hash, pair, nonce, place=0),
        [bettor],
        sessions.changes_for_bet(player_tx),
    )
    seed_pairs.use_nonce(player_tx.tx, pair, paid.receipt_hash)
    roads.note_coup(player_tx, rules.id, coup_id, number)
    return history.played(player_tx, paid.record, coup, paid.receipt)


def _check_seeds(order: Order, pair: SeedPair) -> None:
    if order.commitment not in (None, pair.commitment):
        raise ConflictError("stale_commitment", words.STALE_COMMITMENT())
    if order.nonce not in (None, pair.next_nonce):
        raise ConflictError(
            "stale_nonce",
            words.STALE_NONCE(due=str(pair.next_nonce), given=str(order.nonce)),
        )
