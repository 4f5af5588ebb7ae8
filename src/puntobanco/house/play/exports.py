"""A player's whole history, read in short transactions so that no deal waits for it."""

from collections.abc import AsyncIterator, Iterator
from operator import attrgetter
from typing import NamedTuple

from puntobanco.formats.export.records import (
    Closing,
    Draw,
    ExportedCoup,
    Header,
    Notice,
    Series,
    Withdrawal,
    Writer,
)
from puntobanco.formats.export.records import Record as ExportRecord
from puntobanco.formats.export.records import Shoe as ExportedShoe
from puntobanco.formats.times import format_time
from puntobanco.game.errors import InputError
from puntobanco.game.rules import TableRules
from puntobanco.house.errors import NotFoundError
from puntobanco.house.house import House
from puntobanco.house.play import receipts, series
from puntobanco.house.play.series import Part
from puntobanco.house.restore import notices
from puntobanco.house.rooms import shoe_views
from puntobanco.house.transaction import PlayerTransaction
from puntobanco.store.play import coups, seed_pairs
from puntobanco.store.play.coups import Record
from puntobanco.store.play.seed_pairs import SeedPair
from puntobanco.store.restore import restores
from puntobanco.store.restore.restores import Restore
from puntobanco.store.shared import draws, rooms, sittings, slips
from puntobanco.store.shared.shoes import Shoe
from puntobanco.words import play as words

BATCH = 500
DRAW_BATCH_PLACES = 50
"""About ten draws, each of which lists every seat."""


class _Plan(NamedTuple):
    """The history as it stood when the export began. Coups dealt since are left out."""

    header: Header
    first_pair: int
    last_pair: SeedPair | None
    shoe_ids: range
    restores: list[Restore]


class _ShoeRead(NamedTuple):
    records: list[ExportRecord]
    id: int
    draw_places: range
    """Where its draws are, which follow its other records."""


class _Place(NamedTuple):
    pair: int
    nonce: int


async def export(
    house: House,
    token: str,
    writer: type[Writer],
    only_pair: int | None = None,
    only_shoe: str | None = None,
) -> AsyncIterator[str]:
    """Any refusal comes now, before the first piece of text."""
    if only_shoe is None:
        plan = await house.view(token, _plan, only_pair)
    elif only_pair is None:
        plan = await house.view(token, _plan_for_shoe, only_shoe)
    else:
        raise InputError("bad_field", "Ask for one pair or one shoe, not both.")
    return _pieces(house, token, plan, writer(plan.header))


async def _pieces(house: House, token: str, plan: _Plan, writer: Writer) -> AsyncIterator[str]:
    yield writer.start()
    place = _Place(plan.first_pair, 0)
    while plan.last_pair and place.pair <= plan.last_pair.number:
        records, place = await house.view(token, _next_pairs, place, plan.last_pair, plan.restores)
        yield writer.write(records)
    shoe_ids = plan.shoe_ids
    while shoe_ids:
        shoe = await house.view(token, _next_shoe, shoe_ids, plan)
        if shoe is None:
            break
        yield writer.write(shoe.records)
        for start in range(0, len(shoe.draw_places), DRAW_BATCH_PLACES):
            places = shoe.draw_places[start : start + DRAW_BATCH_PLACES]
            yield writer.write(await house.view(token, _draws, shoe.id, places))
        shoe_ids = range(shoe.id + 1, shoe_ids.stop)
    yield writer.finish()


def _plan(player_tx: PlayerTransaction, only_pair: int | None) -> _Plan:
    tx, player = player_tx.tx, player_tx.player
    if only_pair is not None and not _has_pair(player_tx, only_pair):
        raise NotFoundError("unknown_pair", words.UNKNOWN_PAIR())
    last = only_pair or player.pair_number
    last_pair = seed_pairs.by_number(tx, player.id, last) if last else None
    offered = _rules(player_tx, coups.rules_hashes(tx, player.id))
    rules = {digest: each for digest, each in offered.items() if not each.shared}
    shoe_ids = range(0)
    if only_pair is None and (newest := sittings.newest(tx, player.id, 1, coups.MAX_ID)):
        rules |= _rules(player_tx, sittings.rules_hashes(tx, player.id))
        shoe_ids = range(1, newest[0].shoe_id + 1)
    found = _retiring(player_tx, last_pair) if only_pair else restores.of_player(tx, player.id)
    numbers = range(only_pair or 1, last + 1)
    has_semicolons = seed_pairs.any_client_seed_holds(tx, player.id, numbers, ";")
    header = _header(player_tx, rules, shoe_ids, found)._replace(
        has_semicolons=has_semicolons,
        has_draws=bool(shoe_ids) and draws.any_of_player(tx, player.id),
    )
    return _Plan(header, numbers.start, last_pair, shoe_ids, found)


def _retiring(player_tx: PlayerTransaction, pair: SeedPair | None) -> list[Restore]:
    return [restores.numbered(player_tx.tx, pair.retired_by)] if pair and pair.retired_by else []


def _has_pair(player_tx: PlayerTransaction, number: int) -> bool:
    if not 0 < number <= player_tx.player.pair_number:
        return False
    return seed_pairs.following(player_tx.tx, player_tx.player.id, number - 1).number == number


def _plan_for_shoe(player_tx: PlayerTransaction, commitment: str) -> _Plan:
    shoe = shoe_views.committed_to(player_tx.tx, commitment)
    if sittings.one(player_tx.tx, player_tx.player.id, shoe.id) is None:
        raise NotFoundError("unknown_shoe", words.NO_PART_IN_SHOE())
    shoe_ids = range(shoe.id, shoe.id + 1)
    found = _retiring(player_tx, shoe.pair)
    header = _header(player_tx, _rules(player_tx, [shoe.rules_hash]), shoe_ids, found)
    has_draws = draws.first_place(player_tx.tx, shoe.id) is not None
    return _Plan(header._replace(has_draws=has_draws), 1, None, shoe_ids, found)


def _rules(player_tx: PlayerTransaction, hashes: list[str]) -> dict[str, TableRules]:
    return {digest: player_tx.rulebook.rules_by_hash(player_tx.tx, digest) for digest in hashes}


def _header(
    player_tx: PlayerTransaction,
    rules: dict[str, TableRules],
    shoe_ids: range,
    found: list[Restore],
) -> Header:
    now, signer = format_time(player_tx.now_ms), player_tx.signer
    given = tuple(
        Notice(*notices.terms(each), notices.signed_notice(signer, each).signature)
        for each in found
    )
    header = Header(
        player_tx.player.public_id, signer.public_key, now, rules, bool(shoe_ids), given
    )
    return header._replace(keeps_secret=bool(found) and restores.keeps_secret(player_tx.tx))


def _next_shoe(player_tx: PlayerTransaction, ids: range, plan: _Plan) -> _ShoeRead | None:
    """The player's first shoe among these."""
    tx, player_id = player_tx.tx, player_tx.player.id
    sitting = sittings.following(tx, player_id, ids.start - 1)
    if sitting is None or sitting.shoe_id not in ids:
        return None
    part, empty = series.of_shoe(player_tx, sitting), _ShoeRead([], sitting.shoe_id, range(0))
    if not (part.shoe and part.pair.client_seed):  # it was never shuffled
        return empty
    dealt = coups.of_pair(tx, player_id, part.pair.id, range(1))
    records = opening_records(player_tx, part, dealt, plan.restores)
    first = draws.first_place(tx, sitting.shoe_id)
    if first is None or not records:
        return empty._replace(records=records)
    if plan.header.has_draws:
        return _ShoeRead(records, sitting.shoe_id, range(first, part.shoe.place))
    count = sum(coup.place < first for coup in coups.of_shoe(tx, sitting.shoe_id).values())
    return empty._replace(records=[*_before_first_draw(records, first, count)])


def _before_first_draw(
    records: list[ExportRecord], place: int, dealt: int
) -> Iterator[ExportRecord]:
    """The shoe as it stood then. That draw came after a header whose version can't hold it."""
    for record in records:
        if not isinstance(record, Series):
            if record.place < place:
                yield record
        elif shoe := record.shoe:
            so_far = shoe._replace(dealt=shoe.dealt[:dealt])
            yield record._replace(server_seed=None, closing=None, shoe=so_far)


def _draws(player_tx: PlayerTransaction, shoe_id: int, places: range) -> list[Draw]:
    return [
        Draw(
            place=draw.place,
            seats=draw.closed_list.seats,
            closed_list_signature=draw.closed_list.signature,
            shares=draw.shares,
            cards=draw.cards.split(),
            results=draw.results,
            signature=draw.signature,
        )
        for draw in draws.between(player_tx.tx, shoe_id, places)
    ]


def _next_pairs(
    player_tx: PlayerTransaction, place: _Place, last_pair: SeedPair, found: list[Restore]
) -> tuple[list[ExportRecord], _Place]:
    """About a batch of records from this place on, and the place after them."""
    tx, player_id = player_tx.tx, player_tx.player.id
    records: list[ExportRecord] = []
    while len(records) < BATCH and place.pair <= last_pair.number:
        pair = seed_pairs.following(tx, player_id, place.pair - 1)
        if pair.number == last_pair.number:
            pair = last_pair
        end = min(place.nonce + BATCH, pair.next_nonce)
        dealt = coups.of_pair(tx, player_id, pair.id, range(place.nonce, end))
        if place.nonce == 0:
            records += opening_records(player_tx, series.of_pair(pair), dealt, found)
        else:
            records += map(_exported_coup, dealt)
        place = _Place(pair.number, end) if end < pair.next_nonce else _Place(pair.number + 1, 0)
    return records, place


def opening_records(
    player_tx: PlayerTransaction, part: Part, dealt: list[Record], found: list[Restore]
) -> list[ExportRecord]:
    """The series, and then the player's first coups in it, with any withdrawals among them."""
    pair, shoe = part.pair, part.shoe
    closing = receipts.signed_closing(player_tx, part)
    played: list[ExportedCoup | Withdrawal] = [*map(_exported_coup, dealt)]
    if shoe:
        room = rooms.by_id(player_tx.tx, shoe.room_id).name
        committed = receipts.signed_shoe(player_tx.signer, room, shoe)
        cards = [coup.cards for coup in coups.of_shoe(player_tx.tx, shoe.id).values()]
        of_shoe = ExportedShoe(room, shoe.rules_hash, shoe.contributions, str(shoe.shown), cards)
        played += _withdrawals(player_tx, shoe, {each.place for each in played})
        played.sort(key=attrgetter("place"))
    else:
        committed, of_shoe = receipts.signed_commitment(player_tx, pair), None
    head = Series(
        number=pair.number,
        commitment=pair.commitment,
        commitment_signature=committed.signature,
        client_seed=pair.client_seed,
        server_seed=closing.message["server_seed"] if closing else None,
        closing=closing
        and Closing(pair.next_nonce, part.coups, part.last_receipt, closing.signature),
        retired=notices.retirement(player_tx, pair, found),
        shoe=of_shoe,
    )
    return [head, *played]


def _withdrawals(
    player_tx: PlayerTransaction, shoe: Shoe, settled: set[int]
) -> Iterator[Withdrawal]:
    tx, player_id = player_tx.tx, player_tx.player.id
    for place in slips.places(tx, player_id, shoe.id) - settled:
        slip = slips.newest(tx, player_id, shoe.id, place)
        if slip and not slip.bets:
            yield Withdrawal(
                place, slip.revision, receipts.signed_slip(player_tx, shoe, slip).signature
            )


def _exported_coup(record: Record) -> ExportedCoup:
    coup, wager = record.coup, record.wager
    return ExportedCoup(
        id=wager.coup_id,
        table=wager.table_id,
        dealt_at=format_time(coup.dealt_ms),
        commitment=record.commitment,
        client_seed=record.client_seed,
        nonce=coup.nonce,
        place=coup.place,
        rules_hash=coup.rules_hash,
        revision=wager.revision,
        cards=coup.cards.split(),
        winner=coup.winner,
        bets=wager.bets,
        balance_cents=wager.balance_cents,
        previous=wager.previous_receipt,
        signature=wager.signature,
    )
