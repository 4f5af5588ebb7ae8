import json
import random
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puntobanco import (
    InputError,
    Result,
    RoadState,
    builtin_table,
    draw_roads,
    parse_cards,
    parse_results,
    play_coup,
)
from puntobanco.formats.roads_json import road_state_from_json, road_state_to_json, roads_to_json
from tests.support.models import roads_model as model

RUNS = st.tuples(st.sampled_from(["B", "P", "T", "BP"]), st.integers(1, 16))
HISTORIES = st.lists(RUNS, max_size=40).map(lambda runs: "".join(s * n for s, n in runs))


def roads(history):
    return draw_roads(parse_results(history))


def places(cells):
    return [(cell.column, cell.row) for cell in cells]


def colors(cells):
    return "".join(cell.color[0] for cell in cells)


def with_pairs(history, rng):
    pairs = [(rng.random() < 0.2, rng.random() < 0.2) for _ in history]
    return pairs, [Result(model.WINNERS[s], *pair) for s, pair in zip(history, pairs, strict=True)]


def test_beads_go_down_then_across_and_include_ties():
    beads = roads("BPTBBPT").bead_plate
    assert places(beads) == [(0, 0), (0, 1), (0, 2), (0, 3), (0, 4), (0, 5), (1, 0)]
    assert "".join(bead.winner[0] for bead in beads) == "bptbbpt"


def test_a_tie_does_not_break_a_column():
    assert places(roads("BTBTTB").big_road) == [(0, 0), (0, 1), (0, 2)]


def test_opening_ties_show_alone_and_then_join_the_first_win():
    assert roads("TT").big_road == ((0, 0, "tie", 2, False, False),)
    cells = roads("TTPBTB").big_road
    assert [(cell.winner, cell.ties) for cell in cells] == [
        ("player", 2),
        ("banker", 1),
        ("banker", 0),
    ]
    assert places(cells) == [(0, 0), (1, 0), (1, 1)]


def test_the_latest_cell_takes_the_pair_dots_of_a_tie():
    results = [Result("tie", True), Result("banker"), Result("banker"), Result("tie", False, True)]
    cells = draw_roads(results).big_road
    assert [(c.player_pair, c.banker_pair) for c in cells] == [(True, False), (False, True)]


def test_a_tail_turns_on_the_last_row_and_the_next_one_turns_above_it():
    cells = places(roads("B" * 9 + "P" * 10).big_road)
    assert cells[:9] == [(0, row) for row in range(6)] + [(1, 5), (2, 5), (3, 5)]
    assert cells[9:] == [(1, row) for row in range(5)] + [(column, 4) for column in range(2, 7)]


def test_a_run_starts_beyond_a_tail_that_was_pushed_up_to_the_top_row():
    cells = places(roads(("B" * 8 + "P" * 8) * 3 + "BB").big_road)
    assert cells[40:] == [(column, 0) for column in range(5, 13)] + [(13, 0), (13, 1)]
    assert len(set(cells)) == len(cells)


def test_big_eye_boy_of_a_short_history():
    assert colors(roads("BBPPPP").big_eye_boy) == "rbr"


def test_derived_roads_read_run_lengths_and_not_the_grid():
    drawn = roads("BBBBBBBBPBBPPPPPPP")
    derived = drawn.big_eye_boy, drawn.small_road, drawn.cockroach_pig
    assert [colors(cells) for cells in derived] == ["bbbrbrrrr", "rbbrrrrr", "rrrrrr"]


def test_no_results_make_no_marks():
    drawn = roads_to_json(roads(""))
    assert drawn.pop("ask") == {"banker": [None] * 3, "player": [None] * 3}
    assert set(drawn.pop("counts").values()) == {0}
    assert list(drawn.values()) == [[]] * 5


def test_a_coup_gives_its_winner_and_pairs():
    coup = play_coup(builtin_table("punto-banco"), parse_cards("2s Ah Ts Ad Ts 3c"))
    assert Result.of(coup, 7) == ("banker", False, True, 7)


def test_only_results_are_drawn():
    with pytest.raises(TypeError, match="parse_results"):
        draw_roads("BBP")
    with pytest.raises(InputError, match="'B' is not banker"):
        draw_roads([Result("B")])


def test_every_history_of_up_to_seven_coups_matches_the_model():
    for length in range(8):
        for history in map("".join, product("BPT", repeat=length)):
            results = [Result(model.WINNERS[letter]) for letter in history]
            assert roads_to_json(draw_roads(results)) == model.board(history), history


@settings(derandomize=True, deadline=None, database=None, max_examples=100)
@given(HISTORIES, st.integers(0, 999))
def test_any_history_matches_the_model_and_no_cell_is_used_twice(history, seed):
    pairs, results = with_pairs(history, random.Random(seed))
    drawn = roads_to_json(draw_roads(results))
    assert drawn == model.board(history, pairs=pairs)
    for road in ("bead_plate", "big_road", *model.DERIVED):
        assert len({(cell["column"], cell["row"]) for cell in drawn[road]}) == len(drawn[road])


@settings(derandomize=True, deadline=None, database=None, max_examples=100)
@given(HISTORIES, st.integers(1, 150), st.integers(0, 999))
def test_roads_carried_on_from_a_stored_state_are_the_end_of_the_whole_roads(history, last, seed):
    pairs, results = with_pairs(history, random.Random(seed))
    stored = json.dumps(road_state_to_json(draw_roads(results[:-last]).state))
    drawn = draw_roads(results[-last:], after=road_state_from_json(json.loads(stored)))
    assert roads_to_json(drawn) == model.board(history, last, pairs)


@pytest.mark.parametrize("seed", range(3))
def test_no_mark_changes_as_a_window_moves_over_a_long_history(seed):
    history = model.streaky(random.Random(seed), 3000)
    results, whole = parse_results(history), model.board(history)
    final = {
        road: {(cell["column"], cell["row"]): cell.get("color") or cell["winner"] for cell in cells}
        for road, cells in whole.items()
        if isinstance(cells, list)
    }
    state = RoadState()
    for first in range(0, len(results), 7):
        window = draw_roads(results[first : first + 60], after=state)
        for road, marks in final.items():
            assert all(marks[cell[:2]] == cell[2] for cell in getattr(window, road)), (road, first)
        state = draw_roads(results[first : first + 7], after=state).state
    assert state == draw_roads(results).state
    assert len(json.dumps(road_state_to_json(state))) < 700


def test_a_state_from_another_version_is_refused():
    with pytest.raises(InputError, match="version '2'"):
        road_state_from_json(road_state_to_json(RoadState()) | {"version": 2})
