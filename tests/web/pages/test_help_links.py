"""The help that the responsible gambling page lists, and a host's own list."""

import re
from pathlib import Path

import httpx
import pytest

from puntobanco.web.pages.help_links import read_help_links
from tests.support.server import ServerProcess

MANUAL = (Path(__file__).parents[3] / "docs" / "hosting.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"## Help links.*?```toml\n(.*?)```", MANUAL, re.DOTALL)[1]
ENTRY = 'version = 1\n[[help]]\nname = "A"\n'


def test_a_hosts_list_replaces_the_built_in_one_and_stays_text(tmp_path, sqlite_url):
    path = tmp_path / "help.toml"
    path.write_text(EXAMPLE.replace("Example", "<b>Example"), encoding="utf-8")
    with ServerProcess(sqlite_url, "--help-links", str(path)) as server:
        page = httpx.get(f"{server.url}/responsible-gambling", trust_env=False).text
    assert "&lt;b&gt;Example Helpline" in page
    assert re.findall(r'href="((?:http|tel).*?)".*?>(.*?)<', page) == [
        ("https://example.org/", "example.org"),
        ("tel:+6495550100", "Call +64 9 555 0100"),
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding):
    path = tmp_path / "help.toml"
    path.write_text(EXAMPLE.replace("Example", "Écoute"), encoding=encoding, newline="\r\n")
    [organisation] = read_help_links(path)
    assert organisation[:3] == ("Écoute Helpline", "New Zealand", "Free, and open at all hours.")


FAULTS = [
    (None, "No such file"),
    ("", "version = 1"),
    ("version = true", "version = 1"),
    (EXAMPLE.replace("version = 1", "version = 2"), "version = 1"),
    ("version = 1", "at least one [[help]]"),
    ("version = 1\n[help]\nname = 'A'", "at least one [[help]]"),
    ("version = 1\nname = A", "line 2"),
    ("version = 1\n[[help]]\nlinks = ['tel:123']", "entry 1 needs a name"),
    (ENTRY, "entry 1 needs links"),
    (ENTRY + "url = 'https://example.org'", "'url'"),
    (ENTRY + "about = 5", "the about of entry 1 must be text"),
    (ENTRY + "links = ['javascript:alert(1)']", "'javascript:alert(1)' in entry 1"),
    (ENTRY + "links = ['example.org']", "not an https://, http:// or tel: link"),
    (ENTRY + "links = ['https://example.org@example.com']", "not an https://"),
    (ENTRY + "about = 'é'", "UTF-8"),
    ("a = " + "[" * 5000, "nests over 12 deep"),
    (ENTRY + "name = 'B'", "start every entry with [[help]]"),
    ("#" * 17_000, "over 16 KiB"),
]


@pytest.mark.parametrize(("text", "cause"), FAULTS, ids=[cause for _, cause in FAULTS])
def test_a_bad_file_stops_the_server_and_names_the_cause(cli, tmp_path, sqlite_url, text, cause):
    path = tmp_path / "help.toml"
    if text is not None:
        path.write_text(text, encoding="latin-1")
    outcome = cli("serve", "--port", 0, "--database", sqlite_url, "--help-links", path)
    assert outcome.status == 2
    assert cause in " ".join(outcome.err.split())
    assert not (tmp_path / "house.db").exists()
