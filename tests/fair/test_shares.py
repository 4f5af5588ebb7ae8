from puntobanco import builtin_table, commitment, play_coup, shuffle
from puntobanco.fair.seeds import joint_client_seed
from puntobanco.fair.shares import mix, seal, swap_in

SEED, PLACE, SHARES = "0" * 64, 4, ["1" * 64, "2" * 64]


def test_the_published_vector():
    committed = commitment(SEED)
    shoe = shuffle(SEED, joint_client_seed(committed, ["a" * 32]), 0, 8)
    before = list(shoe)
    assert " ".join(map(str, shoe[PLACE : PLACE + 6])) == "2d Ac 4c 3d Ad Qc"
    assert seal(committed, PLACE, SHARES[0]).startswith("b670a5d311cd5c4e")
    assert mix(committed, PLACE, SHARES).startswith("45a40c178c6e173c")

    swap_in(shoe, SEED, PLACE, mix(committed, PLACE, SHARES))
    coup = play_coup(builtin_table("salon"), shoe[PLACE:])
    assert " ".join(map(str, shoe[PLACE : PLACE + 6])) == "3c 7d 3d 6s 8h 7c"
    assert (coup.winner, coup.player.total, coup.banker.total) == ("player", 6, 1)
    assert (shoe[:PLACE], sorted(map(str, shoe))) == (before[:PLACE], sorted(map(str, before)))
