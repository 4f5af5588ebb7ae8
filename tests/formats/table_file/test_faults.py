"""A wrong table file gets one line, with the file, the place and the fix."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puntobanco import (
    InputError,
    builtin_tables,
    exact_odds,
    load_tables,
    rules_from_json,
    rules_to_json,
)
from puntobanco.fair.canonical import canonical_json
from puntobanco.formats.table_file.tables import read_tables
from puntobanco.game.ending import FACTS
from tests.support.coups import refused
from tests.support.table_files import EXAMPLES, MINE, saved

TIE_LINE = '{ when = { winner = "tie" }, pays = 1 }'


def new_spots(count, lines=TIE_LINE):
    return "".join(f"spots.s{number}.lines = [{lines}]\n" for number in range(count))


def refusal(file):
    with refused("bad_table_file") as caught:
        load_tables(file)
    message = caught.value.message.removeprefix(str(file))
    assert message.isprintable()
    assert len(message) < min(400, len(caught.value.message))
    return message


@pytest.mark.parametrize(
    ("written", "key", "fix"),
    [
        ("deck = 6", "deck", "Did you mean 'decks'?"),
        ("decks = 9", "decks", "1 to 8"),
        ("decks = true", "decks", "1 to 8"),
        ('face_up = "maybe"', "face_up", "true or false"),
        ('name = "a\\u001b[2J"', "name", "on one line"),
        ('names.player = "banker"', "names", "a name of their own"),
        ("chips = [0.5]", "chips", "whole dollars"),
        ('exclusive = [["player", "bankr"]]', "exclusive", "Did you mean 'banker'?"),
        ('drawing.player = "DDDDDDSSS"', "drawing.player", "9 letters and needs 10"),
        ('drawing.banker_after_draw.3 = "DX"', "drawing.banker_after_draw.3", "D (draws) or S"),
        ('drawing.banker_reads = "total"', "drawing.banker_reads", "player_total"),
        ("spots = 3", "spots", "a section"),
        ("spots.bankr.max = 9", "spots.bankr", "Did you mean 'banker'?"),
        ("spots.tie.min = 200", "spots.tie.min", "$200.00, is above the maximum, $100.00"),
        ("spots.tie.max = 1e99999", "spots.tie.max", "not an amount"),
        ("spots.tie.max = 1.005", "spots.tie.max", "two decimals"),
        ("spots.tie.pays = 10", "spots.tie", 'meant = "favours_bettor"'),
        ('spots.tie = { pays = 10, meant = "never_wins" }', "spots.tie", "favours the bettor"),
        ('spots.tie.pays = "1:0"', "spots.tie.pays", "not a payout"),
        ("spots.tie.pays = -8", "spots.tie.pays", "not a payout"),
        ("spots.tie.pays = nan", "spots.tie.pays", "not a payout"),
        ('spots.tie.pays = "1' + ",000" * 2000 + '"', "spots.tie.pays", "not a payout"),
        ("spots.tie.pays = 2000000", "spots.tie.pays", "at most 1,000,000"),
        ("spots.banker.commission = 4", "spots.banker.commission", '"4%" or 0.04'),
        ("spots.x = { when = { cards = 4, player_cards = 3 }, pays = 1 }", "spots.x", "never win"),
        ("spots.x = { when = { cards = 7 }, pays = 1 }", "spots.x.when.cards", "4, 5, 6"),
        ("spots.x = { when = { winer = 1 }, pays = 1 }", "spots.x.when.winer", "'winner'?"),
        ("spots.x.when.winner.tie = 1", "spots.x.when.winner", "cannot be"),
        ("spots.x.when.cards = 4", "spots.x.pays", "missing"),
        ("spots.x.lines = []", "spots.x.lines", "at least one"),
        (f"spots.x.lines = [{TIE_LINE}, {{ pays = 1 }}]", "spots.x.lines[2].when", "missing"),
        (f"spots.Big.lines = [{TIE_LINE}]", "spots.Big", "lower-case"),
        (f"exclusive = {[[f's{n}' for n in range(7)]] * 37}\n{new_spots(7)}", "exclusive", "256"),
        (new_spots(36), "spots", "1 to 40 spots"),
        (new_spots(6, ", ".join([TIE_LINE] * 24)), "spots", "128 pay lines"),
        (MINE, "id", "Another table has this id"),
    ],
    ids=lambda value: value[:30],
)
def test_a_wrong_value_is_named_by_table_and_key(tmp_path, written, key, fix):
    message = refusal(saved(tmp_path, MINE + written))
    assert message.startswith(f", table 'mine', key {key}: ")
    assert fix in message


WRONG_FILES = {
    "empty": ("", "1 to 64 tables"),
    "too many tables": (MINE * 65, "1 to 64 tables"),
    "later version": ("version = 2", "Upgrade"),
    "plural": ("[[tables]]", "Did you mean 'table'?"),
    "no id": ("[[table]]", "table 1, key id: This is missing"),
    "built-in id": (MINE.replace("mine", "ez"), "Another table has this id"),
    "unknown base": (MINE.replace("-", ""), "Did you mean 'punto-banco'?"),
    "extends itself": (MINE.replace("punto-banco", "mine"), "key extends"),
    "repeated spot": (MINE + "[table.spots.tie]\n" * 2, "line 5, '[table.spots.tie]': It repeats"),
    "bare payout": (MINE + "spots.tie.pays = 9:1\n", 'in quotes, as in pays = "9:1"'),
    "cut short": (MINE + 'name = "Mi', "line 4"),
    "code page": (f'{MINE}name = "Café"'.encode("cp1252"), "Save the file as UTF-8"),
    "word processor's": (b"PK\x03\x04", "saved as plain text"),
    "too big": ("#\n" * 140_000, "at most 262,144 bytes"),
    "deep lists": ("a = " + "[\n" * 100_000, "line 13: It nests"),
    "deep keys": ("a" + ".a" * 60_000 + " = 1", "nests"),
    "long number": (MINE + "decks = 0x" + "f" * 100_000, "too long"),
    "vast exponent": (MINE + "decks = 1e" + "9" * 30, "too long"),
    "unclosed strings": ('\\"' * 60_000, "not valid TOML"),
    "unclosed curly quotes": ("\u2018" * 80_000, "not valid TOML"),
}


@pytest.mark.parametrize("kind", WRONG_FILES)
def test_a_wrong_or_hostile_file_is_refused_with_the_cause(tmp_path, kind):
    content, cause = WRONG_FILES[kind]
    assert cause in refusal(saved(tmp_path, content))


def test_a_file_that_cannot_be_read_is_named(tmp_path):
    for path in (tmp_path, tmp_path / "missing.toml"):
        assert "can't be read" in refusal(path)


def test_the_largest_table_fits_a_link_to_the_verifier(tmp_path):
    facts = ", ".join(f"{fact} = {list(values)}" for fact, values in FACTS.items()).lower()
    pays = '"1.000001:999999999.999999", commission = "99.999999%"'
    ids = [f"s{number:039}" for number in range(35)]
    spots = f"exclusive = {[ids[:32]] * 8}\n"
    for number, id_ in enumerate(ids):
        lines = ", ".join(
            [f"{{ when = {{ {facts} }}, pays = {pays} }}"] * (4 if number < 16 else 3)
        )
        spots += f"spots.{id_} = {{ lines = [{lines}], meant = 'favours_bettor' }}\n"
    table = load_tables(saved(tmp_path, MINE + spots))["mine"]
    assert len(table.spots) == 40
    assert sum(len(spot.lines) for spot in table.spots) == 128
    assert len(canonical_json(rules_to_json(table))) < 100_000


TOKENS = re.findall(r'"[^"\n]*"|\w+|\s+|.', EXAMPLES)
VALUES = [place for place, token in enumerate(TOKENS) if re.match(r'["\d]|true|false', token)]
SCALARS = st.one_of(
    st.sampled_from(["true", "inf", "-nan", "1e400", "0.0", "2030-01-01", "12:00:00", '""']),
    st.sampled_from([TOKENS[place] for place in VALUES]),
    st.integers().map(str),
    st.text(max_size=8).map(lambda text: f"'{text}'"),
)
ANY_VALUE = st.recursive(
    SCALARS,
    lambda inner: (
        st.lists(inner, max_size=3).map(lambda values: f"[{', '.join(values)}]")
        | inner.map(lambda value: f"{{ when = {value} }}")
    ),
    max_leaves=4,
)
SETTINGS = [
    *("name", "names", "names.tie", "decks", "face_up", "chips", "exclusive", "drawing", "spots"),
    *("drawing.player", "drawing.banker_after_draw", "drawing.banker_reads", "spots.tie"),
    *(f"spots.tie.{key}" for key in ("min", "lines", "when", "when.cards", "pays", "commission")),
]


def with_token(place, token):
    return "".join([*TOKENS[:place], token, *TOKENS[place + 1 :]])


@settings(max_examples=250, derandomize=True, deadline=None, database=None)
@given(
    st.builds(with_token, st.sampled_from(VALUES), ANY_VALUE)
    | st.builds(with_token, st.integers(0, len(TOKENS) - 1), st.text(max_size=3))
    | st.builds((MINE + "{} = {}").format, st.sampled_from(SETTINGS), ANY_VALUE)
)
def test_any_damage_gives_a_clear_error_or_tables_that_work(toml):
    try:
        definitions, fault = read_tables(toml, "fuzz.toml", builtin_tables()), None
    except InputError as error:
        definitions, fault = [], error.message
    assert definitions or (fault.startswith("fuzz.toml") and fault.isprintable())
    for rules, _ in definitions:
        assert rules_from_json(rules_to_json(rules)) == rules
        assert len(exact_odds(rules).spots) == len(rules.spots)
