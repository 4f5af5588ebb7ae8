from tests.support import model
from tests.support.client import query


def test_a_guest_starts_with_1000_dollars_and_a_commitment_but_no_pair(guest):
    assert guest.balance() == 100_000
    assert guest.read("/seeds")["active"] is None
    assert len(guest.read("/seeds")["next_commitment"]) == 64


def test_each_seed_is_committed_before_its_client_seed_is_known(guest):
    first = guest.read("/seeds")["next_commitment"]
    started = guest.rotate("one").json()
    assert started["active"] == {"commitment": first, "client_seed": "one", "next_nonce": 0}
    assert started["revealed"] is None

    rotated = guest.rotate("two").json()
    assert rotated["active"]["commitment"] == started["next_commitment"] != first
    assert model.commitment(rotated["revealed"]["server_seed"]) == first


def test_a_rotation_that_names_its_commitment_can_be_repeated(player):
    seen = player.read("/seeds")["next_commitment"]
    answer = player.rotate("b", next_commitment=seen).json()
    player.deal({"tie": 100})

    assert player.rotate("b", next_commitment=seen).json() == answer
    assert player.read("/seeds")["active"] == answer["active"] | {"next_nonce": 1}
    for client_seed, commitment in (("c", seen), ("b", "0" * 64)):
        refusal = player.rotate(client_seed, next_commitment=commitment)
        assert (refusal.status_code, refusal.json()["code"]) == (409, "stale_next_commitment")


def test_no_answer_holds_an_unrevealed_seed(site, player):
    answers = [player.rotate("b"), player.deal({"tie": 100}), player.deal({"tie": 1})]
    answers += [player.get(path) for path in ("/seeds", "/me", "/coups", "/tables")]
    secrets = query(
        site.database_url, "SELECT server_seed FROM seed_pairs WHERE revealed_ms IS NULL"
    )

    assert len(secrets) >= 2
    for (secret,) in secrets:
        assert not any(secret in answer.text for answer in answers)
