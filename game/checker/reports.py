"""What a class's marks look like as text, as a table and as JSON."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from game.checker.exercises import Exercise
from game.checker.findings import Fault, Status, Verdict, Words, shorten
from game.checker.marking import Report
from game.checker.submissions.hand_ins import Submission
from game.i18n import ENGLISH, using
from game.sandbox import Exchange, Program
from game.spreadsheet import Cell, to_csv

# A long game is shown by its start and its end, where the fault appears.
FIRST_LINES, LAST_LINES = 4, 12
MOST_MISTAKES = 8


T = TypeVar("T")


class Mistake(NamedTuple, Generic[T]):
    headline: str
    pupils: list[T]


def by_mistake(mistakes: Iterable[tuple[Words, T]]) -> list[Mistake[T]]:
    """Group pupils by the one mistake that each should fix first, the commonest first."""
    pupils: dict[str, list[T]] = {}
    for headline, pupil in mistakes:
        pupils.setdefault(str(headline), []).append(pupil)
    return sorted((Mistake(*each) for each in pupils.items()), key=lambda each: -len(each.pupils))


def commonest_mistakes(exercise: Exercise, reports: Sequence[Report]) -> list[Mistake[str]]:
    """Whoever has not touched the starter has made no mistake yet."""
    begun = (each for each in reports if not exercise.is_starter(each.submission.source))
    failed = (each for each in begun if each.verdict is Verdict.FAIL)
    problems = ((exercise.leading_problem(each), each.submission.pupil) for each in failed)
    return by_mistake((problem.headline, pupil) for problem, pupil in problems if problem)[:MOST_MISTAKES]


def printable(text: str) -> str:
    """Spell out control characters, so that a pupil's output cannot redraw the teacher's terminal."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def faulty_line(fault: Fault, submission: Submission) -> str:
    """Return the code on the fault's line."""
    return printable(shorten(Program(submission.source).line(fault.line).strip()))


def transcript_lines(fault: Fault) -> list[Exchange]:
    """Return the fault's game as short lines of a terminal, without the middle of a long game."""
    lines = []
    for printed, typed in fault.transcript:
        *whole, prompt = (printable(shorten(line.expandtabs())) for line in printed.split("\n"))
        lines += [Exchange(line) for line in whole if line.strip()]
        if prompt or typed is not None:
            lines.append(Exchange(prompt, typed))
    if len(lines) > FIRST_LINES + 1 + LAST_LINES:
        lines[FIRST_LINES:-LAST_LINES] = [Exchange("[...]")]
    return lines


def details(fault: Fault, submission: Submission) -> Iterator[tuple[str, str]]:
    """Yield a label and a text for each thing known about the fault."""
    if fault.line:
        yield f"line {fault.line}", faulty_line(fault, submission)
    parts = {
        "problem": fault.headline,
        "input": fault.given,
        "expected": fault.expected,
        "got": fault.got,
        "hint": fault.hint,
    }
    yield from ((label, printable(str(text))) for label, text in parts.items() if text)


def as_csv(
    exercise: Exercise, reports: Sequence[Report], more: Mapping[str, Sequence[Cell]] | None = None
) -> bytes:
    """Return a row for each pupil, in English, ending in the columns of `more`.

    A requirement's cell is 1, 0, or empty if not judged.
    """
    keys = [requirement.key for requirement in exercise.on_sheet]
    headings = ["pupil", "file", "result", "met", "out of", *keys]
    headings += ["first problem", "other files", "verdict", "total"]
    with using(ENGLISH):
        rows: list[list[Cell]] = [[*headings], *(_row(exercise, report, keys) for report in reports)]
    for heading, cells in (more or {}).items():
        for row, cell in zip(rows, [heading, *cells], strict=True):
            row.append(cell)
    return to_csv(rows)


def _row(exercise: Exercise, report: Report, keys: list[str]) -> list[Cell]:
    marks = {Status.PASSED: 1, Status.FAILED: 0}
    cells = {finding.requirement: marks.get(finding.status) for finding in report.findings}
    return [
        report.submission.pupil,
        report.submission.file,
        Status.PASSED if report.passed else Status.FAILED,
        report.met,
        report.out_of,
        *map(cells.get, keys),
        _first_problem(exercise, report),
        name_some(report.submission.other_files),
        report.verdict,
        report.total,
    ]


def _first_problem(exercise: Exercise, report: Report) -> str:
    finding = exercise.leading_problem(report)
    if not finding or not finding.fault:
        return ""
    parts = [f"{label}: {text}" for label, text in details(finding.fault, report.submission)]
    title = str(report.summary if finding is report.findings[0] and finding.fault.line else finding.title)
    lead = ["absent"] if report.absent else [] if report.submission.problem else [title]
    return " | ".join(lead + parts)


def name_some(names: Sequence[str], most: int = 20) -> str:
    """Return the names on one line, with a count in place of a long tail."""
    return "; ".join([*names[:most], *([f"+{len(names) - most:,}"] if len(names) > most else [])])


def as_record(report: Report) -> dict[str, object]:
    return {
        "pupil": report.submission.pupil,
        "file": report.submission.file,
        "passed": report.passed,
        "verdict": report.verdict,
        "met": report.met,
        "out_of": report.out_of,
        "findings": [finding.as_record() for finding in report.findings],
        "other_files": report.submission.other_files,
        "only_departs": report.only_departs,
        "extensions": report.extensions,
        "score": report.race and report.race.as_record(),
    }
