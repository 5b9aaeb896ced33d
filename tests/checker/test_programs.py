"""Programs in the manner of real learners'. Their expected verdicts are model-labelled."""

import csv
from pathlib import Path

import pytest

from game.checker.criteria import Criteria, Extension
from game.checker.findings import Status
from tests.support.programs import marked

FOLDER = Path(__file__).with_name("programs")
CASES = list(csv.DictReader((FOLDER / "expected.csv").read_text("utf-8").splitlines()))


# The hosts share all the judging, so the first tier tries the second one on a tenth of the programs.
RUNS = [
    pytest.param(
        case,
        sandbox,
        id=f"{case['file']}-{'sandbox' if sandbox else 'child'}",
        marks=[pytest.mark.slow] if not sandbox and count % 10 else [],
    )
    for count, case in enumerate(CASES)
    for sandbox in (True, False)
]


@pytest.mark.parametrize(("case", "sandbox"), RUNS)
def test_a_program_gets_the_expected_verdict_for_the_right_reason(case, sandbox):
    source = (FOLDER / case["file"]).read_text("utf-8")
    criteria = Criteria(allow=frozenset(map(Extension, case["allow"].split())))
    report = marked(case["exercise"], source, criteria, sandbox)
    headlines = [str(finding.headline) for finding in report.having(Status.FAILED, Status.UNSURE)]
    assert report.verdict == case["verdict"]
    assert case["headline"] in (headlines or [""])
