"""A client seed in any script still deals its cards, however the file was saved."""

import pytest

from puntobanco import InputError
from tests.support.evidence.audit_files import as_csv, audited, model_rows, summary

SEEDS = {
    "cp1252": "señor",
    "cp1250": "łódź",
    "cp1251": "да",
    "cp1253": "τύχη",
    "cp1254": "şans",
    "mac_roman": "café",
    "cp850": "größe",
    "gb18030": "好运",
    "cp932": "幸運",
    "cp949": "행운",
    "cp950": "好運",
}


@pytest.mark.parametrize("code_page", SEEDS)
def test_the_cards_confirm_a_code_page(code_page):
    content = as_csv(model_rows(client_seed=SEEDS[code_page])).encode(code_page)
    assert summary(audited(content)) == (4, 0, 0, set())


def test_a_reading_that_the_cards_do_not_confirm_accuses_nobody():
    content = as_csv(model_rows(client_seed="café")).replace("café", "cafè").encode("cp1252")
    with pytest.raises(InputError, match=r"^Line 2: .* Save the file as UTF-8"):
        audited(content)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("shift", range(2))
def test_a_long_file_reads_though_it_is_taken_in_pieces_that_split_a_character(encoding, shift):
    title = "#" * (1 + shift) + "🂡 " * 100 + "\n"
    rows = as_csv(model_rows(client_seed="🂡"))
    content = (title + " " * 32_400 + "🂡" * 9_000 + "\n" + rows).encode(encoding)
    assert summary(audited(content)) == (4, 0, 0, set())
