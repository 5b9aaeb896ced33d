"""Marks one program. The program runs on a host; all judging is done here, outside it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from game.checker.criteria import Criteria
from game.checker.exercises import Exercise
from game.checker.findings import UNMARKED, CannotTell, Doubt, Fault, Finding, Mark, Status
from game.checker.requirement import Requirement
from game.checker.trials import Subject
from game.i18n import lazy
from game.sandbox import Host, Limit, Program, Run, SandboxUnavailable, open_host

TRIES = 3
FUEL_FOR_A_CHECK = 30_000_000_000


class Interrupted(Exception):
    """The clock ran out or the worker was killed. The argument says which, in words for the report."""


def mark_program(
    exercise: Exercise, program: Program | str, criteria: Criteria, sandbox: bool = True
) -> Mark:
    """Mark a program or its text. Trouble of our own is tried again, and then the mark is `unmarked`."""
    program = Program(program) if isinstance(program, str) else program
    for attempt in range(1, TRIES + 1):
        try:
            return _mark_once(exercise, program, criteria, sandbox)
        except Interrupted as interruption:
            reason = interruption.args[0]
        except SandboxUnavailable:
            if attempt == TRIES:
                raise
        except Exception:
            logging.getLogger(__name__).exception("The checker has an error")
            reason = lazy("the checker had an error of its own")
    hint = lazy("This does not mean that the program is wrong. Check it again.")
    return unjudged(exercise, Fault(headline=UNMARKED, got=reason, hint=hint), Status.UNSURE)


def unjudged(exercise: Exercise, problem: Fault, status: Status = Status.FAILED) -> Mark:
    """Return the mark of work that was not judged at all."""
    first, *rest = exercise.on_sheet
    return Mark([first.finding(status, problem), *(each.finding(Status.SKIPPED) for each in rest)])


def _mark_once(exercise: Exercise, program: Program, criteria: Criteria, sandbox: bool) -> Mark:
    """Let the runs share one Python. If that may have caused the problem found, give each a fresh one."""
    with _host_for(criteria, sandbox, shared=True) as host:
        judge = Judge(Subject(program, host, criteria))
        mark = judge.mark(exercise)
    if not sandbox:
        return mark
    # A run may lack memory only because earlier ones still hold it.
    crowded = any(run.last.limit is Limit.MEMORY and not run.fresh for run in host.runs)
    problem = exercise.leading_problem(mark)
    shown = problem and judge.runs_shown.get(problem.requirement)
    if not crowded and (not shown or shown.fresh):
        return mark
    with _host_for(criteria, sandbox, shared=False) as host:
        if not crowded and shown and shown.is_repeated_by(host.start):
            return mark
    with _host_for(criteria, sandbox, shared=False) as host:
        return Judge(Subject(program, host, criteria)).mark(exercise)


@contextmanager
def _host_for(criteria: Criteria, sandbox: bool, shared: bool) -> Iterator[Host]:
    """Open a host. If it is interrupted, nothing that came of its runs counts, not even an error."""
    with open_host(sandbox=sandbox, seconds=criteria.seconds, fuel=FUEL_FOR_A_CHECK, shared=shared) as host:
        try:
            yield host
        except Exception:
            if not host.interrupted:
                raise
    if host.interrupted and host.seconds_left <= 0:
        seconds = f"{criteria.seconds:g}"
        raise Interrupted(lazy("it was still running after %(seconds)s s", seconds=seconds))
    if host.interrupted:
        raise Interrupted(lazy("the process that was running it was shut down"))


class Judge:
    """Goes through an exercise's requirements. `runs_shown` has the run behind each fault."""

    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        self.findings: dict[str, Finding] = {}
        self.runs_shown: dict[str, Run] = {}

    def mark(self, exercise: Exercise) -> Mark:
        """Return a finding for each requirement and, if all are met, any advice on the extras."""
        for each in exercise.on_sheet:
            self.findings[each.key] = self._judge(each)
        mark = Mark(list(self.findings.values()))
        if mark.passed:  # Otherwise advice would only bury the failures.
            extras = [self._judge(each) for each in exercise.requirements if each.extra]
            return Mark(mark.findings + [finding for finding in extras if finding.status is Status.ADVICE])
        return mark if mark.first_problem else _with_a_doubt(mark)

    def _judge(self, requirement: Requirement) -> Finding:
        host = self.subject.host
        met = {key for key, finding in self.findings.items() if finding.status is Status.PASSED}
        if (requirement.needs and requirement.needs.key not in met) or host.out_of_fuel or host.interrupted:
            return requirement.finding(Status.SKIPPED, subject=self.subject)
        finding = self._check(requirement, met)
        if host.out_of_fuel:
            return self._too_slow(requirement)
        if finding.fault:
            self.runs_shown[requirement.key] = self._run_behind(finding.fault)
        return finding

    def _check(self, requirement: Requirement, met: set[str]) -> Finding:
        finding = partial(requirement.finding, subject=self.subject)
        try:
            race = requirement.check(self.subject)
        except CannotTell:
            return finding(Status.SKIPPED)
        except Doubt as doubt:
            return finding(Status.UNSURE, doubt.fault)
        except Fault as fault:
            if any(other.key not in met for other in requirement.uses):
                return finding(Status.SKIPPED)
            return finding(Status.ADVICE if requirement.extra else Status.FAILED, fault)
        return replace(finding(Status.PASSED), race=race)

    def _too_slow(self, requirement: Requirement) -> Finding:
        """Fail a program that ran out of fuel, unless an earlier failure is the likelier cause."""
        if requirement.extra or any(each.status is Status.FAILED for each in self.findings.values()):
            return requirement.finding(Status.SKIPPED, subject=self.subject)
        fault = Fault(
            headline=lazy("The program is too slow to check"),
            got=lazy("it used up all the computing that one check allows"),
            hint=lazy("Look for a loop that runs a huge number of times, or for a huge list."),
        )
        return requirement.finding(Status.FAILED, fault, self.subject)

    def _run_behind(self, fault: Fault) -> Run:
        """Return the latest run that could be the fault's own, or else the latest of all."""
        runs, replay = self.subject.host.runs, fault.replay
        alike = [
            run for run in runs if replay and run.seed == replay.seed and {*replay.typed} <= {*run.typed}
        ]
        return (alike or runs)[-1]


def _with_a_doubt(mark: Mark) -> Mark:
    """Checks were skipped though none failed. That is the checker's shortcoming, so ask for a person."""
    first = mark.having(Status.SKIPPED)[0]
    fault = Fault(
        headline=lazy("The checker could not try everything"),
        hint=lazy("Run the program and try this point yourself."),
    )
    doubt = Finding(first.requirement, first.title, Status.UNSURE, fault)
    return Mark([doubt if finding is first else finding for finding in mark.findings])
