"""The checks that need only one line of a file. They are the costly ones, and run in any order."""

from collections.abc import Iterator
from typing import NamedTuple

from puntobanco.fair import messages, seeds
from puntobanco.fair.claims import Claim, CoupClaim, PairClaim, Signers
from puntobanco.fair.findings import Fault
from puntobanco.fair.play_checks import order_faults, play_faults
from puntobanco.fair.reused_seeds import SeedUse
from puntobanco.fair.signing import is_signed_by

PAIR_ITSELF = -1


class Checked(NamedTuple):
    """A pair or coup after its own checks. Sorting puts each pair's together, in order of play."""

    group: str
    nonce: int
    """`PAIR_ITSELF` for a pair."""
    rank: int
    """Lower for a held receipt than for the house's record, and for a pair's soundest account."""
    line: int
    pair: PairClaim
    faults: tuple[Fault, ...]
    held: bool = False
    commitment: str | None = None
    client_seed: str | None = None
    receipt_hash: str | None = None
    previous: str | None = None

    def seed_use(self) -> SeedUse | None:
        """None in someone's own list, as other sites keep a server seed for a new client seed."""
        pair = self.pair
        if self.nonce != PAIR_ITSELF or (pair.number is None and not pair.signers):
            return None
        commitment = pair.commitment or (pair.server_seed and seeds.commitment(pair.server_seed))
        name = "another pair" if pair.number is None else f"pair {pair.number}"
        return SeedUse(commitment, (0, self.group), self.group, name) if commitment else None


def check_claims(claims: list[Claim]) -> list[Checked]:
    checked = []
    heads: dict[PairClaim, Checked] = {}
    for line, pair, coup in claims:
        head = heads.get(pair)
        if head is None:
            faults = tuple(_pair_faults(pair))
            rank = 2 * len(faults) + (pair.closing is None)
            head = heads[pair] = Checked(_group(pair), PAIR_ITSELF, rank, line, pair, faults)
            checked.append(head)
        if coup:
            # Rows share the first copy of their pair, which would otherwise be most of their size.
            checked.append(_check_coup(head.group, line, head.pair, coup))
    return checked


def _group(pair: PairClaim) -> str:
    if pair.number is not None:
        return f"{pair.number:016}"
    commitment = seeds.commitment(pair.server_seed) if pair.server_seed else pair.commitment
    return f"{commitment} {pair.client_seed}"


def seed_faults(pair: PairClaim) -> Iterator[Fault]:
    """Any of these fails every coup of the pair."""
    seen = pair.seen
    yield from swapped_seed_faults(pair.server_seed, pair.commitment, seen and seen.commitment)
    if seen and pair.client_seed and seen.client_seed not in (None, pair.used_client_seed):
        detail = f"The client seed is {pair.client_seed!r}, but {seen.client_seed!r} was chosen."
        yield Fault("altered_client_seed", detail)


def swapped_seed_faults(
    server_seed: str | None, commitment: str | None, seen_commitment: str | None
) -> Iterator[Fault]:
    if server_seed and commitment and (actual := seeds.commitment(server_seed)) != commitment:
        detail = f"The revealed seed hashes to {actual}, not to the commitment {commitment}."
        yield Fault("swapped_server_seed", detail)
    if seen_commitment not in (None, commitment):
        detail = f"The commitment is {commitment}, but the player saw {seen_commitment}."
        yield Fault("swapped_commitment", detail)


def _seed_is_swapped(pair: PairClaim) -> bool:
    if pair.server_seed is None or pair.commitment is None:
        return False
    return seeds.commitment(pair.server_seed) != pair.commitment


def _pair_faults(pair: PairClaim) -> Iterator[Fault]:
    yield from seed_faults(pair)
    if pair.signers:
        for what in _unsigned_parts(pair, pair.signers):
            yield Fault("bad_signature", f"The {what} is not signed by the house's key.")


def _unsigned_parts(pair: PairClaim, signers: Signers) -> Iterator[str]:
    player, house_key, seen_key = signers
    pair_key = seen_key if pair.withheld else house_key
    commitments = [("commitment", pair_key, pair.commitment, pair.commitment_signature)]
    if seen := pair.seen:
        commitments.append(
            ("commitment seen", seen_key, seen.commitment, seen.commitment_signature)
        )
    for what, key, commitment, signature in commitments:
        message = messages.commitment_message(player, pair.number or 0, commitment or "")
        if signature is not None and not is_signed_by(key, message, signature):
            yield what
    if pair.closing:
        message = messages.closing_message(
            player,
            commitment=pair.commitment or "",
            server_seed=pair.server_seed or "",
            client_seed=pair.client_seed or "",
            coups=pair.closing.coups,
            last=pair.closing.last,
        )
        if not is_signed_by(pair_key, message, pair.closing.signature):
            yield "closing"


def _check_coup(group: str, line: int, pair: PairClaim, coup: CoupClaim) -> Checked:
    faults = []
    receipt_hash = None
    if pair.signers:
        receipt = coup.receipt(pair.signers.player)
        receipt_hash = messages.message_hash(receipt)
        key = pair.signers.seen_key if coup.held else pair.signers.house_key
        if not is_signed_by(key, receipt, coup.signature or ""):
            faults.append(Fault("bad_signature", "The receipt is not signed by the house's key."))
    faults += play_faults(coup, None if _seed_is_swapped(pair) else pair.server_seed)
    if coup.asked:
        faults += order_faults(
            coup.asked, coup.commitment, coup.nonce, coup.rules_hash, coup.stakes()
        )
    link = (coup.held, coup.commitment, coup.client_seed, receipt_hash, coup.previous)
    return Checked(group, coup.nonce, int(not coup.held), line, pair, tuple(faults), *link)
