"""A player's money and limits. The statement gives the order of events, the model the amounts."""

from collections import Counter
from itertools import pairwise

from tests.faults.checks.coups import hands_of, returns_of, stakes_of
from tests.faults.checks.findings import CENTS, LIMIT, LOST
from tests.faults.checks.shared import slips_by_coup

WELCOME_CENTS = 100_000


def check_entries(diary, records):
    """The statement has the entries that the answers call for, and no others."""
    due = Counter(_entries_due(diary, records))
    kept = Counter(
        (entry["kind"], entry["amount_cents"], entry["coup_id"]) for entry in records.statement
    )
    for entry in (due - kept).elements():
        yield CENTS, f"the statement lacks {entry}"
    for entry in (kept - due).elements():
        yield CENTS, f"nothing explains {entry}"
    balance = sum(cents for _, cents, _ in due.elements())
    if (records.wallet["balance_cents"], records.wallet["held_cents"]) != (balance, 0):
        yield CENTS, f"the wallet is {records.wallet}, and the model has {balance}"


def check_balances(diary, records):
    """Each balance that the player was told is the sum of the entries up to then."""
    balance, after_coup, after_top_up = 0, {}, set()
    for entry in records.statement:
        balance += entry["amount_cents"]
        if entry["balance_cents"] != balance or balance < 0:
            yield CENTS, f"entry {entry['entry_number']} should leave {balance}"
        after_coup[entry["coup_id"]] = balance
        if entry["kind"] == "top_up":
            after_top_up.add((entry["amount_cents"], balance))
    for coup in records.coups:
        if coup["balance_cents"] != after_coup.get(coup["id"]):
            yield CENTS, f"the balance after coup {coup['id']}"
    for request, answers in diary.accepted("top-up"):
        told = {(request.body["amount_cents"], answer["balance_cents"]) for answer in answers}
        if len(told) > 1 or not told <= after_top_up:
            yield LOST, f"the top-up with key {request.key}"


def check_limits(diary, records):
    """A run is shorter than a day, so the day's limits count all that a player ever did."""
    used = Counter()
    for entry in records.statement:
        kind, cents = entry["kind"], entry["amount_cents"]
        if kind == "top_up":
            change = {"top_up": cents}
        elif kind == "return":
            change = {"loss": -cents}
        elif kind in ("stake", "hold", "release"):
            change = {"loss": -cents, "wager": -cents}
        else:
            continue
        used.update(change)
        if kind == "stake" and _was_held(records, entry):
            continue  # it was accepted as a hold, perhaps before the limit
        for measure, most, after_entry in diary.limits:
            applies = entry["entry_number"] > after_entry and change.get(measure, 0) > 0
            if applies and used[measure] > most:
                yield LIMIT, f"entry {entry['entry_number']} passes a {measure} limit of {most}"
    for measure in {limit.measure for limit in diary.limits}:
        tightest = min(limit.cents for limit in diary.limits if limit.measure == measure)
        if records.limits[measure]["day"]["amount_cents"] != tightest:
            yield LOST, f"the {measure} limit of {tightest}"


def _was_held(records, stake):
    before = records.statement[stake["entry_number"] - 2]
    return (before["kind"], before["coup_id"]) == ("release", stake["coup_id"])


def _entries_due(diary, records):
    yield "welcome", WELCOME_CENTS, None
    for request, _ in diary.accepted("top-up"):
        yield "top_up", request.body["amount_cents"], None
    for request, (coup, *_) in diary.accepted("deal"):
        yield from _entries_of(coup, request.body["bets"])
    for slips in slips_by_coup(diary).values():
        for before, after in pairwise([0, *(sum(bets.values()) for _, bets in slips)]):
            if after != before:
                yield "hold" if after > before else "release", before - after, None
    for coup in (each for each in records.coups if each["room"]):
        yield "release", sum(stakes_of(coup).values()), coup["id"]
        yield from _entries_of(coup, stakes_of(coup))


def _entries_of(coup, stakes):
    yield "stake", -sum(stakes.values()), coup["id"]
    if returned := sum(returns_of(stakes, hands_of(coup)).values()):
        yield "return", returned, coup["id"]
