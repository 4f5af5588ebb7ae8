"""One server seed under two numbers."""

import pytest

from puntobanco import InputError
from tests.support.evidence.audit_files import as_csv, audited, model_rows, summary
from tests.support.evidence.reused_seeds import as_rows, overlaps, reuses, two_pairs
from tests.support.evidence.shoe_evidence import KEY


def test_the_later_use_of_a_seed_fails_and_its_coups_count_once():
    for name, (text, counts, place) in reuses().items():
        report = audited(text, key=KEY)
        assert summary(report) == (*counts, {"reused_seed"}), name
        assert [(each.pair, getattr(each, "shoe", None)) for each in report.problems] == [place]


def test_dropping_the_pair_column_hides_no_reuse():
    text = as_csv(as_rows(two_pairs("other")), without=["pair"])
    assert summary(audited(text)) == (4, 4, 0, {"reused_seed"})


def test_exports_that_overlap_are_refused_and_accuse_nobody():
    for text in (*overlaps().values(), as_csv(model_rows()) * 2):
        with pytest.raises(InputError, match=r"one export at a time|overlap|given on line"):
            audited(text)


def test_joined_files_that_do_not_overlap_pass():
    assert summary(audited(as_csv(model_rows()) + as_csv(model_rows([4, 5])))) == (6, 0, 0, set())
