"""A place in a table file, which knows how to name itself in an error."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import Any, NoReturn, TypeVar

from puntobanco.game.errors import InputError, did_you_mean, quote

T = TypeVar("T")

MAX_NAME_LENGTH = 40

_SPACES = re.compile(r"[ \t\u00a0\u202f\u200b\ufeff]+")


class TableFileError(InputError):
    """Names the file, the key and the fix."""

    def __init__(self, message: str) -> None:
        super().__init__("bad_table_file", message)


class Section:
    """A TOML table whose keys have been checked."""

    def __init__(
        self, where: str, path: str, fields: object, known: Collection[str] | None
    ) -> None:
        self._where = where
        self._path = path
        if not isinstance(fields, dict):
            self.refuse("", "This must be a section of keys and values, such as { key = value }.")
        self.fields: dict[str, Any] = fields
        for key in fields:
            if known is not None and key not in known:
                self.refuse(key, f"There is no such key. {did_you_mean(key, known)}")

    def __contains__(self, key: str) -> bool:
        return key in self.fields

    def get(self, key: str, read: Callable[[Any], T], default: T) -> T:
        return self.need(key, read) if key in self else default

    def need(self, key: str, read: Callable[[Any], T]) -> T:
        if key not in self:
            self.refuse(key, "This is missing. Add it.")
        with self.blaming(key):
            return read(self.fields[key])

    def inherit(self, key: str, read: Callable[[Any], T], inherited: T | None) -> T:
        """The value given, or else the one inherited, if there is one."""
        return self.need(key, read) if inherited is None else self.get(key, read, inherited)

    def section(self, key: str, known: Collection[str] | None) -> "Section":
        return self.child(key, self.fields.get(key, {}), known)

    def child(self, key: str, fields: object, known: Collection[str] | None) -> "Section":
        return Section(self._where, self._key_path(key), fields, known)

    @contextmanager
    def blaming(self, key: str) -> Iterator[None]:
        try:
            yield
        except TableFileError:
            raise
        except InputError as error:
            self.refuse(key, error.message)

    def refuse(self, key: str, fix: str) -> NoReturn:
        path = self._key_path(key)
        place = f"{self._where}, key {path}" if path else self._where
        raise TableFileError(f"{place}: {fix}") from None

    def _key_path(self, key: str) -> str:
        printable = key if key.isprintable() and len(key) <= MAX_NAME_LENGTH else quote(key)
        return ".".join(filter(None, (self._path, printable)))


def fault(fix: str) -> InputError:
    return InputError("bad_value", fix)


def boolean(value: object) -> bool:
    if not isinstance(value, bool):
        raise fault("Write true or false, without quotes.")
    return value


def text(value: object) -> str:
    if not isinstance(value, str):
        raise fault('Write text in quotes, as in "Tie".')
    return _SPACES.sub(" ", unicodedata.normalize("NFC", value)).strip()


def word(value: T) -> T | str:
    """An id or one of the format's words, in any case or width; anything else as it is."""
    return unicodedata.normalize("NFKC", text(value)).lower() if isinstance(value, str) else value


def name(value: object) -> str:
    words = text(value)
    kinds = set(map(unicodedata.category, words))
    if "Cs" in kinds:
        raise fault("This name's letters are in an unknown encoding. Save the file as UTF-8.")
    if not 1 <= len(words) <= MAX_NAME_LENGTH or kinds & {"Cc", "Zl", "Zp"}:
        raise fault(f"A name is 1 to {MAX_NAME_LENGTH} characters on one line.")
    return words


def items(value: object, most: int) -> list[Any]:
    if not isinstance(value, list) or len(value) > most:
        raise fault(f"Write a list in [square brackets] with at most {most} entries.")
    return value


def one_of(*choices: T) -> Callable[[object], T]:
    def read(value: object) -> T:
        for choice in choices:
            if choice == word(value):
                return choice
        raise fault(f"It can't be {quote(value)}. {did_you_mean(str(value), map(str, choices))}")

    return read
