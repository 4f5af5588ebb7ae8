import socket
from pathlib import Path

import pytest
from platformdirs import user_data_path

from puntobanco.web.server.settings import Settings
from tests.support.server import run_command

HOSTING_MANUAL = Path(__file__).parents[2] / "docs" / "hosting.md"


def assert_one_line(outcome, words):
    assert (outcome.returncode, outcome.stdout) == (2, "")
    assert outcome.stderr.count("\n") == 1
    assert words in outcome.stderr


def test_a_busy_port_is_one_clear_line(sqlite_url):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        outcome = run_command("serve", "--port", port, "--database", sqlite_url)
    assert_one_line(outcome, f"Port {port} is already in use")


@pytest.mark.parametrize(
    ("url", "words"),
    [
        ("sqlite:///{folder}/notes.txt", "not a database"),
        ("postgresql://me:hunter2@/house?host={folder}", "Can't use the database"),
    ],
)
def test_an_unusable_database_is_one_clear_line(tmp_path, url, words):
    (tmp_path / "notes.txt").write_text("Not a database, and left as it is.")
    outcome = run_command("serve", "--port", 0, "--database", url.format(folder=tmp_path))
    assert_one_line(outcome, words)
    assert "hunter2" not in outcome.stderr
    assert (tmp_path / "notes.txt").read_text() == "Not a database, and left as it is."


@pytest.mark.parametrize(
    ("url", "words"),
    [
        ("sqlite:///{folder}/notes.txt/house.db", "Can't use the database"),
        ("sqlite:///{folder}", "Can't use the database"),
        ("sqlite://", "must be a file"),
        ("sqlite:///{folder}/a.db?timeout=x", "no options"),
        ("house.db", "must be a URL"),
        ("mysql://localhost/house", "not a supported database"),
    ],
)
def test_a_url_that_leads_to_no_database_is_one_clear_line(cli, caplog, tmp_path, url, words):
    (tmp_path / "notes.txt").write_text("Not a database, and left as it is.")
    outcome = cli("serve", "--port", 0, "--database", url.format(folder=tmp_path))
    assert (outcome.status, outcome.out, outcome.err.count("\n"), caplog.text) == (2, "", 1, "")
    assert words in outcome.err
    assert (tmp_path / "notes.txt").read_text() == "Not a database, and left as it is."


def test_options_come_before_variables_and_variables_before_defaults(monkeypatch):
    monkeypatch.setenv("PUNTOBANCO_PORT", "9001")
    monkeypatch.setenv("PUNTOBANCO_HOST", "::1")
    settings = Settings.load(port=9002, host=None)
    assert (settings.port, settings.host) == (9002, "::1")
    assert str(user_data_path("puntobanco", appauthor=False)) in settings.database


def test_a_bad_variable_is_named(cli, monkeypatch):
    monkeypatch.setenv("PUNTOBANCO_PORT", "eighty")
    outcome = cli("serve")
    assert outcome.status == 2
    assert "PUNTOBANCO_PORT can't be 'eighty'" in outcome.err


@pytest.mark.parametrize("name", Settings.model_fields)
def test_every_setting_is_in_the_manual(name):
    assert f"PUNTOBANCO_{name.upper()}" in HOSTING_MANUAL.read_text(encoding="utf-8")
