"""A signed notice of a restore accounts for the coups that it undid, and for nothing else."""

import pytest

from puntobanco import InputError
from tests.support import restored
from tests.support.audit_files import audited, summary


@pytest.fixture(scope="module")
def evidence(tmp_path_factory):
    return restored.play_across_a_restore(tmp_path_factory.mktemp("restored"))


def test_an_honest_restore_leaves_the_audit_incomplete(evidence):
    header, *rows = evidence.csv.splitlines(keepends=True)
    files = {evidence.text(): 6, evidence.export: 0, "".join([header, *reversed(rows)]): 0}
    for text, undone in files.items():
        report = audited(text)
        assert (summary(report), report.undone, report.complete) == (
            (6, 0, 0, set()),
            undone,
            False,
        )
        assert [each.restored_at for each in report.restores] == ["2030-08-31T12:00:48.000Z"]
    forged = audited(evidence.csv.replace("12:00:48", "12:00:49"))
    assert (set(forged.problem_counts), forged.restores) == ({"bad_signature"}, ())


@pytest.mark.parametrize(("abuse", "codes", "undone"), restored.ABUSES)
def test_a_notice_excuses_nothing_else(evidence, abuse, codes, undone):
    report = audited(evidence.text(abuse))
    assert (set(report.problem_counts), report.undone) == (codes, undone)


@pytest.mark.parametrize("damage", restored.UNREADABLE)
def test_a_malformed_notice_or_retirement_is_bad_input(evidence, damage):
    with pytest.raises(InputError, match=r"^Line "):
        audited(evidence.text(damage))
