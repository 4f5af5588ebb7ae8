"""The checks that need only one line about a shoe. They are costly, and run in any order."""

from collections.abc import Iterator
from typing import NamedTuple

from puntobanco.fair import messages, seeds
from puntobanco.fair.claim_checks import swapped_seed_faults
from puntobanco.fair.findings import Fault
from puntobanco.fair.messages import Message, message_hash
from puntobanco.fair.play_checks import order_faults, play_faults
from puntobanco.fair.reused_seeds import SeedUse
from puntobanco.fair.shoe_cards import ShoeCards, card_faults, lay_out
from puntobanco.fair.shoe_claims import (
    ReceiptClaim,
    ShoeClaim,
    ShoeClosingClaim,
    ShoeLine,
    ShoeName,
    SlipClaim,
)
from puntobanco.fair.signing import is_signed_by


class CheckedShoe(NamedTuple):
    name: ShoeName
    line: int
    commitment: str
    client_seed: str | None
    rules_hash: str
    server_seed: str | None
    closing: ShoeClosingClaim | None
    cards: ShoeCards
    was_seen: bool
    has_own_contribution: bool
    faults: tuple[tuple[int | None, Fault], ...]
    """Each with its place, if it has one."""
    is_spoilt: bool
    """Whether its seeds, rules or cards are wrong, which fails every coup."""

    def seed_use(self) -> SeedUse:
        return SeedUse(self.commitment, (self.line, ""), self.name, str(self.name))


class CheckedBet(NamedTuple):
    """A slip, or a receipt if it has cards."""

    name: ShoeName
    line: int
    commitment: str | None
    client_seed: str
    rules_hash: str | None
    place: int
    revision: int
    stakes: dict[str, int]
    held: bool
    faults: tuple[Fault, ...]
    server_seed: str | None
    cards: str | None = None
    receipt_hash: str | None = None
    previous: str | None = None


CheckedShoeLine = CheckedShoe | CheckedBet


def check_shoe_line(line: ShoeLine) -> CheckedShoeLine:
    if isinstance(line.claim, ShoeClaim):
        return _check_shoe(line, line.claim)
    if isinstance(line.claim, SlipClaim):
        return _check_slip(line, line.claim)
    return _check_receipt(line, line.claim)


def _check_shoe(line: ShoeLine, shoe: ShoeClaim) -> CheckedShoe:
    cards = lay_out(shoe)
    spoiling = [*((None, fault) for fault in _term_faults(shoe)), *card_faults(shoe, cards)]
    return CheckedShoe(
        line.name,
        line.line,
        shoe.commitment,
        shoe.client_seed,
        shoe.rules_hash,
        shoe.server_seed,
        shoe.closing,
        cards,
        was_seen=shoe.seen is not None,
        has_own_contribution=bool(shoe.seen and shoe.seen.contribution),
        faults=(*spoiling, *((None, fault) for fault in _unsigned_promises(line, shoe))),
        is_spoilt=bool(spoiling),
    )


def _term_faults(shoe: ShoeClaim) -> Iterator[Fault]:
    seen, client_seed = shoe.seen, shoe.client_seed
    yield from swapped_seed_faults(shoe.server_seed, shoe.commitment, seen and seen.commitment)
    if client_seed:
        if client_seed != (joint := seeds.joint_client_seed(shoe.commitment, shoe.contributions)):
            detail = f"The client seed is {client_seed}, but the contributions give {joint}."
            yield Fault("altered_client_seed", detail)
        if seen and seen.client_seed not in (None, client_seed):
            detail = f"The client seed is {client_seed}, but the player saw {seen.client_seed}."
            yield Fault("altered_client_seed", detail)
        if seen and seen.contribution not in (None, *shoe.contributions):
            detail = f"The player's contribution {seen.contribution} was accepted, then left out."
            yield Fault("altered_client_seed", detail)
    if shoe.rules.fault:
        yield Fault("swapped_rules", shoe.rules.fault)
    if shoe.rules.table and not shoe.rules.table.shared:
        yield Fault("swapped_rules", "The rules are not those of a shared table.")
    if seen and seen.rules_hash != shoe.rules_hash:
        yield Fault("swapped_rules", "The shoe's rules are not those that the player saw.")


def _unsigned_promises(line: ShoeLine, shoe: ShoeClaim) -> Iterator[Fault]:
    for what, promise, held in (
        ("commitment", shoe, shoe.withheld),
        ("commitment seen", shoe.seen, True),
    ):
        if promise and promise.commitment_signature is not None:
            message = messages.shoe_message(
                room=line.name.room,
                shoe=line.name.number,
                commitment=promise.commitment,
                rules_hash=promise.rules_hash,
            )
            yield from _unsigned(line, what, message, promise.commitment_signature, held)
    if closing := shoe.closing:
        message = messages.shoe_closing_message(
            _player(line),
            commitment=shoe.commitment,
            server_seed=shoe.server_seed or "",
            client_seed=shoe.client_seed or "",
            dealt=closing.dealt,
            coups=closing.coups,
            last=closing.last,
        )
        yield from _unsigned(line, "closing", message, closing.signature, shoe.withheld)


def _check_slip(line: ShoeLine, slip: SlipClaim) -> CheckedBet:
    message = messages.slip_message(
        _player(line),
        commitment=slip.commitment,
        client_seed=slip.client_seed,
        place=slip.place,
        rules_hash=slip.rules_hash,
        revision=slip.revision,
        bets=slip.bets,
    )
    what = "slip" if slip.held else "withdrawal"
    faults = [*_unsigned(line, what, message, slip.signature, slip.held)]
    if slip.asked:
        faults += order_faults(slip.asked, slip.commitment, 0, slip.rules_hash, slip.bets)
    if slip.asked_place not in (None, slip.place):
        detail = f"The player asked for these bets at place {slip.asked_place}."
        faults.append(Fault("altered_bets", detail))
    return CheckedBet(
        line.name,
        line.line,
        slip.commitment,
        slip.client_seed,
        slip.rules_hash,
        slip.place,
        slip.revision,
        slip.bets,
        slip.held,
        tuple(faults),
        line.server_seed,
    )


def _check_receipt(line: ShoeLine, receipt: ReceiptClaim) -> CheckedBet:
    coup, place, revision = receipt
    message = messages.shoe_receipt_message(
        _player(line),
        commitment=coup.commitment or "",
        client_seed=coup.client_seed,
        place=place,
        rules_hash=coup.rules_hash or "",
        revision=revision,
        cards=coup.cards,
        bets={spot_id: bet._asdict() for spot_id, bet in (coup.bets or {}).items()},
        previous=coup.previous,
    )
    unsigned = _unsigned(line, "receipt", message, coup.signature or "", coup.held)
    faults = (*unsigned, *play_faults(coup, server_seed=None))
    return CheckedBet(
        line.name,
        line.line,
        coup.commitment,
        coup.client_seed,
        coup.rules_hash,
        place,
        revision,
        coup.stakes(),
        coup.held,
        faults,
        line.server_seed,
        cards=" ".join(coup.cards),
        receipt_hash=message_hash(message) if line.signers else None,
        previous=coup.previous,
    )


def _player(line: ShoeLine) -> str:
    return line.signers.player if line.signers else ""


def _unsigned(
    line: ShoeLine, what: str, message: Message, signature: str, held: bool
) -> Iterator[Fault]:
    if signers := line.signers:
        key = signers.seen_key if held else signers.house_key
        if not is_signed_by(key, message, signature):
            yield Fault("bad_signature", f"The {what} is not signed by the house's key.")
