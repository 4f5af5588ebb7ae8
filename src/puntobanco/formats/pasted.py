"""Seeds and hashes as people paste them."""

import re
from contextlib import suppress

from puntobanco.fair import seeds
from puntobanco.game.errors import InputError


class Pasted:
    """Puts right what can mean only one thing, and keeps a note of each change."""

    def __init__(self) -> None:
        self.notes: list[str] = []

    def trimmed(self, name: str, text: str) -> str:
        if text != text.strip():
            self.notes.append(f"Spaces around the {name} were left out.")
        return text.strip()

    def hex(self, name: str, text: str) -> str:
        digits = "".join(text.split())
        if digits != text:
            self.notes.append(f"Spaces in the {name} were left out.")
        if digits != digits.lower():
            self.notes.append(f"The {name} has upper-case hex, and was read in lower case.")
        return digits.lower()

    def commitment(self, text: str) -> str:
        digits = self.hex("commitment", text)
        if not seeds.HEX_256.fullmatch(digits):
            raise InputError("bad_commitment", "A commitment is exactly 64 hex digits.")
        return digits

    def joint_seed(self, text: str) -> str:
        digits = self.hex("client seed", text)
        if not seeds.HEX_256.fullmatch(digits):
            raise InputError("bad_client_seed", "A shared shoe's client seed is 64 hex digits.")
        return digits

    def contributions(self, texts: list[str]) -> list[str]:
        """Each text can hold several, as a CSV's cell or a JSON list does."""
        words = re.findall(r"""[^\s,;:"'\[\]]+""", " ".join(texts))
        contributions = [self.hex("contribution", word) for word in words]
        for contribution in contributions:
            seeds.check_contribution(contribution)
        return contributions

    def any_text_seed(self, text: str, commitment: str | None) -> str:
        """Where any text is a server seed, only its commitment can show that it was misspelt."""
        as_hex = "".join(text.split()).lower()
        with suppress(InputError):
            if seeds.commitment(text) == commitment:
                return text
            if seeds.commitment(as_hex) == commitment:
                return self.hex("server seed", text)
        seed = self.trimmed("server seed", text)
        if seed != as_hex and seeds.HEX_256.fullmatch(as_hex):
            self.notes.append(
                "The server seed was used as given. In lower case and without spaces it would "
                "deal other cards: its commitment shows which is meant."
            )
        return seed
