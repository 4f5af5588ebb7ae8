import hashlib
import json

import httpx

from tests.support.server import serving


def test_the_site_offers_the_file_that_the_command_writes(cli, sqlite_url, tmp_path):
    file = tmp_path / "verifier.html"
    written = json.loads(cli("verifier", file, "--json").out)
    with serving(sqlite_url) as url, httpx.Client(base_url=url, trust_env=False) as client:
        page, download = client.get("/verify"), client.get("/verify/download")

    assert download.content == file.read_bytes()
    assert download.headers["content-disposition"].startswith("attachment")
    assert written["sha256"] == hashlib.sha256(download.content).hexdigest()
    assert 'href="/verify/download"' in page.text
    assert 'href="/history"' in page.text
    assert 'href="/' not in download.text
    assert "content=\"default-src 'none'; script-src 'sha256-" in download.text
    policy = page.headers["content-security-policy"]
    assert policy.startswith("default-src 'none'")
    assert "'self'" not in policy
    assert "unsafe" not in policy


def test_the_command_replaces_another_file_only_when_told_to(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert [cli("verifier").status, cli("verifier").status] == [0, 0]
    (file,) = tmp_path.iterdir()
    assert cli("verifier", "-").out == file.read_text("utf-8")

    file.write_text("mine")
    for target, words in ((file, "--force"), (tmp_path, "folder"), ("no/such.html", "Can't write")):
        refused = cli("verifier", target)
        assert (refused.status, words in refused.err) == (2, True)
    assert file.read_text() == "mine"
    assert cli("verifier", file, "--force").status == 0
    assert file.read_text("utf-8").startswith("<!doctype html>")
