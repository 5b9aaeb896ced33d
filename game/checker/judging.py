"""Marks one program. The program runs on a host; all judging is done here, outside it."""

from game.checker.criteria import Criteria
from game.checker.exercises import Exercise
from game.checker.findings import CannotTell, Doubt, Fault, Finding, Mark, Status
from game.checker.requirement import Requirement
from game.checker.trials import Subject
from game.i18n import lazy
from game.sandbox import Host, Program


def judge(exercise: Exercise, program: Program, host: Host, criteria: Criteria | None = None) -> Mark:
    """Return a finding for each requirement and, if all are met, any advice on the extras."""
    subject = Subject(program, host, criteria or Criteria())
    findings: dict[str, Finding] = {}
    for each in exercise.on_sheet:
        findings[each.key] = _judge(each, subject, findings)
    mark = Mark(list(findings.values()))
    if mark.passed:  # Otherwise advice would only bury the failures.
        extras = [_judge(each, subject, findings) for each in exercise.requirements if each.extra]
        return Mark(mark.findings + [finding for finding in extras if finding.status is Status.ADVICE])
    return mark if mark.first_problem else _with_a_doubt(mark)


def unjudged(exercise: Exercise, problem: Fault) -> Mark:
    """Return the mark of work that holds no program to run."""
    first, *rest = exercise.on_sheet
    return Mark([first.finding(Status.FAILED, problem), *(each.finding(Status.SKIPPED) for each in rest)])


def _judge(requirement: Requirement, subject: Subject, earlier: dict[str, Finding]) -> Finding:
    met = {key for key, finding in earlier.items() if finding.status is Status.PASSED}
    if (requirement.needs and requirement.needs.key not in met) or subject.out_of_time:
        return requirement.finding(Status.SKIPPED, None, subject)
    try:
        requirement.check(subject)
    except CannotTell:
        return requirement.finding(Status.SKIPPED, None, subject)
    except Doubt as doubt:
        return requirement.finding(Status.UNSURE, doubt.fault, subject)
    except Fault as fault:
        if any(other.key not in met for other in requirement.uses):
            return requirement.finding(Status.SKIPPED, None, subject)
        return requirement.finding(Status.ADVICE if requirement.extra else Status.FAILED, fault, subject)
    return requirement.finding(Status.PASSED, None, subject)


def _with_a_doubt(mark: Mark) -> Mark:
    """Checks were skipped though none failed. That is the checker's shortcoming, so ask for a person."""
    first = mark.having(Status.SKIPPED)[0]
    fault = Fault(
        headline=lazy("The checker could not try everything"),
        hint=lazy("Run the program and try this point yourself."),
    )
    doubt = Finding(first.requirement, first.title, Status.UNSURE, fault)
    return Mark([doubt if finding is first else finding for finding in mark.findings])
