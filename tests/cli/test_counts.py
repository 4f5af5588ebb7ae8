import pytest

from puntobanco.cli.counts import parse_count
from puntobanco.game.errors import InputError


@pytest.mark.parametrize(
    "text", ["1000000", "1e6", "1E+6", "0.1e7", "1_000_000", "1,000,000", " 1000000.0 "]
)
def test_a_million_however_it_is_typed(text):
    assert parse_count(text, "--shoes") == 1_000_000


@pytest.mark.parametrize(
    ("wanted", "texts"),
    [
        ("must be at least 1", ["0", "-5", "-1e3", "0e9"]),
        ("must be a whole number", ["1.5", "1e-3", "1.2345e2"]),
        ("must be at most", ["1e16", "1e9999", "1000000000000001"]),
        ("must be a count", ["", "many", "nan", "inf", "1,5", "1.000", "1__0", "1\n2", "1e99999"]),
        ("is too long", ["9" * 5000]),
    ],
)
def test_anything_else_is_one_line_that_names_the_option(wanted, texts):
    for text in texts:
        with pytest.raises(InputError, match=f"--shoes {wanted}") as refusal:
            parse_count(text, "--shoes")
        assert "\n" not in refusal.value.message
