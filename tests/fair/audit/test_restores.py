"""A signed notice of a restore accounts for the coups that it undid, and for nothing else."""

import pytest

from puntobanco import InputError
from tests.support.evidence import restored
from tests.support.evidence.audit_files import audited, summary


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


def test_seeds_that_are_kept_secret_leave_coups_unrevealed_and_blame_nobody(tmp_path):
    secret = restored.play_across_a_restore(tmp_path, onto="elsewhere.db")
    for text, unrevealed in {secret.text(): 10, secret.export: 4, secret.csv: 4}.items():
        report = audited(text)
        assert (summary(report), report.undone) == ((2, 0, unrevealed, set()), 0)
    assert "until the operator confirms" in str(audited(secret.export).notes)
    for abuse, code in restored.ABUSES_OF_SECRECY:
        assert code in audited(secret.text(abuse)).problem_counts, abuse
    with pytest.raises(InputError, match="server_seed"):
        audited(secret.text(lambda file: file.records[0].update(version=3)))


@pytest.mark.parametrize(("abuse", "codes", "undone"), restored.ABUSES)
def test_a_notice_excuses_nothing_else(evidence, abuse, codes, undone):
    report = audited(evidence.text(abuse))
    assert (set(report.problem_counts), report.undone) == (codes, undone)


@pytest.mark.parametrize("damage", restored.UNREADABLE)
def test_a_malformed_notice_or_retirement_is_bad_input(evidence, damage):
    with pytest.raises(InputError, match=r"^Line "):
        audited(evidence.text(damage))
