"""Money is integer cents everywhere; this is how it is shown."""


def format_cents(cents: int) -> str:
    """
    >>> format_cents(123_450), format_cents(-5)
    ('$1,234.50', '-$0.05')
    """
    dollars, rest = divmod(abs(cents), 100)
    return f"{'-' if cents < 0 else ''}${dollars:,}.{rest:02}"
