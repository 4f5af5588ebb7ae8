from puntobanco import builtin_table, builtin_tables
from tests.support import model
from tests.support.coups import refused


def test_the_default_table_is_eight_deck_punto_banco_dealt_face_down():
    table = builtin_table()
    assert (table.id, table.decks, table.face_up) == ("punto-banco", 8, False)
    assert tuple(spot.id for spot in table.spots) == model.SPOTS


def test_a_caller_cannot_change_the_built_in_tables():
    builtin_tables().clear()
    assert builtin_tables()["punto-banco"].id == "punto-banco"


def test_an_unknown_table_is_refused_with_the_known_ones():
    with refused("unknown_table", "punto-banco"):
        builtin_table("roulette")
