"""Fill a database with one player's long and honest history, far faster than dealing it.

python -m benchmarks.long_history DATABASE_URL [--coups 1000000]

Every coup is really shuffled, paid, signed and chained. Prints the player's token.
"""

import argparse
import asyncio
from contextlib import closing
from dataclasses import replace

import sqlalchemy as sa

from puntobanco import builtin_tables, play_coup, settle, shuffle
from puntobanco.fair.messages import message_hash
from puntobanco.formats.builtin import DEFAULT_TABLE_ID
from puntobanco.game.cards import format_cards
from puntobanco.house import receipts, roads, seeds
from puntobanco.house.house import House
from puntobanco.house.visit import Visit
from puntobanco.store import coups, ledger, schema, seed_pairs

COUPS_A_WRITE = 2_000
COUPS_A_PAIR = 100_000
STAKES = {"banker": 1050, "tie": 100}


def deal_in_bulk(visit: Visit, dealt_before: int, count: int) -> None:
    tx, player_id, pair = visit.tx, visit.player.id, seeds.active_pair(visit)
    table = visit.rulebook.table(DEFAULT_TABLE_ID)
    last_id = tx.scalar(sa.select(sa.func.max(schema.coups.c.id))) or 0
    staked = sum(STAKES.values())
    entries = [ledger.Entry("top_up", staked * count)]
    balance = visit.player.wallet.balance_cents + staked * count
    previous, coup_rows, wager_rows = pair.last_receipt, [], []

    for place in range(count):
        nonce, coup_id = pair.next_nonce + place, last_id + place + 1
        shoe = shuffle(pair.server_seed, pair.client_seed, nonce, table.rules.decks)
        coup = play_coup(table.rules, shoe)
        bets = {spot: bet._asdict() for spot, bet in settle(table.rules, coup, STAKES).items()}
        returned = sum(bet["returned_cents"] for bet in bets.values())
        balance += returned - staked
        entries.append(ledger.Entry("stake", -staked, coup_id))
        if returned:
            entries.append(ledger.Entry("return", returned, coup_id))

        cards = format_cards(coup.cards)
        row = coups.CoupRow(pair.id, nonce, 0, table.rules_hash, cards, coup.winner, visit.now_ms)
        order = (player_id, coup_id, table.rules.id, f"bulk {coup_id}", "")
        wager = coups.WagerRow(*order, bets, staked, returned, balance, previous, signature="")
        record = coups.Record(pair.commitment, pair.client_seed, row, wager)
        receipt = visit.signer.sign(receipts.receipt_message(visit, record))
        previous = message_hash(receipt.message)
        coup_rows.append(row._asdict() | {"id": coup_id})
        signed = wager._replace(signature=receipt.signature)
        wager_rows.append(signed._asdict() | {"number": dealt_before + place + 1})

    tx.execute(schema.coups.insert(), coup_rows)
    tx.execute(schema.wagers.insert(), wager_rows)
    ledger.post(tx, player_id, visit.player.wallet, entries, visit.now_ms)
    seed_pairs.use_nonce(tx, replace(pair, next_nonce=nonce), previous)
    for wager_row in wager_rows:
        roads.note_coup(visit, table.rules.id, wager_row["coup_id"], wager_row["number"])


async def fill(database_url: str, total: int) -> str:
    """Returns the token of a new player with this many coups, all of them revealed."""
    with closing(await House.open(database_url, builtin_tables())) as house:
        token = (await house.admit_guest(adult=True)).token
        for dealt in range(0, total, COUPS_A_WRITE):
            if dealt % COUPS_A_PAIR == 0:
                await house.act(token, seeds.rotate, f"from coup {dealt}")
            await house.act(token, deal_in_bulk, dealt, min(COUPS_A_WRITE, total - dealt))
        await house.act(token, seeds.rotate, "unused")
    return token


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database_url", help="sqlite:///path")
    parser.add_argument("--coups", type=int, default=1_000_000)
    options = parser.parse_args()
    print(asyncio.run(fill(options.database_url, options.coups)))
