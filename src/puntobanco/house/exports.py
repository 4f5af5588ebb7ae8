"""A player's whole history, read in short transactions so that no deal waits for it."""

from collections.abc import AsyncIterator
from typing import NamedTuple

from puntobanco.formats.export.records import Closing, ExportedCoup, Header, Notice, Series, Writer
from puntobanco.formats.export.records import Record as ExportRecord
from puntobanco.formats.times import format_time
from puntobanco.game.errors import InputError
from puntobanco.game.rules import TableRules
from puntobanco.house import notices, receipts
from puntobanco.house.errors import NotFoundError
from puntobanco.house.house import House
from puntobanco.house.rooms import exports as shoe_exports
from puntobanco.house.rooms import shoe_views
from puntobanco.house.visit import Visit
from puntobanco.store import coups, restores, seed_pairs, sittings
from puntobanco.store.coups import Record
from puntobanco.store.restores import Restore
from puntobanco.store.seed_pairs import SeedPair

_BATCH = 500


class _Plan(NamedTuple):
    """The history as it stood when the export began. Coups dealt since are left out."""

    header: Header
    first_pair: int
    last_pair: SeedPair | None
    shoe_ids: range
    restores: list[Restore]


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
        records, place = await house.view(token, _batch, place, plan.last_pair, plan.restores)
        yield writer.write(records)
    shoe_ids = plan.shoe_ids
    while shoe_ids:
        shoe_records, shoe_ids = await house.view(token, _next_shoe, shoe_ids, plan.restores)
        yield writer.write(shoe_records)
    yield writer.finish()


def _plan(visit: Visit, only_pair: int | None) -> _Plan:
    tx, player = visit.tx, visit.player
    if only_pair is not None and not _has_pair(visit, only_pair):
        raise NotFoundError("unknown_pair", "You have no seed pair with that number.")
    last = only_pair or player.pair_number
    last_pair = seed_pairs.by_number(tx, player.id, last) if last else None
    offered = _rules(visit, coups.rules_hashes(tx, player.id))
    rules = {digest: each for digest, each in offered.items() if not each.shared}
    shoe_ids = range(0)
    if only_pair is None and (newest := sittings.newest(tx, player.id, 1, coups.MAX_ID)):
        rules |= _rules(visit, sittings.rules_hashes(tx, player.id))
        shoe_ids = range(1, newest[0].shoe_id + 1)
    found = _retiring(visit, last_pair) if only_pair else restores.of_player(tx, player.id)
    numbers = range(only_pair or 1, last + 1)
    has_semicolons = seed_pairs.any_client_seed_holds(tx, player.id, numbers, ";")
    header = _header(visit, rules, shoe_ids, found)._replace(has_semicolons=has_semicolons)
    return _Plan(header, numbers.start, last_pair, shoe_ids, found)


def _retiring(visit: Visit, pair: SeedPair | None) -> list[Restore]:
    return [restores.numbered(visit.tx, pair.retired_by)] if pair and pair.retired_by else []


def _has_pair(visit: Visit, number: int) -> bool:
    if not 0 < number <= visit.player.pair_number:
        return False
    return seed_pairs.following(visit.tx, visit.player.id, number - 1).number == number


def _plan_for_shoe(visit: Visit, commitment: str) -> _Plan:
    shoe = shoe_views.committed_to(visit.tx, commitment)
    if sittings.one(visit.tx, visit.player.id, shoe.id) is None:
        raise NotFoundError("unknown_shoe", "You had no part in that shoe.")
    shoe_ids = range(shoe.id, shoe.id + 1)
    found = _retiring(visit, shoe.pair)
    header = _header(visit, _rules(visit, [shoe.rules_hash]), shoe_ids, found)
    return _Plan(header, 1, None, shoe_ids, found)


def _rules(visit: Visit, hashes: list[str]) -> dict[str, TableRules]:
    return {digest: visit.rulebook.rules_by_hash(visit.tx, digest) for digest in hashes}


def _header(
    visit: Visit, rules: dict[str, TableRules], shoe_ids: range, found: list[Restore]
) -> Header:
    now, signer = format_time(visit.now_ms), visit.signer
    given = tuple(
        Notice(*notices.terms(each), notices.signed_notice(signer, each).signature)
        for each in found
    )
    header = Header(visit.player.public_id, signer.public_key, now, rules, bool(shoe_ids), given)
    return header._replace(keeps_secret=bool(found) and restores.keeps_secret(visit.tx))


def _next_shoe(visit: Visit, ids: range, found: list[Restore]) -> tuple[list[ExportRecord], range]:
    """The player's first shoe among these, and the ids that are left."""
    sitting = sittings.following(visit.tx, visit.player.id, ids.start - 1)
    if sitting is None or sitting.shoe_id not in ids:
        return [], range(0)
    return shoe_exports.records(visit, sitting, found), range(sitting.shoe_id + 1, ids.stop)


def _batch(
    visit: Visit, place: _Place, last_pair: SeedPair, found: list[Restore]
) -> tuple[list[Series | ExportedCoup], _Place]:
    records: list[Series | ExportedCoup] = []
    while len(records) < _BATCH and place.pair <= last_pair.number:
        pair = seed_pairs.following(visit.tx, visit.player.id, place.pair - 1)
        if pair.number == last_pair.number:
            pair = last_pair
        if place.nonce == 0:
            retired = notices.retirement(visit, pair, found)
            records.append(_exported_pair(visit, pair)._replace(retired=retired))
        end = min(place.nonce + _BATCH, pair.next_nonce)
        dealt = coups.of_pair(visit.tx, visit.player.id, pair.id, range(place.nonce, end))
        records += map(_exported_coup, dealt)
        place = _Place(pair.number, end) if end < pair.next_nonce else _Place(pair.number + 1, 0)
    return records, place


def _exported_pair(visit: Visit, pair: SeedPair) -> Series:
    signature = receipts.signed_commitment(visit, pair).signature
    exported = Series(pair.number, pair.commitment, signature, pair.client_seed, None, None)
    if closing := receipts.signed_closing(visit, pair):
        return exported._replace(
            server_seed=closing.message["server_seed"],
            closing=Closing(pair.next_nonce, pair.next_nonce, pair.last_receipt, closing.signature),
        )
    return exported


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
