"""Marks the work that pupils handed in."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from game.checker.criteria import Criteria
from game.checker.exercises import Exercise
from game.checker.findings import Mark, Verdict, Words
from game.checker.judging import mark_program, unjudged
from game.checker.submissions.hand_ins import Submission
from game.sandbox import Program

# How many programs are marked at once.
MARKERS = min(os.cpu_count() or 1, 8)


@dataclass(frozen=True)
class Report(Mark):
    """A pupil's mark. A teacher may add a `comment`, and replace the verdict with `overruled`.

    `notes` are what its slip should say besides, such as that it was late.
    """

    submission: Submission
    comment: str = ""
    overruled: Verdict | None = None
    notes: tuple[Words, ...] = ()
    absent: bool = False

    @property
    def verdict(self) -> Verdict:
        return self.overruled or super().verdict

    @property
    def passed(self) -> bool:
        return self.overruled is Verdict.PASS if self.overruled else super().passed


def mark_class(
    exercise: Exercise, pupils: Sequence[Sequence[Submission]], criteria: Criteria, sandbox: bool = False
) -> Iterator[Report]:
    """Yield the report on each pupil's best program, in order, marking one pupil on each processor."""

    def best(submissions: Sequence[Submission]) -> Report:
        reports = []
        for submission in submissions:
            reports.append(mark(exercise, submission, criteria, sandbox))
            if reports[-1].verdict is Verdict.PASS:
                break
        return max(reports, key=_merit)

    with ThreadPoolExecutor(MARKERS) as pool:
        yield from pool.map(best, pupils)


def _merit(report: Report) -> tuple[bool, bool, int]:
    # Any scratch file meets two requirements. Up to that, the likeliest file wins, syntax error or not.
    return report.verdict is Verdict.PASS, report.passed, max(report.met, 2)


def mark(exercise: Exercise, submission: Submission, criteria: Criteria, sandbox: bool = False) -> Report:
    if submission.problem:
        return Report(unjudged(exercise, submission.problem).findings, submission)
    program = Program(submission.source, submission.modules)
    return Report(mark_program(exercise, program, criteria, sandbox).findings, submission)
