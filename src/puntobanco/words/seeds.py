"""Why a seed, a contribution or a nonce is refused. None repeats it, as it may be secret."""

from puntobanco.words.messages import Phrase

SERVER_SEED_NOT_HEX = Phrase("A server seed is exactly 64 hex digits, 0-9 and lower-case a-f.")
CONTRIBUTION_NOT_HEX = Phrase("A contribution is 32 to 64 hex digits, 0-9 and lower-case a-f.")
NONCE_OUT_OF_RANGE = Phrase("A nonce is a whole number from 0 to {most}.")

CLIENT_SEED_NOT_TEXT = Phrase("A client seed must be text.")
CLIENT_SEED_LENGTH = Phrase("A client seed must have 1 to {most} characters, not {length}.")
CLIENT_SEED_UNPRINTABLE = Phrase("A client seed can't hold control characters or broken Unicode.")
CLIENT_SEED_PADDED = Phrase("A client seed can't start or end with a space.")

# Each by whose seed it is. In Stake's scheme either can be any text.
NOT_SHORT_TEXT = {
    "server": Phrase("A server seed is text of 1 to {most} characters."),
    "client": Phrase("A client seed is text of 1 to {most} characters."),
}
BROKEN_UNICODE = {
    "server": Phrase("A server seed can't hold broken Unicode."),
    "client": Phrase("A client seed can't hold broken Unicode."),
}
