"""Coups, rotations and refusals: what a player was told, what was kept, and the model."""

from collections import defaultdict

from tests.faults.checks.findings import CARDS, DOUBLED, ERROR, LOST, NONCE
from tests.support import model

_STAKE_REFUSALS = {"insufficient_funds", "loss_limit", "wager_limit"}
_FAIR_REFUSALS = {
    "deal": _STAKE_REFUSALS | {"stale_commitment", "stale_nonce"},
    "slip": _STAKE_REFUSALS | {"betting_closed", "not_seated", "too_many_changes"},
    "top-up": {"top_up_limit"},
    "rotation": {"stale_next_commitment"},
    "contribution": {"shuffle_closed", "not_seated"},
    "seal": {"betting_closed", "not_seated"},
    "share": {"opening_closed"},
    "seat": {"bets_held", "betting_closed", "not_seated", "table_full"},
}


def check_deals(diary, records):
    kept = {coup["id"]: coup for coup in records.coups if not coup["room"]}
    unclaimed = set(kept)
    for request, answers in diary.accepted("deal"):
        if any(answer != answers[0] for answer in answers):
            yield DOUBLED, f"key {request.key} got different answers"
        for coup in answers:
            if kept.get(coup["id"]) != coup or stakes_of(coup) != request.body["bets"]:
                yield LOST, f"coup {coup['id']}, dealt for key {request.key}"
        unclaimed.discard(answers[0]["id"])
    for coup_id in unclaimed:
        yield DOUBLED, f"coup {coup_id} is the answer to no key"


def check_nonces(diary, records):
    """Every nonce of a pair went to one key, and has one coup in the history."""
    keys, kept = defaultdict(set), defaultdict(list)
    for request, answers in diary.accepted("deal"):
        for coup in answers:
            keys[coup["commitment"], coup["nonce"]].add(request.key)
    for (commitment, nonce), sharers in keys.items():
        if len(sharers) > 1:
            yield NONCE, f"nonce {nonce} of {commitment} was dealt for {len(sharers)} keys"
    for coup in records.coups:
        kept[coup["commitment"]].append(coup["nonce"])
    for pair in records.pairs:
        if kept[pair["commitment"]] != list(range(pair["coups"])):
            yield NONCE, f"the nonces of {pair['commitment']} are not 0 to {pair['coups'] - 1}"


def check_rotations(diary, records):
    kept = {pair["commitment"]: pair for pair in records.pairs}
    rotations = diary.accepted("rotation")
    started = {pair["commitment"]: pair["client_seed"] for pair in [*records.pairs, records.active]}
    for request, answers in rotations:
        if started.get(request.body["next_commitment"]) != request.body["client_seed"]:
            yield LOST, f"the rotation to {request.body['next_commitment']}"
        for ended in (answer["revealed"] for answer in answers):
            if ended and kept.get(ended["commitment"]) != ended:
                yield LOST, f"the closing of {ended['commitment']}"
    if len(records.pairs) >= len(rotations):  # the last pair is unused, and still secret
        yield DOUBLED, f"{len(records.pairs) + 1} pairs from {len(rotations)} rotations"


def check_cards(records, shoes):
    """`shoes` has the model's cards for each shared shoe, by its commitment."""
    pairs = {model.commitment(pair["server_seed"]): pair for pair in records.pairs}
    for coup in records.coups:
        if pair := pairs.get(coup["commitment"]):
            cards = model.shoe(pair["server_seed"], pair["client_seed"], coup["nonce"])
        elif coup["commitment"] in shoes:
            cards = shoes[coup["commitment"]][coup["place"] :]
        else:
            yield CARDS, f"no revealed seed has the commitment of coup {coup['id']}"
            continue
        hands = model.play(cards)
        paid = {spot: bet["returned_cents"] for spot, bet in coup["bets"].items()}
        if (hands_of(coup), paid) != (hands, returns_of(stakes_of(coup), hands)):
            yield CARDS, f"coup {coup['id']}"


def check_refusals(diary):
    unset = {"top_up", "loss", "wager"} - {limit.measure for limit in diary.limits}
    for kind, request, answer in diary.exchanges:
        if not answer.ok:
            code = answer.json()["code"]
            if code not in _FAIR_REFUSALS[kind] or code.removesuffix("_limit") in unset:
                yield ERROR, f"{answer.status} {code} to {request}"


def stakes_of(coup):
    return {spot: bet["stake_cents"] for spot, bet in coup["bets"].items()}


def hands_of(coup):
    return coup["player"]["cards"], coup["banker"]["cards"]


def returns_of(stakes, hands):
    return {spot: model.returned_cents(spot, cents, *hands) for spot, cents in stakes.items()}
