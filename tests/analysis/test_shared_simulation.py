"""At a shared table the simulator deals through the shoe, to the table's own cut."""

import json
from dataclasses import replace

import pytest

from puntobanco import Shared, builtin_table
from puntobanco.analysis.simulation import CardCount, SessionPlan, simulate, simulate_sessions
from tests.support.table_files import MINE, saved

SOLO, SALON = builtin_table("punto-banco"), builtin_table("salon")
HALF_DEALT = replace(SALON, shared=Shared(cut=208))


@pytest.mark.parametrize(("cut", "coups_a_shoe"), [(None, 80.88), (14, 81.28)])
def test_coups_come_from_shoes_of_the_published_length(cut, coups_a_shoe):
    run = simulate(SALON, coups=2_200_000, cut=cut, seed=1)
    assert run.coups == run.spots["banker"].bets == 2_200_000
    assert run.coups / run.shoes == pytest.approx(coups_a_shoe, abs=0.05)


def test_coups_and_a_count_are_those_of_the_same_shoes_to_the_tables_own_cut():
    options = {"count": CardCount({"4": 1, "6": -1}, 1), "seed": 2}
    shoes = simulate(SOLO, shoes=2048, cut=208, **options)
    coups = simulate(HALF_DEALT, coups=shoes.coups, **options)
    assert replace(coups, seconds=0) == replace(shoes, seconds=0)

    one_more = simulate(HALF_DEALT, coups=shoes.coups + 1, **options)
    assert (one_more.coups, one_more.shoes) == (shoes.coups + 1, 2049)


def test_sessions_are_dealt_through_unless_told_otherwise():
    def lost(rules, **options):
        return simulate_sessions(rules, SessionPlan(), 50, seed=3, **options).lost_cents

    through, fresh = lost(SOLO, deal_through=True, cut=208), lost(SOLO)
    assert lost(HALF_DEALT) == through != fresh == lost(HALF_DEALT, deal_through=False)


def test_the_commands_say_how_a_shared_table_is_dealt(cli, tmp_path):
    file = str(saved(tmp_path, MINE + "shared = { seats = 7, cut = 60 }"))
    table = ["--tables", file, "--table", "mine"]
    assert "through to a cut of 60" in cli("simulate", *table, "--coups", "1").out
    overridden = cli("simulate", *table, "--coups", "500", "--cut", "20")
    assert ("through to a cut of 20" in overridden.out, overridden.err) == (True, "")
    assert json.loads(cli("simulate", *table, "--sessions", "2", "--json").out)["cut"] == 60
    assert "Shared: 7 seats, 15 s to bet" in cli("tables", file).out
    assert "deals through its shoe" in cli("odds", *table).out
