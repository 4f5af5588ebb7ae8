import pytest

from puntobanco import Names, builtin_table, builtin_tables, rules_hash
from tests.support import model
from tests.support.coups import CLASSIQUE, TABLE, refused


def test_the_default_table_is_eight_deck_punto_banco_dealt_face_down():
    table = builtin_table()
    assert (table.id, table.decks, table.face_up) == ("punto-banco", 8, False)
    assert tuple(spot.id for spot in table.spots) == model.SPOTS


def test_the_hashes_never_change():
    # Stored coups name their rules by these.
    assert {key: rules_hash(table) for key, table in builtin_tables().items()} == {
        "punto-banco": "8b0e77dc114777972e50aaa37acf4a29f1ee30d2d66d9f8d198380dda7dab936",
        "classique": "65eda4ea5084502fab72452c08c27d12b4435caea6db18ecb88ef935d51c78d6",
        "classique-6": "58c351e61119fbecbfa639b0a1ad6d052b780bebba439a8a4e43f100bf0b0d02",
        "classique-1": "0f101a072c685e7304cbcc8c01088f77770c2d69854bd5ba94abe8249a78a8d9",
        "ez": "1445b2f0715e5e7f1e073916486ee0bb6ff7bb06525b0f91f7a178a9926c4f8e",
        "no-commission": "1b34e65aed3245f886db899fa4964e287d3c28508bfcf63adb16fbf3f95ce91b",
        "side-bets": "e9105d3b0a30cca5b7e3384b0750eddeb3f42385cb8b97fd386beeef4b288273",
        "salon": "adecd6ef58ed76ab2ca0f09e75a02fa599247f6ca2a2ab8bc15f42a559887440",
        "salon-classique": "a5bfbec4573418887447c0effe0d15e3791fac795c2c9a1b09aebdd08ac3fec2",
    }


@pytest.mark.parametrize(("suffix", "decks"), [("", 8), ("-6", 6), ("-1", 1)])
def test_classique_is_three_french_spots_dealt_face_up(suffix, decks):
    table = builtin_table(f"classique{suffix}")
    assert (table.decks, table.face_up, table.drawing) == (decks, True, CLASSIQUE.drawing)
    assert table.names == Names("Punto", "Banco", "Égalité")
    assert [spot.name for spot in table.spots] == ["Punto", "Banco", "Égalité"]
    assert [spot.lines for spot in table.spots] == [spot.lines for spot in TABLE.spots[:3]]


def test_every_table_has_the_same_limits_and_keeps_player_from_banker():
    most = {"player": 50_000, "banker": 50_000, "tie": 10_000}
    for table in builtin_tables().values():
        assert table.exclusive == (("player", "banker"),)
        for spot in table.spots:
            assert (spot.min_cents, spot.max_cents) == (100, most.get(spot.id, 5000))


def test_a_near_miss_of_a_table_or_a_spot_is_suggested():
    with refused("unknown_table", "Did you mean 'classique'?"):
        builtin_table("Clasique")
    with refused("unknown_spot", "Did you mean 'dragon_7'?"):
        builtin_table("ez").spot("dragon7")


def test_a_caller_cannot_change_the_built_in_tables():
    builtin_tables().clear()
    assert builtin_tables()["punto-banco"].id == "punto-banco"


def test_an_unknown_table_is_refused_with_the_known_ones():
    with refused("unknown_table", "punto-banco"):
        builtin_table("roulette")
