"""The house's signed word that it was restored from a backup."""

from collections.abc import Collection

from puntobanco.fair import messages
from puntobanco.fair.messages import (
    MAX_NOTICES,
    Retirement,
    message_hash,
    restore_message,
    retirement_message,
)
from puntobanco.fair.signing import Signed, Signer
from puntobanco.formats.times import format_time
from puntobanco.house.house import House
from puntobanco.house.transaction import PlayerTransaction
from puntobanco.store.play.seed_pairs import SeedPair
from puntobanco.store.restore import restores
from puntobanco.store.restore.restores import Restore


async def published(house: House) -> list[Signed]:
    """Newest first."""
    found = await house.read(lambda tx, _now_ms: restores.newest(tx, MAX_NOTICES))
    return [signed_notice(house.signer, restore) for restore in found]


async def keeps_secret(house: House) -> bool:
    return await house.read(lambda tx, _now_ms: restores.keeps_secret(tx))


def signed_notice(signer: Signer, restore: Restore) -> Signed:
    return signer.sign(restore_message(terms(restore)))


def terms(restore: Restore) -> messages.Restore:
    times = format_time(restore.backup_ms), format_time(restore.restored_ms)
    return messages.Restore(*times, restore.first_number)


def retirement(
    player_tx: PlayerTransaction, pair: SeedPair, among: Collection[Restore]
) -> Retirement | None:
    """None unless one of these restores retired the pair, or the shoe whose pair it is."""
    restore = next((each for each in among if each.first_number == pair.retired_by), None)
    if restore is None:
        return None
    notice = message_hash(signed_notice(player_tx.signer, restore).message)
    signed = player_tx.signer.sign(retirement_message(notice, pair.commitment))
    return Retirement(notice, signed.signature)
