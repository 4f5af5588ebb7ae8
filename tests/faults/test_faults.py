import sys

import pytest

from tests.faults.checks.findings import CENTS, LOST, NONCE
from tests.faults.databases import OTHER_FAULTS, empty_database, faults_for
from tests.faults.run import Plan, Run
from tests.faults.verdict import Verdict

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The harness needs Linux.")


@pytest.mark.parametrize("kind", OTHER_FAULTS)
def test_faults_lose_and_double_nothing(kind, tmp_path):
    plan = Plan(coups=600, faults=faults_for(kind, kills=4, others=1))
    with empty_database(kind, tmp_path) as database, Run(plan, *database) as run:
        verdict = Verdict(run)
    assert not verdict.found, str(verdict)
    assert verdict.felt == plan.faults
    assert all(verdict.seen.values()), str(verdict)


def test_a_server_that_answers_before_the_commit_is_caught(sqlite_url):
    plan = Plan(coups=200, faults={"server_killed": 4}, plant="answer-before-commit")
    with Run(plan, sqlite_url) as run:
        verdict = Verdict(run)
    assert {LOST, NONCE, CENTS} <= verdict.found.keys(), str(verdict)
