"""A shoe's draws, against its cards and against what the device holds."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from puntobanco.fair import shares
from puntobanco.fair.audit.draws import CheckedDraw
from puntobanco.fair.audit.findings import Fault, Findings, UnusedShares
from puntobanco.fair.audit.lines import (
    Checked,
    CheckedBet,
    CheckedList,
    CheckedSeries,
    in_order_of_play,
)
from puntobanco.fair.audit.shoe_cards import ShoeCards, card_faults
from puntobanco.game.cards import Card, format_cards, parse_cards
from puntobanco.game.shoe import first_place
from puntobanco.words import audit as words


def with_draws(head: CheckedSeries, lines: list[Checked], findings: Findings) -> list[Checked]:
    """A whole shoe's lines, with the faults that could not be told until its draws were in."""
    assert head.cards  # noqa: S101 - a shoe's own line has them
    lists: dict[int, list[CheckedList]] = defaultdict(list)
    for line in lines:
        if isinstance(line, CheckedList):
            lists[line.position].append(line)
    bets = [line for line in lines if isinstance(line, CheckedBet)]
    draws = {place: draw for place, here in lists.items() if (draw := _first_draw(here))}
    cards = _swapped(head, head.cards, draws)
    cards = cards._replace(known_until=_known_until(cards, bets, has_lists=bool(lists)))
    faults = tuple(card_faults(cards))
    _count_unused(head, draws, findings)
    checked: list[Checked] = [
        head._replace(
            cards=cards, faults=faults + head.faults, is_spoilt=head.is_spoilt or bool(faults)
        ),
        *(_against_lists(bet, lists.get(bet.position, [])) for bet in bets),
        *(_against_shoe(each, here, cards) for here in lists.values() for each in here),
        *_dropped_shares(head, cards, draws),
    ]
    return sorted(checked, key=in_order_of_play)


def _first_draw(lists: list[CheckedList]) -> CheckedDraw | None:
    return next((each.summary.draw for each in lists if each.summary and each.summary.draw), None)


def _swapped(head: CheckedSeries, cards: ShoeCards, draws: dict[int, CheckedDraw]) -> ShoeCards:
    opened = {place: draw.shares for place, draw in draws.items() if place in (cards.dealt or {})}
    if not (opened and cards.order and head.series.server_seed):
        return cards
    order = list(parse_cards(cards.order))
    shares.swap_all(order, head.series.server_seed, opened)
    return cards._replace(order=format_cards(order))


def _known_until(cards: ShoeCards, bets: list[CheckedBet], *, has_lists: bool) -> int | None:
    """Where the house's record is missing, so are the shares that chose the cards.

    They can be dealt again only in a shoe with no sign of shares, as far as the device saw it all.
    """
    if cards.order is None or not (cards.dealt is None or cards.has_lost(cards.next_place)):
        return None
    place = cards.next_place or first_place(Card.parse(cards.order[:2]))
    if not (has_lists or cards.own_shares):
        seen = {bet.position: bet.cards for bet in bets if bet.held and bet.cards}
        seen |= dict(cards.watched)
        while place in seen:
            place += len(seen[place].split())
    return place


def _against_lists(bet: CheckedBet, lists: list[CheckedList]) -> CheckedBet:
    if bet.entry and any(each.summary and bet.entry not in each.summary.entries for each in lists):
        return bet._replace(faults=(*bet.faults, Fault("added_bet", words.RECEIPT_NOT_LISTED())))
    return bet


def _against_shoe(line: CheckedList, here: list[CheckedList], cards: ShoeCards) -> CheckedList:
    """`here` has every list for its place."""
    assert line.summary and here[0].summary  # noqa: S101, PT018 - they are the file's own lines
    draw, first = line.summary.draw, _first_draw(here)
    dealt = (cards.dealt or {}).get(line.position)
    faults = []
    if line.summary.list_hash != here[0].summary.list_hash:
        faults.append(Fault("two_closed_lists", words.LISTS_DIFFER()))
    elif draw and first and draw.draw_hash != first.draw_hash:
        faults.append(Fault("two_closed_lists", words.DRAWS_DIFFER()))
    if dealt and not first:
        faults.append(Fault("two_closed_lists", words.DEALT_WITH_NO_DRAW()))
    if draw and draw.cards != dealt:
        phrase = words.DRAW_NOT_DEALT if dealt else words.DRAW_OF_NO_COUP
        faults.append(Fault("wrong_cards", phrase(given=draw.cards, due=dealt)))
    return line._replace(faults=(*line.faults, *faults))


def _dropped_shares(
    head: CheckedSeries, cards: ShoeCards, draws: dict[int, CheckedDraw]
) -> Iterator[CheckedList]:
    for place, share in cards.own_shares:
        if place in (cards.dealt or {}) and not (place in draws and share in draws[place].shares):
            fault = Fault("dropped_share", words.SHARE_DROPPED())
            yield CheckedList(head.group, place, 0, head.line, head.series, (fault,), None)


def _count_unused(head: CheckedSeries, draws: dict[int, CheckedDraw], findings: Findings) -> None:
    sealed = Counter(seat for draw in draws.values() for seat in draw.sealed)
    unused = Counter(seat for draw in draws.values() for seat in draw.unused)
    room, number = head.series.room or "", head.series.number or 0
    for seat, count in sorted(unused.items()):
        findings.add_unused(UnusedShares(room, number, seat, count, sealed[seat]))
