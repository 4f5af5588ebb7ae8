import hashlib
import json
from dataclasses import replace

import pytest

from puntobanco import rules_from_json, rules_hash, rules_to_json
from tests.support.coups import CLASSIQUE, TABLE, refused

DOCUMENT = rules_to_json(TABLE)
TEXT = json.dumps(DOCUMENT)


@pytest.mark.parametrize("table", [TABLE, CLASSIQUE], ids=lambda table: table.id)
def test_rules_read_back_from_the_text_that_is_hashed(table):
    text = json.dumps(
        rules_to_json(table), sort_keys=True, separators=(",", ":"), ensure_ascii=False
    )
    assert rules_hash(table) == hashlib.sha256(text.encode()).hexdigest()
    assert rules_from_json(json.loads(text)) == table


def test_every_setting_changes_the_hash():
    tie = TABLE.spot("tie")
    spot_changes = [{"name": "Draw"}, {"min_cents": 200}, {"max_cents": 200}] + [
        {"lines": (replace(tie.lines[0], **change),)} for change in ({"odds": 9}, {"condition": ()})
    ]
    drawing_changes = [
        {"naturals": False},
        {"player_draws_on": frozenset(range(5))},
        {"banker_reads": "player_total"},
        {"banker_after_stand": CLASSIQUE.drawing.banker_after_stand},
        {"banker_after_draw": CLASSIQUE.drawing.banker_after_draw},
    ]
    changes = [
        {},
        {"id": "other"},
        {"name": "Other"},
        {"decks": 6},
        {"names": CLASSIQUE.names},
        {"face_up": True},
        {"exclusive": ()},
        {"chips_cents": (100,)},
        *({"drawing": replace(TABLE.drawing, **change)} for change in drawing_changes),
        *({"spots": (*TABLE.spots[:2], replace(tie, **change))} for change in [{}, *spot_changes]),
    ]
    assert len({rules_hash(replace(TABLE, **change)) for change in changes}) == len(changes)


def test_a_later_format_asks_for_an_upgrade():
    with refused("unknown_version", "Upgrade"):
        rules_from_json(DOCUMENT | {"version": 2})


@pytest.mark.parametrize("missing", DOCUMENT)
def test_no_field_may_be_missing(missing):
    with refused("bad_rules"):
        rules_from_json({key: value for key, value in DOCUMENT.items() if key != missing})


@pytest.mark.parametrize("document", [None, [], "rules", 1, DOCUMENT | {"surprise": 1}])
def test_anything_but_a_rules_document_is_refused(document):
    with refused("bad_rules"):
        rules_from_json(document)


@pytest.mark.parametrize(
    ("written", "damaged"),
    [
        ('"8/1"', '"16/2"'),
        ('"8/1"', '"8/0"'),
        ('"8/1"', "8"),
        ('["mixed", "perfect"]', '["perfect", "mixed"]'),
        ('"min_cents": 100', '"min_cents": "100"'),
        ('"min_cents": 100', '"min_cents": 100.0'),
        ('"min_cents": 100', '"min_cents": Infinity'),
        ('"naturals": true', '"naturals": 1'),
        ('"version": 1', '"version": true'),
        ("[6, 7]", "[6.0, 7]"),
        ("[6, 7]", "[7, 6]"),
        ('"Punto Banco"', '"Punto \\ud800"'),
    ],
)
def test_rules_that_would_not_hash_as_they_were_written_are_refused(written, damaged):
    with refused("bad_rules"):
        rules_from_json(json.loads(TEXT.replace(written, damaged, 1)))
