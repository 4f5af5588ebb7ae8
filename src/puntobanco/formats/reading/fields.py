"""The fields of a JSON record, each checked for its type as it is taken."""

import json
import re
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from puntobanco.fair.seeds import HEX_256, MAX_NONCE, check_client_seed
from puntobanco.game.cards import Card
from puntobanco.game.errors import InputError, quote

T = TypeVar("T")

MAX_CARDS = 12
MAX_BETS = 64
MAX_TEXT_LENGTH = 128

SURROGATE = re.compile("[\ud800-\udfff]")


def parse_object(text: str) -> dict[str, Any]:
    try:
        document = _DECODER.decode(text)
    except InputError:
        raise
    except json.JSONDecodeError as error:
        reason = f"{error.msg.removesuffix(' at')} at column {error.pos + 1}"
    except RecursionError:
        reason = "it nests too deeply"
    except ValueError:
        reason = "a number has too many digits"
    else:
        if isinstance(document, dict):
            return document
        reason = "it is another kind of value"
    raise InputError("bad_json", f"This is not one whole JSON object: {reason}.")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    document = dict(pairs)
    if len(document) < len(pairs):
        raise InputError("bad_json", "An object gives one of its fields twice.")
    return document


_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats)


class Form(NamedTuple):
    pattern: re.Pattern[str]
    in_words: str

    def fits(self, value: object) -> bool:
        return isinstance(value, str) and self.pattern.fullmatch(value) is not None


class Fields:
    def __init__(self, document: dict[str, Any]) -> None:
        self.document = document

    def optional(self, read: Callable[[str], T], name: str) -> T | None:
        return None if self.document.get(name) is None else read(name)

    def text(self, name: str) -> str:
        value = self.document.get(name)
        if isinstance(value, str) and _is_short_text(value):
            return value
        raise self._wrong(name, f"UTF-8 text of at most {MAX_TEXT_LENGTH} characters")

    def hex(self, name: str) -> str:
        value = self.document.get(name)
        if isinstance(value, str) and HEX_256.fullmatch(value):
            return value
        raise self._wrong(name, "64 lower-case hex digits")

    def signature(self, name: str) -> str:
        """One that was taken out is a signature that fails."""
        return self.optional(self.text, name) or ""

    def client_seed(self, name: str) -> str:
        seed = self.text(name)
        check_client_seed(seed)
        return seed

    def whole(self, name: str) -> int:
        value = self.document.get(name)
        if type(value) is int and 0 <= value <= MAX_NONCE:
            return value
        raise self._wrong(name, f"a whole number from 0 to {MAX_NONCE}, without quotes or a point")

    def flag(self, name: str) -> bool:
        value = self.document.get(name)
        if isinstance(value, bool):
            return value
        raise self._wrong(name, "true or false")

    def cards(self, name: str) -> tuple[str, ...]:
        value = self.document.get(name)
        is_list = isinstance(value, list) and all(isinstance(card, str) for card in value)
        if is_list and value and len(value) <= MAX_CARDS:
            return tuple(str(Card.parse(card)) for card in value)
        raise self._wrong(name, f"a list of 1 to {MAX_CARDS} cards")

    def formed(self, name: str, form: Form) -> str:
        if form.fits(value := self.document.get(name)):
            return str(value)
        raise self._wrong(name, form.in_words)

    def listed(self, name: str, form: Form, most: int) -> tuple[str, ...]:
        value = self.document.get(name)
        if isinstance(value, list) and len(value) <= most and all(map(form.fits, value)):
            return tuple(value)
        raise self._wrong(name, f"a list of at most {most:,}, each of {form.in_words}")

    def stakes(self, name: str) -> dict[str, int]:
        spots = self.by_spot(name)
        return {spot_id: spots.whole(spot_id) for spot_id in spots.document}

    def inner(self, name: str) -> "Fields":
        value = self.document.get(name)
        if isinstance(value, dict):
            return Fields(value)
        raise self._wrong(name, "an object")

    def by_spot(self, name: str) -> "Fields":
        spots = self.inner(name)
        if len(spots.document) <= MAX_BETS and all(map(_is_short_text, spots.document)):
            return spots
        raise self._wrong(name, f"an object of at most {MAX_BETS} spots")

    def _wrong(self, name: str, kind: str) -> InputError:
        if name not in self.document:
            return InputError("bad_field", f"The field {quote(name)} is missing.")
        value = self.document[name]
        given = "" if isinstance(value, dict | list) else f", not {quote(json.dumps(value))}"
        return InputError("bad_field", f"The field {quote(name)} must be {kind}{given}.")


def _is_short_text(text: str) -> bool:
    return len(text) <= MAX_TEXT_LENGTH and not SURROGATE.search(text)
