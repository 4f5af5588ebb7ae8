"""The two checkers, on evidence from both sides of a restore."""

from tests.support.evidence import restored
from tests.support.evidence.audit_files import audited
from tests.support.evidence.browser_audit import AUDIT_ALL
from tests.support.evidence.shoe_evidence import SALON


def test_both_checkers_agree_on_what_a_notice_excuses(node, tmp_path):
    evidence = restored.play_across_a_restore(tmp_path)
    texts = [evidence.text(), evidence.export, evidence.csv]
    texts += [evidence.text(abuse) for abuse, *_ in restored.ABUSES]
    (tmp_path / "trial").mkdir()
    secret = restored.play_across_a_restore(tmp_path / "trial", onto="elsewhere.db")
    texts += [secret.text(), secret.export, secret.csv]
    texts += [secret.text(abuse) for abuse, _ in restored.ABUSES_OF_SECRECY]
    damaged = [evidence.text(damage) for damage in restored.UNREADABLE]
    reports = node.evaluate(AUDIT_ALL, [[*texts, *damaged], [SALON]])

    assert reports[len(texts) :] == [None] * len(damaged)
    for number, (text, found) in enumerate(zip(texts, reports, strict=False)):
        expected = audited(text)._asdict()
        for name in ("verified", "failed", "unrevealed", "undone", "complete"):
            assert found[name] == expected[name], (number, name)
        assert found["restores"] == [each._asdict() for each in expected["restores"]]
        place = ("code", "pair", "nonce", "place")
        assert {tuple(map(each.get, place)) for each in found["problems"]} == {
            tuple(map(each._asdict().get, place)) for each in expected["problems"]
        }, number
