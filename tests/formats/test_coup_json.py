import json

from puntobanco.formats.coup_json import coup_to_json
from tests.support.coups import deal


def test_a_coup_is_its_hands_winner_and_steps():
    document = json.loads(json.dumps(coup_to_json(deal("2s Ah Ts Ad Ts 3c"))))
    steps = document.pop("steps")
    assert document == {
        "player": {"cards": ["2s", "Ts", "Ts"], "total": 2},
        "banker": {"cards": ["Ah", "Ad", "3c"], "total": 5},
        "winner": "banker",
    }
    assert [step["card"] for step in steps if step["card"]] == ["2s", "Ah", "Ts", "Ad", "Ts", "3c"]
    assert steps[6] == {
        "action": "draw",
        "rule": "Player has 2: draws",
        "side": "player",
        "card": "Ts",
        "total": 2,
    }


def test_an_undealt_card_is_not_written():
    text = json.dumps(coup_to_json(deal("Ks 6d Qs 3c 7h 8h")))
    assert "7h" not in text
    assert "8h" not in text
