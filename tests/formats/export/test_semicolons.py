"""A CSV export in a spreadsheet that splits on semicolons or tabs, and honours no quotes."""

import csv
import io
import re
from dataclasses import replace

import pytest

from puntobanco import builtin_table
from tests.support.client import Player
from tests.support.evidence.audit_files import as_csv, audited, model_rows, played_exports, summary
from tests.support.server import serving

SEEDS = ("a;=1+1;", 'a,;"=1+1";', "=1; +1;-1;@a", "a;'b;;", ";" * 64, "plain")
ALL_GOOD = (3 * len(SEEDS), 0, 0, set())


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    table = replace(builtin_table(), id="house", name="Ours;=1+1;")
    database = f"sqlite:///{tmp_path_factory.mktemp('export') / 'house.db'}"
    with serving(database, {table.id: table}) as address:
        yield address


@pytest.fixture(scope="module")
def exports(url):
    return played_exports(url, SEEDS, "house")


def test_no_part_of_a_line_is_a_formula(exports):
    parts = re.split("[;\t\r\n]", as_csv(exports[1]))
    assert [part for part in parts if re.match('[ "]*[-=+@]', part)] == []


def test_the_seeds_are_read_back_as_they_were(exports):
    records, rows = exports
    assert (records[0]["version"], {row["export_version"] for row in rows}) == (1, {"4"})
    for text in (as_csv(rows), as_csv(rows, delimiter=";"), as_csv(rows, ["export_version"])):
        assert summary(audited(text, key=records[0]["public_key"])) == ALL_GOOD


def test_an_export_with_no_semicolon_keeps_its_version(url):
    with Player(url) as player:
        for seed in ("a;b", "plain"):
            player.rotate(seed).raise_for_status()
            player.deal({"tie": 100}, table="house").raise_for_status()
        texts = [player.get(f"/coups/export?format=csv&pair={pair}").text for pair in (1, 2)]
    rows = [next(csv.DictReader(io.StringIO(text))) for text in texts]
    assert [row["export_version"] for row in rows] == ["4", "1"]


@pytest.mark.parametrize("seed", ["a;=1+1;", "a;'b"])
def test_an_older_version_has_no_marks_to_remove(seed):
    rows = [row | {"export_version": 1} for row in model_rows(client_seed=seed)]
    assert summary(audited(as_csv(rows))) == (4, 0, 0, set())
