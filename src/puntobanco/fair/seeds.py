"""The three inputs of a shuffle, and the commitment to the secret one."""

import hashlib
import re
from collections.abc import Sequence

from puntobanco.game.errors import InputError
from puntobanco.words import seeds as words

SERVER_SEED_BYTES = 32
MAX_CLIENT_SEED_LENGTH = 64
MAX_NONCE = 2**53 - 1
"""The largest whole number that every JSON reader keeps exact."""

HEX_256 = re.compile(r"[0-9a-f]{64}")
"""How a server seed or a SHA-256 hash is written."""

CONTRIBUTION = re.compile(r"[0-9a-f]{32,64}")
"""A player's part of a shared shoe's client seed."""
MAX_CONTRIBUTIONS = 200

# Half of a surrogate pair has no UTF-8 form, so it could never be hashed.
_CONTROL_OR_SURROGATE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def commitment(server_seed: str) -> str:
    """SHA-256 of the seed's text.

    >>> commitment("0" * 64)[:16]
    '60e05bd1b195af2f'
    """
    try:
        return hashlib.sha256(server_seed.encode()).hexdigest()
    except UnicodeEncodeError:
        # That error carries the seed, which may still be secret.
        raise InputError("bad_server_seed", words.BROKEN_UNICODE["server"]()) from None


def joint_client_seed(shoe_commitment: str, contributions: Sequence[str]) -> str:
    """A shared shoe's client seed: SHA-256 of its commitment and contributions, with colons."""
    return hashlib.sha256(":".join([shoe_commitment, *contributions]).encode()).hexdigest()


def check_contribution(contribution: str) -> None:
    if not isinstance(contribution, str) or not CONTRIBUTION.fullmatch(contribution):
        raise InputError("bad_contribution", words.CONTRIBUTION_NOT_HEX())


def check_server_seed(server_seed: str) -> None:
    # The message never repeats the seed, which may still be secret.
    if not isinstance(server_seed, str) or not HEX_256.fullmatch(server_seed):
        raise InputError("bad_server_seed", words.SERVER_SEED_NOT_HEX())


def check_client_seed(client_seed: str) -> None:
    if not isinstance(client_seed, str):
        fault = words.CLIENT_SEED_NOT_TEXT()
    elif not 1 <= len(client_seed) <= MAX_CLIENT_SEED_LENGTH:
        fault = words.CLIENT_SEED_LENGTH(most=MAX_CLIENT_SEED_LENGTH, length=len(client_seed))
    elif _CONTROL_OR_SURROGATE.search(client_seed):
        fault = words.CLIENT_SEED_UNPRINTABLE()
    elif client_seed != client_seed.strip():
        fault = words.CLIENT_SEED_PADDED()
    else:
        return
    raise InputError("bad_client_seed", fault)


def check_nonce(nonce: int) -> None:
    if type(nonce) is not int or not 0 <= nonce <= MAX_NONCE:
        raise InputError("bad_nonce", words.NONCE_OUT_OF_RANGE(most=str(MAX_NONCE)))
