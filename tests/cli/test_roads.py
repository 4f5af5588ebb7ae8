import io
import json
import re

import pytest

from tests.support.models import roads_model as model


@pytest.fixture
def stdin(monkeypatch):
    return lambda data: monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))


def section(out, name):
    """A road's lines, each as a list of its marks."""
    lines = out.split(f"\n{name}  (")[1].split("\n\n")[0].splitlines()[1:]
    return [line.split() for line in lines]


def test_json_has_every_road_and_the_asks(cli):
    history = "TTBBBBBBBBPBBTPPPPPPP"
    status, out, err = cli("roads", history, "--json")
    assert (status, json.loads(out), err) == (0, model.board(history), "")


def test_results_can_be_several_arguments_in_any_style(cli):
    assert cli("roads", "Banker,", "b", "punto\nTIE") == cli("roads", "BBPT")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_standard_input_is_read_as_editors_save_it(cli, stdin, encoding):
    stdin("Banco\r\nPunto\r\nÉgalité\r\n".encode(encoding))
    assert json.loads(cli("roads", "-", "--json").out) == model.board("BPT")


def test_the_drawing_needs_no_colour(cli):
    out = cli("roads", "TTBBPPTPP").out
    assert "\x1b" not in out
    assert out.startswith("9 coups: Banker (B) 2, Player (P) 4, Tie (T) 3\n")
    assert ["".join(row) for row in section(out, "Bead Plate")] == [
        "TT",
        "TP",
        "BP",
        "B.",
        "P.",
        "P.",
    ]
    assert section(out, "Big Road")[:3] == [["B/2", "P"], ["B", "P/"], [".", "P"]]
    assert section(out, "Big Eye Boy")[0] == ["r", "b", "r"]
    assert "Small Road  (no marks yet)" in out
    assert "If Banker wins next: blue, none, none\n  If Player wins next: red, none, none" in out
    assert "forecast nothing" in out


def test_a_terminal_gets_colour_as_well(cli, monkeypatch):
    plain = cli("roads", "BPT").out
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    coloured = cli("roads", "BPT").out
    assert "\x1b[31mB" in coloured
    assert re.sub(r"\x1b\[\d+m", "", coloured) == plain


def test_a_wide_road_carries_on_below_and_loses_nothing(cli, monkeypatch):
    monkeypatch.setenv("COLUMNS", "60")
    out = cli("roads", "BP" * 50).out
    big_road = out.split("Big Road")[1].split("Big Eye Boy")[0]
    assert max(map(len, out.splitlines())) <= 60
    assert "".join(re.findall("[BP]", big_road)) == "BP" * 50


def test_no_results_are_an_empty_board(cli):
    assert json.loads(cli("roads", "", "--json").out) == model.board("")
    assert cli("roads", "").out.count("no marks yet") == 5


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"BBPX", "'x' in 'bbpx'"), (b"B \xe9", "UTF-8"), (b" " * 2_000_001, "2,000,000 bytes")],
    ids=["letter", "encoding", "size"],
)
def test_bad_input_is_one_line(cli, stdin, data, cause):
    stdin(data)
    status, out, err = cli("roads", "-", "--json")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
