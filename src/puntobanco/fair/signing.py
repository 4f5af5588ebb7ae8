"""Ed25519 signatures on messages. Keys and signatures are written in hex."""

from functools import lru_cache
from hashlib import sha256
from typing import TYPE_CHECKING, NamedTuple

from puntobanco.fair.messages import Message, signed_bytes

# Each function imports cryptography itself, so that the library loads it only to sign or check.
if TYPE_CHECKING:
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

KEY_BYTES = 32


class Signed(NamedTuple):
    message: Message
    signature: str


class Signer:
    """Ed25519 is deterministic, so signing a message again gives the same signature."""

    def __init__(self, private_key: str) -> None:
        from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

        self._key = Ed25519PrivateKey.from_private_bytes(bytes.fromhex(private_key))
        self.public_key = self._key.public_key().public_bytes_raw().hex()

    def sign(self, message: Message) -> Signed:
        return Signed(message, self._key.sign(signed_bytes(message)).hex())

    def sign_and_hash(self, message: Message) -> tuple[Signed, str]:
        """With its `message_hash`, for the cost of writing it out once."""
        written = signed_bytes(message)
        return Signed(message, self._key.sign(written).hex()), sha256(written).hexdigest()


def is_signed_by(public_key: str, message: Message, signature: str) -> bool:
    from cryptography.exceptions import InvalidSignature

    try:
        _load(public_key).verify(bytes.fromhex(signature), signed_bytes(message))
    except (InvalidSignature, ValueError):
        return False
    return True


@lru_cache(maxsize=8)
def _load(public_key: str) -> "Ed25519PublicKey":
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

    return Ed25519PublicKey.from_public_bytes(bytes.fromhex(public_key))
