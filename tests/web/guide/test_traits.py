from dataclasses import replace

import pytest

from puntobanco.web.guide.traits import traits
from tests.support.own_table import ALL_TABLES

EXPECTED = {
    "punto-banco": [
        "The standard game",
        "Banker pays 0.95:1, after commission",
        "Tie pays 8:1",
        "A side bet on a pair in either hand",
    ],
    "classique": [
        "Every card is dealt face up",
        "A two-card 8 or 9 does not end the coup",
        "Banco draws by Punto’s new total",
        "No side bets",
    ],
    "ez": [
        "No commission on Banker",
        "Banker wins with a three-card 7: a push",
        "Side bets on Dragon 7 and Panda 8",
    ],
    "no-commission": [
        "No commission on Banker",
        "Banker wins with 6: pays 1:2",
        "Side bet on Lucky 6",
    ],
    "riviera": [
        "A drawing rule of its own",
        "Banker pays 0.96:1",
        "Tie pays 9:1",
        "Side bet on Natural Nine",
    ],
}
EXPECTED["salon"] = ["One shoe, dealt to the cut card", *EXPECTED["punto-banco"]]
EXPECTED["salon-classique"] = ["One shoe, dealt to the cut card", *EXPECTED["classique"]]


def told(rules):
    return [str(trait) for trait in traits(rules)]


@pytest.mark.parametrize("table_id", EXPECTED)
def test_a_table_is_described_by_its_rules(table_id):
    assert told(ALL_TABLES[table_id]) == EXPECTED[table_id]


def test_spots_that_are_missing_or_rewritten_are_told():
    standard = ALL_TABLES["punto-banco"]
    player, banker, _tie, pair, _ = standard.spots
    spots = (replace(player, lines=player.lines[:1]), banker, pair)
    assert told(replace(standard, spots=spots)) == [
        "Player has a pay table of its own",
        "No bet on Tie",
        "No bet on Banker Pair",
    ]
