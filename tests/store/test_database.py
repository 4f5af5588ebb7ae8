import asyncio
import threading
import time
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from puntobanco.store.db import work_queue
from puntobanco.store.db.backend import READERS
from puntobanco.store.db.database import Database
from puntobanco.store.errors import StoreError
from puntobanco.store.people import players
from puntobanco.store.people.players import Safeguards
from puntobanco.store.play import ledger
from puntobanco.store.schema import metadata
from tests.support.client import connected, query
from tests.support.server import run_async


@pytest.fixture
def database(database_url):
    with closing(Database(database_url)) as opened:
        run_async(
            opened.write(
                lambda tx: players.add_token(
                    tx, players.create(tx, "p", Safeguards({}, 60), 0).id, "t", 0
                )
            )
        )
        yield opened


def credit(tx, cents=1):
    player = players.by_token(tx, "t", lock=True)
    return ledger.post(tx, player.id, player.wallet, [ledger.Entry("top_up", cents)], 0)


def write_together(jobs):
    async def gather():
        writes = (database.write(work) for database, work in jobs)
        return await asyncio.gather(*writes, return_exceptions=True)

    return run_async(gather())


def test_the_migrations_build_the_schema(database, database_url):
    with connected(database_url) as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_two_servers_lose_none_of_200_concurrent_updates(database, database_url):
    with closing(Database(database_url)) as second:
        wallets = write_together([(database, credit), (second, credit)] * 100)
    assert sorted(wallet.balance_cents for wallet in wallets) == list(range(1, 201))


def test_a_failed_job_is_undone_and_its_neighbours_are_kept(database, database_url):
    def credit_then_fail(tx):
        credit(tx, 1000)
        raise KeyError

    outcomes = write_together([(database, credit), (database, credit_then_fail)] * 20)

    assert [isinstance(outcome, KeyError) for outcome in outcomes] == [False, True] * 20
    assert query(database_url, "SELECT count(*), sum(amount_cents) FROM ledger") == [(20, 20)]


def test_the_database_itself_refuses_an_overdraft(database):
    with pytest.raises(StoreError, match="no_overdraft"):
        run_async(database.write(lambda tx: credit(tx, -1)))


def test_foreign_keys_hold(database):
    with pytest.raises(StoreError, match=r"(?i)foreign key"):
        run_async(database.write(lambda tx: players.add_token(tx, 999, "orphan", 0)))


@pytest.mark.parametrize(
    ("table", "column"),
    [("ledger", "kind"), ("coups", "cards"), ("wagers", "table_id"), ("rules", "document")],
)
def test_records_are_append_only(site, player, table, column):
    player.deal({"tie": 100})
    for change in (f"UPDATE {table} SET {column} = ''", f"DELETE FROM {table}"):
        with pytest.raises(sa.exc.DBAPIError, match=f"{table} is append-only"):
            query(site.database_url, change)


@pytest.mark.parametrize("change", ["server_seed = 'x'", "client_seed = 'x'", "next_nonce = 0"])
def test_seeds_are_written_once_and_a_nonce_only_rises(site, player, change):
    commitment = player.deal({"tie": 100}).json()["commitment"]
    with pytest.raises(sa.exc.DBAPIError, match="seed_pairs is append-only"):
        query(
            site.database_url, f"UPDATE seed_pairs SET {change} WHERE commitment = :c", c=commitment
        )


def test_a_reader_cannot_write(database):
    with pytest.raises(StoreError, match=r"read-?only"):
        run_async(database.read(credit))


def test_entries_stay_in_order_when_the_clock_steps_back():
    entry = ledger.Entry("top_up", 1)
    assert ledger.Wallet().after(entry, 9).after(entry, 5).entered_ms == 9


def test_stuck_writers_are_shed_and_hold_up_no_reader(database, monkeypatch):
    monkeypatch.setattr("puntobanco.store.db.work_queue.MAX_WAITING", 20)
    release = threading.Event()

    async def overload():
        def stick():
            return asyncio.create_task(database.write(lambda _tx: release.wait()))

        stuck = [stick() for _ in range(19)]
        await asyncio.sleep(0)
        player = await database.read(lambda tx: players.by_token(tx, "t", lock=False))
        stuck.append(stick())
        await asyncio.sleep(0)
        with pytest.raises(StoreError, match="already waiting"):
            await database.write(credit)
        release.set()
        await asyncio.gather(*stuck)
        return player

    assert run_async(overload()).public_id == "p"


def test_long_reads_on_every_thread_are_not_taken_for_an_outage(database, monkeypatch):
    monkeypatch.setattr(work_queue, "SILENCE_SECONDS", 0.5)

    async def read_at_length():
        watch = asyncio.create_task(database.watch())
        reads = [database.read(lambda _: time.sleep(1.5) or True) for _ in range(READERS)]
        try:
            return await asyncio.gather(*reads)
        finally:
            watch.cancel()

    assert run_async(read_at_length()) == [True] * READERS


def test_a_committed_job_is_answered_while_the_next_is_stuck(database):
    begun, followed, answered = threading.Event(), threading.Event(), threading.Event()

    async def one_then_another():
        first = asyncio.create_task(database.write(lambda _: begun.set() or followed.wait(5)))
        await asyncio.to_thread(begun.wait)
        second = asyncio.create_task(database.write(lambda _: answered.wait(5)))
        await asyncio.sleep(0)
        followed.set()
        await first
        answered.set()
        return await second

    assert run_async(one_then_another())
