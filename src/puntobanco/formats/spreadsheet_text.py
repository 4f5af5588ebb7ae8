"""Keeping text as text in a spreadsheet, by the leading apostrophe that spreadsheets know."""

import re
import unicodedata

_STARTS_FORMULA = tuple("=+-@#'")
_READ_AS_PART_OF_A_VALUE = re.compile(
    r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*|true|false|[ap]m?|[etz]"
)


def protect(text: str) -> str:
    """Mark text that a spreadsheet would run as a formula, or turn into a number or a date.

    >>> [protect(text) for text in ("=1+1", "007", "1e5", "Mar 3", "lucky 7", "3fa9")]
    ["'=1+1", "'007", "'1e5", "'Mar 3", 'lucky 7', '3fa9']
    """
    plain = unicodedata.normalize("NFKC", text).lower()
    words = re.findall(r"[^\W\d_]+", plain)
    is_value = all(_READ_AS_PART_OF_A_VALUE.fullmatch(word) for word in words) and (
        plain in ("true", "false") or any(character.isdigit() for character in plain)
    )
    return f"'{text}" if is_value or plain.startswith(_STARTS_FORMULA) else text


def unprotect(cell: str) -> str:
    return cell.removeprefix("'")


def protect_parts(cell: str) -> str:
    """Mark what follows a semicolon, where some spreadsheets start a cell even inside quotes.

    >>> protect_parts("a;=1+1;")
    "a;'=1+1;'"
    """
    return cell.replace(";", ";'")


def unprotect_parts(cell: str) -> str:
    return cell.replace(";'", ";")
