"""A shared coup's closed list and draw, checked alone. None of it needs the server seed."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from puntobanco.fair import messages, shares
from puntobanco.fair.audit.findings import Fault
from puntobanco.fair.audit.play import replay
from puntobanco.fair.audit.series import ListClaim, SeriesClaim
from puntobanco.fair.messages import Message, message_hash
from puntobanco.fair.signing import is_signed_by
from puntobanco.game.bets import settle
from puntobanco.game.cards import Card
from puntobanco.game.coup import Coup
from puntobanco.game.errors import InputError
from puntobanco.game.rules import TableRules
from puntobanco.words import audit as words
from puntobanco.words.figures import Money

Row = Mapping[str, Any]


class CheckedDraw(NamedTuple):
    draw_hash: str
    cards: str
    shares: tuple[str, ...]
    sealed: tuple[int, ...]
    unused: tuple[int, ...]
    """These two are seats."""


class ListSummary(NamedTuple):
    """What the walk needs of a closed list, which is much less than the list."""

    list_hash: str
    entries: frozenset[str]
    """The `entry` of each seat that has bets."""
    draw: CheckedDraw | None


def entry(slip_hash: str, bets: Mapping[str, int]) -> str:
    return message_hash({"slip": slip_hash, "bets": dict(bets)})


def check_list(series: SeriesClaim, claim: ListClaim) -> tuple[ListSummary, list[Fault]]:
    coup: dict[str, Any] = {"commitment": series.commitment or "", "place": claim.place}
    closed = messages.closed_list_message(**coup, seats=claim.seats)
    entries = frozenset(entry(seat["slip"], seat["bets"]) for seat in claim.seats if seat["slip"])
    summary = ListSummary(message_hash(closed), entries, None)
    signed = [(closed, claim.signature, words.UNSIGNED_CLOSED_LIST)]
    faults: list[Fault] = []
    if given := claim.draw:
        draw = messages.draw_message(
            **coup,
            closed_list=summary.list_hash,
            shares=given.shares,
            cards=given.cards,
            results=given.results,
        )
        signed.append((draw, given.signature, words.UNSIGNED_DRAW))
        faults += draw_faults(closed, draw, given.rules)
        summary = summary._replace(draw=_summary(closed, draw))
    if signers := series.signers:
        key = signers.house_key if given else signers.seen_key
        for message, signature, phrase in signed:
            if not is_signed_by(key, message, signature):
                faults.append(Fault("bad_signature", phrase()))
    return summary, faults


def _summary(closed: Message, draw: Message) -> CheckedDraw:
    used = {each["seat"] for each in draw["shares"]}
    sealed = tuple(each["seat"] for each in closed["seats"] if each["seal"])
    opened = tuple(each["share"] for each in draw["shares"])
    unused = tuple(seat for seat in sealed if seat not in used)
    return CheckedDraw(message_hash(draw), " ".join(draw["cards"]), opened, sealed, unused)


def draw_faults(closed: Message, draw: Message, rules: TableRules | None) -> Iterator[Fault]:
    """Of a draw, against the closed list that it names."""
    yield from _share_faults(closed, draw["shares"])
    played = rules and replay(rules, [Card.parse(card) for card in draw["cards"]])
    if isinstance(played, Fault):
        yield played
    waiting = {each["seat"]: each["bets"] for each in closed["seats"]}
    for result in draw["results"]:
        bets = waiting.pop(result["seat"], {})
        if fault := _stake_fault(result["seat"], result["staked_cents"], bets):
            yield fault
        elif rules and isinstance(played, Coup):
            yield from _payout_faults(result, bets, rules, played)
    yield from filter(None, (_stake_fault(seat, 0, bets) for seat, bets in waiting.items()))


def _share_faults(closed: Message, opened: Sequence[Row]) -> Iterator[Fault]:
    # A free choice of order, or of a seat's two seals, would be a choice of cards.
    if not (_is_in_seat_order(closed["seats"]) and _is_in_seat_order(opened)):
        yield Fault("wrong_share", words.SHARES_OUT_OF_ORDER())
    seals = {each["seat"]: each["seal"] for each in reversed(closed["seats"])}
    for each in opened:
        due = shares.seal(closed["commitment"], closed["place"], each["share"])
        if seals.get(each["seat"]) != due:
            yield Fault("wrong_share", words.SHARE_NOT_SEALED(seat=str(each["seat"])))


def _is_in_seat_order(rows: Sequence[Row]) -> bool:
    return all(one["seat"] < other["seat"] for one, other in pairwise(rows))


def _stake_fault(seat: int, settled: int, bets: Mapping[str, int]) -> Fault | None:
    if settled == (listed := sum(bets.values())):
        return None
    detail = words.STAKE_NOT_LISTED(seat=str(seat), given=Money(settled), due=Money(listed))
    return Fault("added_bet" if settled > listed else "dropped_bet", detail)


def _payout_faults(
    result: Row, bets: Mapping[str, int], rules: TableRules, played: Coup
) -> Iterator[Fault]:
    seat, given = str(result["seat"]), result["returned_cents"]
    try:
        due = sum(each.returned_cents for each in settle(rules, played, bets).values())
    except InputError as refusal:
        yield Fault("wrong_payout", words.SEAT_BETS_REFUSED(seat=seat, reason=refusal.reason))
        return
    if given != due:
        detail = words.SEAT_WRONG_PAYOUT(seat=seat, given=Money(given), due=Money(due))
        yield Fault("wrong_payout", detail)
