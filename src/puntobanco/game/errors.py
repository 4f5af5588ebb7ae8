"""The error for input that cannot be used."""

_QUOTE_LIMIT = 40


class InputError(ValueError):
    """Bad input, with a stable `code` for programs and a message for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


def quote(value: object) -> str:
    r"""Someone's input, made short and printable for a message.

    >>> print(quote("two\nlines"))
    'two\nlines'
    """
    text = str(value)
    return repr(text if len(text) <= _QUOTE_LIMIT else text[:_QUOTE_LIMIT] + "…")
