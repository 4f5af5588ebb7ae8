import os
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from puntobanco.store.db.database import Database
from puntobanco.store.db.urls import parse_url
from puntobanco.store.errors import StoreError
from puntobanco.web.server.settings import Settings
from tests.support.client import query
from tests.support.server import ServerProcess, run_async

posix_only = pytest.mark.skipif(os.name == "nt", reason="Windows has no permission bits")


def setting(database, sql):
    return run_async(database.write(lambda tx: tx.exec_driver_sql(sql).scalar()))


def test_a_database_from_a_newer_version_is_refused_untouched(database_url):
    Database(database_url).close()
    query(database_url, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreError, match="newer puntobanco"):
        Database(database_url)
    assert query(database_url, "SELECT version_num FROM alembic_version") == [("9999",)]


def test_another_programs_database_is_refused_untouched(database_url, tmp_path):
    query(database_url, "CREATE TABLE recipes (name TEXT)")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(StoreError, match="another program's tables"):
        Database(database_url)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_servers_that_start_together_migrate_once(database_url):
    with ThreadPoolExecutor(3) as threads:
        servers = list(threads.map(lambda _: ServerProcess(database_url).__enter__(), range(3)))
    for server in servers:
        server.kill()
    assert len(query(database_url, "SELECT * FROM identity")) == 1


@posix_only
@pytest.mark.parametrize("made_beforehand", [False, True])
def test_sqlite_is_durable_and_readable_by_its_owner_only(tmp_path, sqlite_url, made_beforehand):
    if made_beforehand:
        (tmp_path / "house.db").touch(0o644)
    with closing(Database(sqlite_url)) as database:
        full = 2
        assert setting(database, "PRAGMA synchronous") == full
        assert setting(database, "PRAGMA fullfsync") == 1
        modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in tmp_path.iterdir()}
    assert modes == dict.fromkeys(["house.db", "house.db-wal", "house.db-shm"], 0o600)


@posix_only
def test_a_read_only_file_is_named_and_works_once_repaired(tmp_path, sqlite_url, monkeypatch):
    # Root may write anywhere, so the check goes by the owner's bits.
    monkeypatch.setattr(os, "access", lambda path, _mode: path.stat().st_mode & stat.S_IWUSR)
    Database(sqlite_url).close()
    (tmp_path / "house.db").chmod(0o400)
    with pytest.raises(StoreError, match=r"no permission to write to .*house\.db\.$"):
        Database(sqlite_url)
    assert [path.name for path in tmp_path.iterdir()] == ["house.db"]

    (tmp_path / "house.db").chmod(0o600)
    Database(sqlite_url).close()


@posix_only
def test_the_default_database_lands_in_the_data_folder_whatever_its_name(tmp_path, monkeypatch):
    folder = tmp_path / "we?ird 100%41"
    monkeypatch.setattr("puntobanco.web.server.settings.user_data_path", lambda *_, **__: folder)
    Database(Settings.load().database).close()
    assert (folder / "puntobanco.db").is_file()
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700


def test_postgresql_commits_are_durable_whatever_the_operator_set(postgres):
    url = postgres.new_database()
    query(url, f"ALTER DATABASE {url.rpartition('/')[2]} SET synchronous_commit = off")
    with closing(Database(url)) as database:
        assert setting(database, "SHOW synchronous_commit") == "on"


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_postgresql_must_be_utf8(postgres, encoding):
    url = postgres.new_database(f"ENCODING {encoding} LOCALE 'C' TEMPLATE template0")
    with pytest.raises(StoreError, match=f"its encoding is {encoding}"):
        Database(url)


@pytest.mark.parametrize("password", ["p@ssword", "p@ss/word", "p@ss?word"])
def test_no_part_of_a_password_is_taken_for_the_host(password):
    with pytest.raises(StoreError, match="as %40"):
        parse_url(f"postgresql://me:{password}@db/house")
    escaped = f"postgresql://me@cloud:{password.replace('@', '%40')}@db/house?options=a@b"
    assert parse_url(escaped).password == password
