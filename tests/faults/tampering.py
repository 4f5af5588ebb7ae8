"""Ways to spoil the true evidence about a player, and what the checks must then find.

One raises `StopIteration` if this player never did the thing that it spoils.
"""

import json

from tests.faults.checks.findings import CARDS, CENTS, DOUBLED, ERROR, LIMIT, LOST, NONCE
from tests.faults.diary import Limit


def drop_a_coup(_diary, records):
    records.coups.remove(_coup(records, shared=False))


def drop_a_shared_coup(_diary, records):
    records.coups.remove(_coup(records, shared=True))


def drop_a_rotation(_diary, records):
    del records.pairs[0]


def drop_a_top_up(_diary, records):
    records.statement.remove(next(each for each in records.statement if each["kind"] == "top_up"))


def drop_a_limit(diary, records):
    records.limits[next(iter(diary.limits)).measure]["day"]["amount_cents"] = None


def deal_twice(_diary, records):
    records.coups.append(_coup(records, shared=False) | {"id": 0})


def settle_a_slip_twice(_diary, records):
    records.coups.append(_coup(records, shared=True))


def give_two_keys_one_nonce(diary, _records):
    first = _deal(diary)
    diary.exchanges.append(first._replace(request=first.request._replace(key="another")))


def skip_a_nonce(_diary, records):
    records.pairs[-1]["coups"] += 1


def swap_two_cards(_diary, records):
    coup = _coup(records, shared=True)
    coup["player"], coup["banker"] = coup["banker"], coup["player"]


def pay_a_cent_more(_diary, records):
    next(iter(_coup(records, shared=False)["bets"].values()))["returned_cents"] += 1


def add_a_cent(_diary, records):
    records.wallet["balance_cents"] += 1


def misstate_a_balance(_diary, records):
    records.statement[-1]["balance_cents"] += 1


def pass_a_limit_by_a_cent(diary, records):
    first = next(each for each in records.statement if each["kind"] == "top_up")
    total = sum(each["amount_cents"] for each in records.statement if each["kind"] == "top_up")
    diary.limits.append(Limit("top_up", total - 1, first["entry_number"] - 1))


def refuse_for_no_reason(diary, _records):
    first = _deal(diary)
    refusal = first.answer._replace(status=401, text=json.dumps({"code": "not_signed_in"}))
    diary.exchanges.append(first._replace(answer=refusal))


TAMPERINGS = {
    drop_a_coup: LOST,
    drop_a_shared_coup: LOST,
    drop_a_rotation: LOST,
    drop_a_top_up: LOST,
    drop_a_limit: LOST,
    deal_twice: DOUBLED,
    settle_a_slip_twice: DOUBLED,
    give_two_keys_one_nonce: NONCE,
    skip_a_nonce: NONCE,
    swap_two_cards: CARDS,
    pay_a_cent_more: CARDS,
    add_a_cent: CENTS,
    misstate_a_balance: CENTS,
    pass_a_limit_by_a_cent: LIMIT,
    refuse_for_no_reason: ERROR,
}


def _coup(records, shared):
    return next(coup for coup in records.coups if bool(coup["room"]) == shared)


def _deal(diary):
    return next(each for each in diary.exchanges if each.kind == "deal" and each.answer.ok)
