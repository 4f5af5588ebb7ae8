"""A shoe whose first coups were drawn with shares, dealt by the model, and ways to spoil it."""

import copy
import hashlib

from tests.support import model
from tests.support.evidence.shoe_evidence import (
    BET_ON,
    PLAYER,
    STAKES,
    ShoeEvidence,
    digest,
    message,
    signature,
)
from tests.support.evidence.shoe_forgeries import FORGED, dealt, shoe, withhold

DRAWN = 12
OURS, THEIRS, SLEEPER = 1, 2, 7
"""Seats. The last never opens its share in time."""
THEIR_BETS = {"player": 2000}
_SLIP = ("commitment", "client_seed", "place", "rules_hash", "revision")


def share_of(seat, place):
    return hashlib.sha256(f"{seat} {place}".encode()).hexdigest()


class DrawnShoe(ShoeEvidence):
    version = 5

    def __init__(self, opened=lambda at: (OURS, THEIRS)):
        """`opened` gives the seats whose shares each coup uses, from its number."""
        self._opened = opened
        super().__init__()
        self.draws = [self._draw(at) for at in range(DRAWN)]
        self.sign_draws()
        self.lists = [self.closed_list(draw) for draw in self.draws]
        self.shoe["seen"]["shares"] = {
            str(place): share_of(OURS, place)
            for at, place in enumerate(self.places[:DRAWN])
            if OURS in opened(at)
        }
        self.notices = []

    def shuffled(self, seed, client_seed):
        order = super().shuffled(seed, client_seed)
        place = 1 + (model.value(order[0]) or 10)
        for at in range(DRAWN):
            shares = [share_of(seat, place) for seat in self._opened(at)]
            order = model.swapped(order, seed, place, shares)
            place += sum(map(len, model.play(order[place:])))
        return order

    def _draw(self, at):
        place, cards = self.places[at], self.shoe["dealt"][at].split()
        bets = {OURS: STAKES if at in BET_ON else {}, THEIRS: THEIR_BETS, SLEEPER: {}}
        return {
            "record": "draw",
            "place": place,
            "seats": [self.listed(place, seat, each) for seat, each in bets.items()],
            "shares": [{"seat": seat, "share": share_of(seat, place)} for seat in self._opened(at)],
            "cards": cards,
            "results": [result(seat, each, cards) for seat, each in bets.items() if each],
        }

    def listed(self, place, seat, bets):
        player = PLAYER if seat == OURS else f"player {seat}"
        slip = message("slip", self._terms(place, 2), *_SLIP, player=player, bets=bets)
        seal = model.seal(self.shoe["commitment"], place, share_of(seat, place))
        return {"seat": seat, "bets": bets, "slip": digest(slip) if bets else None, "seal": seal}

    def _closed(self, draw):
        return message("closed_list", draw, "place", "seats", commitment=self.shoe["commitment"])

    def closed_list(self, draw):
        fields = {"place": draw["place"], "seats": copy.deepcopy(draw["seats"])}
        return {"record": "closed_list", **fields, "signature": signature(self._closed(draw))}

    def sign_draws(self):
        for draw in self.draws:
            closed = self._closed(draw)
            signed = message("draw", draw, "place", "shares", "cards", "results")
            signed |= {"commitment": closed["commitment"], "closed_list": digest(closed)}
            draw |= {"closed_list_signature": signature(closed), "signature": signature(signed)}

    def shares(self):
        """As `GET /shoes/{commitment}` gives them."""
        return {str(d["place"]): [each["share"] for each in d["shares"]] for d in self.draws}

    def records(self):
        return [*self.notices, *super().records(), *self.lists, *self.draws]

    def csv(self):
        return super().csv(self.draws)


def result(seat, bets, cards):
    returned = sum(model.returned_cents(*bet, *model.play(cards)) for bet in bets.items())
    return {"seat": seat, "staked_cents": sum(bets.values()), "returned_cents": returned}


def made(*changes, **options):
    """The house signs whatever the changes leave."""

    def make():
        evidence = DrawnShoe(**options)
        for change in changes:
            change(evidence)
        evidence.sign()
        evidence.sign_draws()
        return evidence

    return make


def unsigned(change):
    def make():
        evidence = DrawnShoe()
        change(evidence)
        return evidence

    return make


def cut_at(count):
    def change(e):
        dealt(count)(e)
        end = e.places[count]
        e.coups, e.withdrawals, e.draws = (
            [each for each in records if each["place"] < end]
            for records in (e.coups, e.withdrawals, e.draws)
        )

    return change


def while_opening(e):
    """The device has the list of a coup that is not dealt yet, and its share was accepted."""
    cut_at(11)(e)
    del e.shoe["seen"]["dealt"][str(e.places[11])]


def retired(e):
    times = {"backup_at": "2030-01-01T00:00:00.000Z", "restored_at": "2030-01-02T00:00:00.000Z"}
    notice = message("restore", {}, **times, first_number=1_000_000)
    retirement = message("retirement", e.shoe, "commitment", restore=digest(notice))
    e.notices = [{"record": "restore", **notice, "signature": signature(notice)}]
    e.shoe["retired"] = {"restore": digest(notice), "signature": signature(retirement)}


def no_draws_given(e):
    e.draws = []


def no_lists_held(e):
    e.lists = []
    e.shoe["seen"]["shares"] = None


def missed_the_first_coup(e):
    del e.shoe["seen"]["dealt"][str(e.places[0])], e.held[0], e.slips[0]


def accepted(e):
    e.shoe["seen"]["shares"][str(e.places[1])] = share_of(OURS, e.places[1])


def late_result(e):
    draw = e.draws[1]
    draw["results"].append(result(SLEEPER, {"tie": 500}, draw["cards"]))


def late_bet_in_another_list(e):
    e.draws[1]["seats"][2] = e.listed(e.places[1], SLEEPER, {"tie": 500})
    late_result(e)


def second_list(e):
    e.lists.append(e.closed_list(e.draws[1] | {"seats": e.draws[1]["seats"][:2]}))


def own_bet_unlisted(e):
    e.draws[1]["seats"][0] = e.listed(e.places[1], OURS, {})
    del e.draws[1]["results"][0]
    e.lists[1] = e.closed_list(e.draws[1])


def another_seal(e):
    e.draws[1]["seats"][1]["seal"] = "e" * 64
    e.lists[1] = e.closed_list(e.draws[1])


def other_suit_drawn(e):
    card = e.draws[1]["cards"][0]
    e.draws[1]["cards"][0] = card[0] + ("h" if card[1] == "s" else "s")


def shares_named_but_not_used(e):
    place = e.places[1]
    e.draws[1]["shares"] = [{"seat": OURS, "share": share_of(OURS, place)}]


def second_draw(e):
    e.draws.append(e.draws[1] | {"shares": []})


def at_one(*seats):
    return lambda at: seats if at == 1 else (OURS, THEIRS)


SECRET = shoe(server_seed=None)

# Verified, failed, unrevealed and undone.
HONEST = {
    "honest": (made(), (4, 0, 0, 0)),
    "no share opened": (made(opened=lambda at: ()), (4, 0, 0, 0)),
    "own share late": (made(opened=at_one(THEIRS)), (4, 0, 0, 0)),
    "an export alone": (made(no_lists_held), (4, 0, 0, 0)),
    "secret": (made(SECRET, dealt(DRAWN)), (0, 0, 4, 0)),
    "opening": (made(SECRET, while_opening), (0, 0, 4, 0)),
    "retired while opening": (made(while_opening, retired), (4, 0, 0, 0)),
    "retired midway": (made(cut_at(3), retired), (2, 0, 0, 2)),
    "retired before any draw": (made(cut_at(0), retired), (0, 0, 0, 4)),
    "retired, with its shares unseen": (
        made(cut_at(0), retired, no_lists_held, missed_the_first_coup),
        (0, 0, 0, 3),
    ),
    "retired in secret": (made(SECRET, cut_at(3), retired), (0, 0, 4, 0)),
    "withheld": (unsigned(lambda e: (withhold(e), no_draws_given(e))), (0, 0, 4, 0)),
}

# Each is in the second coup. How many coups fail, and exactly the codes that it earns.
CHEATS = {
    "a share left out": (made(accepted, opened=at_one(THEIRS)), 1, "dropped_share"),
    "a share that was not sealed": (made(another_seal), 1, "wrong_share"),
    "shares in another order": (made(opened=at_one(THEIRS, OURS)), 1, "wrong_share"),
    "a share twice": (made(opened=at_one(OURS, OURS, THEIRS)), 1, "wrong_share"),
    "a bet added after the close": (made(late_result), 1, "added_bet"),
    "own bet not on the list": (made(own_bet_unlisted), 1, "added_bet"),
    "a bet added in another list": (made(late_bet_in_another_list), 1, "two_closed_lists"),
    "two lists held": (made(second_list), 1, "two_closed_lists"),
    "two draws": (made(second_draw), 1, "two_closed_lists"),
    "a listed bet not settled": (made(lambda e: e.draws[1]["results"].pop()), 1, "dropped_bet"),
    "another seat overpaid": (
        made(lambda e: e.draws[1]["results"][1].update(returned_cents=4001)),
        1,
        "wrong_payout",
    ),
    "other cards in the draw": (made(other_suit_drawn), 1, "wrong_cards"),
    "other cards than the shares give": (
        made(shares_named_but_not_used, opened=at_one()),
        4,
        "wrong_cards",
    ),
    "a draw removed": (made(no_lists_held, lambda e: e.draws.pop(1)), 4, "wrong_cards"),
    "every share left out, and the draw hidden": (
        made(accepted, lambda e: e.draws.pop(1), opened=at_one()),
        1,
        "dropped_share two_closed_lists",
    ),
    "a forged draw": (unsigned(lambda e: e.draws[1].update(signature=FORGED)), 1, "bad_signature"),
    "a forged list": (
        unsigned(lambda e: e.draws[1].update(closed_list_signature=FORGED)),
        1,
        "bad_signature",
    ),
    "a forged held list": (
        unsigned(lambda e: e.lists[1].update(signature=FORGED)),
        1,
        "bad_signature",
    ),
}
