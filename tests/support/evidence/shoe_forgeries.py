"""The ways in which a house could spoil a shared shoe, and what an audit must make of each."""

from puntobanco import builtin_table, rules_to_json
from tests.support import model
from tests.support.evidence.shoe_evidence import (
    CONTRIBUTIONS,
    SALON,
    STAKES,
    STRANGER,
    ShoeEvidence,
    coups_of,
    signature,
)

OTHER = "e" * 64
FORGED = signature({}, STRANGER)


def edited(*changes):
    def make():
        evidence = ShoeEvidence()
        for change in changes:
            change(evidence)
        return evidence

    return make


def rewritten(*changes, **closing):
    """The house changed its record afterwards, and signed that."""
    return edited(*changes, lambda e: e.sign(**closing))


def cheated(*changes):
    """The house dealt so, signed it, and gave the player the receipts."""
    return edited(*changes, ShoeEvidence.sign, ShoeEvidence.hold)


def shoe(**fields):
    return lambda e: e.shoe.update(fields)


def seen(**fields):
    return lambda e: e.shoe["seen"].update(fields)


def coup(**fields):
    return lambda e: e.coups[1].update(fields)


def slip(at, revision, bets=STAKES, **changes):
    return lambda e: e.slips.append(e.slip(e.places[at], bets, revision, **changes))


def dealt(count):
    return lambda e: e.shoe.update(dealt=e.shoe["dealt"][:count])


def other_suit(e):
    cards = e.shoe["dealt"][40]
    e.shoe["dealt"][40] = cards[0] + ("h" if cards[1] == "s" else "s") + cards[2:]


def no_burn(e):
    order = e.order[1:]
    cards = order[: sum(map(len, model.play(order)))]
    e.coups.insert(0, e.coup(1, cards))


def past_the_cut(e):
    *_, extra = list(coups_of(e.order, cut=10).values())[: len(e.places) + 1]
    e.shoe["dealt"].append(" ".join(extra))


def extra_card(e):
    e.shoe["dealt"][-1] += " " + e.order[e.places[-1] + len(e.shoe["dealt"][-1].split())]


def other_cards(e):
    e.coups[1] = e.coup(e.places[1], e.shoe["dealt"][2].split())


def other_stakes(e):
    e.coups[1] = e.coup(e.places[1], e.coups[1]["cards"], {"banker": 100})


def short_pay(e):
    e.coups[1]["bets"]["banker"]["returned_cents"] += 1


def other_winner(e):
    e.coups[1]["winner"] = "tie" if e.coups[1]["winner"] != "tie" else "player"


def withhold(e):
    e.shoe |= {"withheld": True, "dealt": [], "closing": None}
    e.coups, e.withdrawals = [], []


def elsewhere(e):
    del e.held[2], e.slips[2]


SECRET = shoe(server_seed=None)
SOLO = rules_to_json(builtin_table("punto-banco"))

# How to make each file, and the counts verified, failed and unrevealed, and whether it is complete.
HONEST = {
    "honest": (edited(), (4, 0, 0, True)),
    "played on another device": (edited(elsewhere), (4, 0, 0, True)),
    "changed on another device": (cheated(other_stakes, coup(revision=3)), (4, 0, 0, True)),
    "an older slip too": (edited(slip(1, 1, {"tie": 100})), (4, 0, 0, True)),
    "its own withdrawal": (edited(slip(20, 1), slip(20, 2, {})), (4, 0, 0, True)),
    "left idle": (rewritten(dealt(12)), (4, 0, 0, True)),
    "an operator's table": (lambda: ShoeEvidence(rules=SALON | {"id": "own"}), (4, 0, 0, True)),
    "secret": (rewritten(SECRET, dealt(12)), (0, 0, 4, False)),
    "a slip still open": (rewritten(SECRET, dealt(12), slip(12, 1)), (0, 0, 4, False)),
    "no closing": (edited(shoe(closing=None)), (4, 0, 0, False)),
    "withheld": (edited(withhold, elsewhere), (3, 0, 0, False)),
}

# How to make each file, how many coups fail, and exactly the codes that it earns.
FORGERIES = {
    "other server seed": (rewritten(shoe(server_seed=OTHER)), 4, "swapped_server_seed"),
    "other commitment seen": (
        edited(seen(commitment=OTHER)),
        4,
        "swapped_commitment bad_signature",
    ),
    "other shoe's number": (edited(shoe(shoe=4)), 0, "bad_signature"),
    "the house's own client seed": (
        lambda: ShoeEvidence(client_seed=OTHER),
        4,
        "altered_client_seed",
    ),
    "contribution left out": (lambda: ShoeEvidence(CONTRIBUTIONS[::2]), 4, "altered_client_seed"),
    "reordered": (edited(shoe(contributions=CONTRIBUTIONS[::-1])), 4, "altered_client_seed"),
    "other client seed seen": (edited(seen(client_seed=OTHER)), 4, "altered_client_seed"),
    "a solo table's rules": (lambda: ShoeEvidence(rules=SOLO), 4, "swapped_rules"),
    "other built-in rules": (lambda: ShoeEvidence(rules=SALON | {"name": "S"}), 4, "swapped_rules"),
    "other card shown": (
        edited(lambda e: e.shoe.update(shown=e.order[0][0] + "sh"[e.order[0][1] == "s"])),
        4,
        "wrong_cards rewritten_coup",
    ),
    "a coup sat out is changed": (rewritten(other_suit), 4, "wrong_cards"),
    "dealt from the burn": (cheated(no_burn), 1, "wrong_cards"),
    "dealt from the burn in secret": (cheated(SECRET, no_burn), 1, "wrong_cards"),
    "a card too many": (rewritten(extra_card), 4, "wrong_drawing"),
    "past the cut card": (rewritten(past_the_cut), 4, "past_cut_card"),
    "a watched coup is lost": (rewritten(dealt(11)), 4, "dropped_coup"),
    "other cards for one player": (cheated(other_cards), 1, "wrong_cards"),
    "withheld, other cards": (
        edited(other_cards, ShoeEvidence.sign, ShoeEvidence.hold, withhold),
        1,
        "wrong_cards",
    ),
    "wrong pay": (cheated(short_pay), 1, "wrong_payout"),
    "other winner": (edited(other_winner), 1, "wrong_winner"),
    "other stakes": (cheated(other_stakes), 1, "altered_bets"),
    "older revision": (cheated(coup(revision=1)), 1, "altered_bets"),
    "settled though withdrawn": (edited(slip(1, 3, {})), 1, "altered_bets"),
    "slip not as asked": (
        edited(lambda e: e.slips[0]["asked"].update(bets={"tie": 100})),
        1,
        "altered_bets",
    ),
    "slip for another coup": (
        edited(lambda e: e.slips[0]["asked"].update(place=0)),
        1,
        "altered_bets",
    ),
    "slip for another shoe": (edited(slip(1, 1, commitment=OTHER)), 1, "swapped_commitment"),
    "receipt under other seeds": (cheated(coup(client_seed=OTHER)), 1, "altered_client_seed"),
    "never settled": (edited(slip(20, 1)), 1, "dropped_bet"),
    "never settled in secret": (rewritten(SECRET, dealt(12), slip(11, 1)), 1, "dropped_bet"),
    "ended on a held bet": (rewritten(dealt(12), slip(12, 1)), 1, "dropped_bet"),
    "withdrawal of the same revision": (edited(slip(10, 2)), 1, "dropped_bet"),
    "forged withdrawal": (
        edited(lambda e: e.withdrawals[0].update(signature=FORGED)),
        1,
        "bad_signature",
    ),
    "forged slip": (edited(lambda e: e.slips[0].update(signature=FORGED)), 1, "bad_signature"),
    "forged receipt": (edited(coup(signature=FORGED)), 1, "bad_signature"),
    "forged closing": (
        edited(lambda e: e.shoe["closing"].update(signature=FORGED)),
        0,
        "bad_signature",
    ),
    "broken chain": (cheated(coup(forced_previous=None)), 1, "broken_chain"),
    "settled twice": (edited(lambda e: e.coups.append(e.coups[0])), 1, "repeated_nonce"),
    "rewritten": (rewritten(lambda e: e.coups[3].update(revision=3)), 1, "rewritten_coup"),
    "last receipt dropped": (rewritten(lambda e: e.coups.pop()), 1, "dropped_coup"),
    "a line removed": (edited(lambda e: e.coups.pop(1)), 2, "dropped_coup broken_chain"),
    "closing counts more dealt": (rewritten(dealt=99), 0, "dropped_coup"),
    "closing counts more bets": (rewritten(coups=5), 0, "dropped_coup"),
    "closing names another": (rewritten(last=OTHER), 0, "broken_chain"),
}


def damaged_files():
    """None can be read, and none accuses anybody."""
    honest = ShoeEvidence()
    text = honest.text()
    header, rules, head, *records, end = text.splitlines(keepends=True)
    yield text.replace('"version": 2', '"version": 1', 1)
    yield "".join([header, rules, records[0], head, *records[1:], end])
    yield "".join([header, head, rules, *records, end])
    yield "".join([header, rules, head, *records, head, end])
    yield "".join([header, rules, head, *records, *[records[0]] * 2_000, end])
    for change in (
        shoe(withheld=True),
        shoe(shown="1s"),
        shoe(client_seed=None),
        shoe(contributions=["AB" * 16]),
        shoe(contributions=CONTRIBUTIONS * 67),
        shoe(dealt=["As  2s"]),
        shoe(dealt=honest.shoe["dealt"] * 3),
        seen(dealt={"-1": "As 2s 3s 4s"}),
        coup(place="7"),
        coup(revision=None),
    ):
        yield edited(change)().text()
    yield ShoeEvidence(rules=SALON | {"shared": SALON["shared"] | {"cut": 406}}).text()
