import asyncio
import os
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from puntobanco.store import ledger, players
from puntobanco.store.database import Database
from puntobanco.store.errors import StoreError
from puntobanco.store.schema import metadata
from tests.support.client import connected, query
from tests.support.server import ServerProcess, run_async


@pytest.fixture
def database(database_url):
    with closing(Database(database_url)) as opened:
        run_async(
            opened.write(lambda tx: players.add_token(tx, players.create(tx, "p", 0).id, "t", 0))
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


def test_a_database_from_a_newer_version_is_refused_untouched(database, database_url):
    query(database_url, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreError, match="newer puntobanco"):
        Database(database_url)
    assert query(database_url, "SELECT version_num FROM alembic_version") == [("9999",)]


def test_another_programs_database_is_refused(database_url):
    query(database_url, "CREATE TABLE recipes (name TEXT)")
    with pytest.raises(StoreError, match="another program's tables"):
        Database(database_url)


def test_servers_that_start_together_migrate_once(database_url):
    with ThreadPoolExecutor(3) as threads:
        servers = list(threads.map(lambda _: ServerProcess(database_url).__enter__(), range(3)))
    for server in servers:
        server.kill()
    assert len(query(database_url, "SELECT * FROM alembic_version")) == 1


@pytest.mark.skipif(os.name == "nt", reason="Windows has no permission bits")
def test_sqlite_is_durable_and_readable_by_its_owner_only(tmp_path):
    folder = tmp_path / "new"
    with closing(Database(f"sqlite:///{folder}/house.db")) as database:
        full = 2
        pragma = database.write(lambda tx: tx.exec_driver_sql("PRAGMA synchronous").scalar())
        assert run_async(pragma) == full
        modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in folder.iterdir()}
    assert modes == dict.fromkeys(["house.db", "house.db-wal", "house.db-shm"], 0o600)
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700
