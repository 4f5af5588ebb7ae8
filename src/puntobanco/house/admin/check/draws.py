"""A shared shoe's closed lists and draws: against their signatures, seals, coups and wagers."""

from collections.abc import Iterator, Sequence

from puntobanco.fair.messages import message_hash
from puntobanco.fair.shares import mix, seal
from puntobanco.fair.signing import Signed
from puntobanco.house.admin.check.problems import Problem
from puntobanco.house.admin.check.referee import Referee, signer_of
from puntobanco.house.rooms.draws import signed_draw, signed_list, slip_hash
from puntobanco.store.play.coups import CoupRow
from puntobanco.store.scans.by_shoe import Placed, Sealed, SharedWager, Stakes
from puntobanco.store.shared.draws import ClosedList, Draw, Rows
from puntobanco.store.shared.shoes import Shoe


def check_closed_list(referee: Referee, shoe: Shoe, closed: ClosedList) -> Iterator[Problem]:
    signed = signed_list(shoe.pair.commitment, closed)
    if not _is_signed(referee, signed) or message_hash(signed.message) != closed.hash:
        detail = f"The closed list for place {closed.place} is not what the house signed."
        yield Problem("bad_signature", detail)


def check_draw(
    referee: Referee, shoe: Shoe, draw: Draw, coup: CoupRow, wagers: Sequence[SharedWager]
) -> Iterator[Problem]:
    commitment, opened = shoe.pair.commitment, [each["share"] for each in draw.shares]
    if not _is_signed(referee, signed_draw(commitment, draw)):
        yield Problem("bad_signature", "The draw is not what the house signed.")
    yield from _check_shares(commitment, draw.closed_list, draw.shares)
    if draw.mix != (mix(commitment, draw.place, opened) if opened else None):
        yield Problem("wrong_share", "The draw's mix does not follow from its shares.")
    if draw.cards != coup.cards:
        yield Problem("wrong_cards", "The draw has other cards than its coup.")
    yield from _check_wagers(shoe, draw, wagers)


def check_waiting(
    placed: Placed, undrawn: Sequence[ClosedList], held: Sequence[Stakes], seals: Sequence[Sealed]
) -> Iterator[Problem]:
    """A list has no draw only while its shares are opening, or if a restore came first."""
    shoe, waiting = placed.shoe, None
    for closed in undrawn:
        if closed.place == shoe.place and placed.is_opening:
            waiting = closed
        elif not (closed.place == shoe.place and shoe.pair.retired_by):
            yield Problem("wrong_draw", f"The closed list for place {closed.place} has no draw.")
    if waiting is None:
        if placed.is_opening:
            yield Problem("wrong_draw", "The room waits for shares, but has no closed list.")
        return
    if [each.bets for each in held if each.bets] != [e["bets"] for e in waiting.seats if e["bets"]]:
        yield Problem("wrong_slip", "The bets on the seats are not those in the closed list.")
    if {each.seat: each.seal for each in seals} != _seals(waiting):
        yield Problem("wrong_share", "The room's seals are not those in the closed list.")
    opened = [{"seat": each.seat, "share": each.share} for each in seals if each.share]
    yield from _check_shares(shoe.pair.commitment, waiting, opened)


def _check_shares(commitment: str, closed: ClosedList, opened: Rows) -> Iterator[Problem]:
    seals, seats = _seals(closed), [each["seat"] for each in opened]
    if seats != sorted(set(seats)):
        yield Problem("wrong_share", "The shares are not in seat order.")
    if any(seal(commitment, closed.place, e["share"]) != seals.get(e["seat"]) for e in opened):
        yield Problem("wrong_share", "A share is not the one that its seat sealed.")


def _check_wagers(shoe: Shoe, draw: Draw, wagers: Sequence[SharedWager]) -> Iterator[Problem]:
    listed = {each["slip"]: each for each in draw.closed_list.seats if each["bets"]}
    paid = {}
    for _, player, wager in wagers:
        stakes = {spot_id: bet["stake_cents"] for spot_id, bet in wager.bets.items()}
        entry = listed.pop(slip_hash(player, shoe, draw.place, wager.revision or 0, stakes), None)
        if entry is None or entry["bets"] != stakes:
            yield Problem("added_bet", "The wager is not in the coup's closed list.", player)
        else:
            paid[entry["seat"]] = wager.staked_cents, wager.returned_cents
    if listed:
        yield Problem("dropped_bet", "A bet in the closed list has no wager.")
    results = [(e["seat"], (e["staked_cents"], e["returned_cents"])) for e in draw.results]
    if results != sorted(paid.items()):
        yield Problem("wrong_payout", "The draw's results are not those of the listed wagers.")


def _seals(closed: ClosedList) -> dict[int, str]:
    return {each["seat"]: each["seal"] for each in closed.seats if each["seal"]}


def _is_signed(referee: Referee, signed: Signed) -> bool:
    return signer_of(referee.signing_key).sign(signed.message).signature == signed.signature
