"""Learners' programs for the tests: correct ones from solutions/, and faulty ones made by editing those."""

from pathlib import Path
from types import SimpleNamespace

from game.checker.criteria import Criteria
from game.checker.exercises import EXERCISES
from game.checker.findings import Status
from game.checker.marking import Report, mark
from game.checker.submissions.hand_ins import Submission

SOLUTIONS = Path(__file__).parents[1] / "checker" / "solutions"
PLAIN = Criteria()


def solution(name: str, *edits: tuple[str, str]) -> str:
    source = (SOLUTIONS / f"{name}.txt").read_text(encoding="utf-8")
    for old, new in edits:
        assert old in source
        source = source.replace(old, new)
    return source


def marked(exercise: str, source: str, criteria: Criteria = PLAIN, sandbox: bool = False) -> Report:
    return mark(EXERCISES[exercise], Submission("work.py", source), criteria, sandbox)


def faults(report: Report, status: Status = Status.FAILED) -> dict[str, SimpleNamespace]:
    return {each.requirement: SimpleNamespace(**each.fault.as_record()) for each in report.having(status)}
