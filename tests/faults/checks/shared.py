"""Shared tables: every shoe dealt again by the model, and every slip followed to its coup."""

import hashlib
from collections import defaultdict

from tests.faults.checks.coups import hands_of, stakes_of
from tests.faults.checks.findings import CARDS, DOUBLED, EVENTS, LOST
from tests.support import model


def cards_of(shoe):
    return model.shared_shoe(shoe["server_seed"], shoe["client_seed"], shoe["shares"])


def check_room(heard, shoes):
    dealt = []
    for shoe in (each for each in shoes if each["shown"]):
        joined = ":".join([shoe["commitment"], *shoe["contributions"]])
        seeds = model.commitment(shoe["server_seed"]), hashlib.sha256(joined.encode()).hexdigest()
        if seeds != (shoe["commitment"], shoe["client_seed"]):
            yield CARDS, f"the seeds of shoe {shoe['commitment']}"
        cards = cards_of(shoe)
        place = 1 + (model.value(cards[0]) or 10)
        for written in shoe["dealt"]:
            player, banker = model.play(cards[place:])
            end = place + len(player) + len(banker)
            if written.split() != cards[place:end]:
                yield CARDS, f"place {place} of shoe {shoe['commitment']}"
            dealt.append((shoe["commitment"], place, (player, banker)))
            place = end
    # The watcher left before the room closed, so it may have missed the end.
    if [(coup["commitment"], coup["place"], hands_of(coup)) for coup in heard] != dealt[
        : len(heard)
    ]:
        yield EVENTS, f"{len(heard)} coups heard are not the first of the {len(dealt)} dealt"


def slips_by_coup(diary):
    """The revisions and their bets, in order, by the coup's shoe and place."""
    found = defaultdict(list)
    for request, answers in diary.accepted("slip"):
        for revision in {answer["slip"]["message"]["revision"] for answer in answers}:
            body = request.body
            found[body["commitment"], body["place"]].append((revision, body["bets"]))
    return {coup: sorted(slips, key=lambda slip: slip[0]) for coup, slips in found.items()}


def check_slips(diary, records):
    """A player's last slip on a coup is settled once, unless it took the bets back."""
    for request, answers in diary.accepted("slip"):
        if any(answer["slip"] != answers[0]["slip"] for answer in answers):
            yield DOUBLED, f"key {request.key} got different slips"
    owed = []
    for coup, slips in slips_by_coup(diary).items():
        revisions = [revision for revision, _ in slips]
        if revisions != list(range(1, len(slips) + 1)):
            kind = LOST if len(set(revisions)) < len(revisions) else DOUBLED
            yield kind, f"the slips on {coup} have the revisions {revisions}"
        if slips[-1][1]:
            owed.append((*coup, *slips[-1]))
    for coup in (each for each in records.coups if each["room"]):
        settled = coup["commitment"], coup["place"], coup["revision"], stakes_of(coup)
        if settled in owed:
            owed.remove(settled)
        else:
            yield DOUBLED, f"coup {coup['id']} settles no last slip"
    for slip in owed:
        yield LOST, f"the slip {slip}"


def check_contributions(diary, shoes):
    published = {shoe["commitment"]: shoe["contributions"] for shoe in shoes if shoe["shown"]}
    for request, answers in diary.accepted("contribution"):
        commitment, standing = request.body["commitment"], answers[0]["you"]["contribution"]
        if commitment in published and published[commitment].count(standing) != 1:
            yield LOST, f"the contribution {standing} to shoe {commitment}"


def check_shares(diary, shoes):
    used = {shoe["commitment"]: shoe["shares"] for shoe in shoes}
    for request, _ in diary.accepted("share"):
        commitment, place, share = (request.body[key] for key in ("commitment", "place", "share"))
        if used[commitment].get(str(place), []).count(share) != 1:
            yield LOST, f"the share {share} at place {place} of shoe {commitment}"
