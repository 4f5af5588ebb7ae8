import pytest

from puntobanco import commitment, shuffle
from tests.support import model
from tests.support.coups import refused, texts

SEED = "ab" * 32


@pytest.mark.parametrize(
    "seed", ["", SEED[1:], SEED + "a", SEED.upper(), SEED + "\n", "g" + SEED[1:], None, b"a" * 64]
)
def test_a_server_seed_is_64_lower_case_hex_digits_and_is_never_echoed(seed):
    with refused("bad_server_seed") as caught:
        shuffle(seed, "a", 0, 8)
    assert "abab" not in repr(caught.value).lower()


def test_a_seed_with_no_utf8_form_has_no_commitment_and_is_never_echoed():
    with refused("bad_server_seed") as caught:
        commitment(SEED + "\udcff")
    assert "abab" not in repr(caught.value)


@pytest.mark.parametrize("seed", ["a", "x" * 64, "🂡" * 64, "two words", "a:1", "<b>'\"", "0"])
def test_a_client_seed_is_1_to_64_characters_of_any_script(seed):
    assert texts(shuffle(SEED, seed, 0, 1)) == model.shoe(SEED, seed, 0, 1)


@pytest.mark.parametrize(
    ("seed", "cause"),
    [
        ("", "1 to 64"),
        ("x" * 65, "not 65"),
        (" a", "space"),
        ("a ", "space"),
        ("a\u00a0", "space"),
        ("a\n", "control"),
        ("a\tb", "control"),
        ("a\x00b", "control"),
        ("a\x7fb", "control"),
        ("a\x85b", "control"),
        ("a\ud800", "broken Unicode"),
        (7, "text"),
        (None, "text"),
    ],
    ids=ascii,
)
def test_a_bad_client_seed_is_refused_with_its_cause(seed, cause):
    with refused("bad_client_seed", cause):
        shuffle(SEED, seed, 0, 8)


@pytest.mark.parametrize("nonce", [-1, 2**53, 1.0, "1", True, None])
def test_a_nonce_is_a_whole_number_from_zero(nonce):
    with refused("bad_nonce"):
        shuffle(SEED, "a", nonce, 8)


@pytest.mark.parametrize("decks", [0, 9, 10**9, 8.0, "8", True])
def test_a_shoe_holds_one_to_eight_decks(decks):
    with refused("bad_decks"):
        shuffle(SEED, "a", 0, decks)
