"""Checking learners' programs."""

import json
import sys
import time
from collections.abc import Iterable
from pathlib import Path

import click

from game.checker.criteria import Criteria, Extension
from game.checker.exercises import EXERCISES
from game.checker.findings import Finding, Status, Verdict
from game.checker.marking import Report, mark_class
from game.checker.reports import as_csv, as_record, details, name_some, printable, transcript_lines
from game.checker.submissions import BadInput, HandIns, find_hand_ins, holds_many, read_class_list
from game.checker.submissions.programs import PROGRAMS
from game.rules import Scoring
from game.sandbox import SandboxUnavailable, ensure_build

COLOURS = {
    Status.PASSED: "green",
    Status.FAILED: "red",
    Status.UNSURE: "yellow",
    Status.ADVICE: "yellow",
    Verdict.PASS: "green",
    Verdict.FAIL: "red",
}
OFFER = (
    "Outside the sandbox, a pupil's program can do whatever you can, and can fake its mark.\n"
    "Run the programs in the sandbox?"
)
SECONDS_BETWEEN_COUNTS = 5

_OUTPUT = click.Path(dir_okay=False, path_type=Path)


def _read_extensions(
    context: click.Context, option: click.Parameter, lists: list[str]
) -> frozenset[Extension]:
    choice = click.Choice(Extension, case_sensitive=False)
    names = " ".join(lists).replace(",", " ").split()
    return frozenset(choice.convert(name, option, context) for name in names)


@click.command(context_settings={"show_default": True})
@click.argument("name", metavar="|".join(EXERCISES), type=click.Choice(list(EXERCISES)))
@click.argument("path", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--sandbox/--no-sandbox",
    default=None,
    help="Run the programs in the sandbox. A terminal offers it for a folder or a zip.",
)
@click.option(
    "--scoring",
    type=click.Choice(Scoring, case_sensitive=False),
    default="anywhere",
    help="For bulls: how cows are counted.",
)
@click.option(
    "--allow",
    multiple=True,
    metavar="range,limit,points",
    callback=_read_extensions,
    help="For number: the extensions to accept.",
)
@click.option(
    "--class-list",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Names in a text or CSV file. Whoever handed in nothing gets a row.",
)
@click.option("--csv", "table", type=_OUTPUT, help="Write the marks to this file.")
@click.option("--html", "page", type=_OUTPUT, help="Write a summary and a slip for each pupil to this file.")
@click.option("--json", "in_json", is_flag=True, help="Print the reports as JSON.")
@click.option(
    "--timeout",
    type=click.IntRange(1, 3600),
    default=Criteria.seconds,
    help="The most seconds for one file.",
)
def check(
    name: str,
    path: Path,
    sandbox: bool | None,
    scoring: Scoring,
    allow: frozenset[Extension],
    class_list: Path | None,
    table: Path | None,
    page: Path | None,
    in_json: bool,
    timeout: int,
) -> None:
    """Check a learner's program against its exercise sheet.

    PATH is a Python file, or a folder or zip archive of a class's files. Each pupil gets one mark. The
    exit status is 0 if all of them pass, else 1.

    Only --sandbox is safe, and only its marks cannot be faked. Without it there is no sandbox: a program
    can use your installed packages, and can do whatever you can.
    """
    _refuse_to_overwrite("--csv", table, path, class_list)
    _refuse_to_overwrite("--html", page, path, class_list, table)
    hand_ins = _find(path, class_list)
    if sandbox is None:
        sandbox = holds_many(path) and _on_a_terminal() and click.confirm(OFFER, default=True, err=True)
    exercise = EXERCISES[name]
    try:
        if sandbox:
            ensure_build(progress=lambda stage: click.echo(stage, err=True))
        marking = mark_class(exercise, hand_ins.pupils, Criteria(scoring, allow, timeout), sandbox)
        reports = _with_progress(marking, len(hand_ins.pupils))
    except SandboxUnavailable as error:
        raise click.ClickException(f"{error}\nFor programs that you trust, use --no-sandbox.") from error
    if in_json:
        click.echo(json.dumps([as_record(report) for report in reports], indent=2))
        _print_leftovers(hand_ins, err=True)
    else:
        _print_reports(reports, hand_ins)
    if table:
        _write(table, as_csv(exercise, reports))
    if page:
        from game.web.slips import slips_file  # Importing Flask would slow down every check.

        _write(page, slips_file(exercise, reports, hand_ins.unlisted_names))
    sys.exit(0 if all(report.passed for report in reports) else 1)


def _refuse_to_overwrite(option: str, output: Path | None, *others: Path | None) -> None:
    taken = [other.resolve() for other in others if other]
    if output and (output.name.lower().endswith((*PROGRAMS, ".zip")) or output.resolve() in taken):
        advice = f"Try a name such as marks.{option.lstrip('-')}."
        raise click.BadParameter(f"that would overwrite {output}. {advice}", param_hint=option)


def _find(path: Path, class_list: Path | None) -> HandIns:
    try:
        pupils = read_class_list(class_list) if class_list else []
    except BadInput as error:
        raise click.BadParameter(str(error), param_hint="--class-list") from error
    try:
        hand_ins = find_hand_ins(path, pupils)
    except BadInput as error:
        raise click.ClickException(printable(str(error))) from error
    if not hand_ins.pupils:
        raise click.ClickException(f"There is no Python file (.py) in {click.format_filename(path)}.")
    return hand_ins


def _on_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stderr.isatty()


def _with_progress(marking: Iterable[Report], count: int) -> list[Report]:
    """Show a bar on a terminal, and a count now and then in an editor's console or a log."""
    if count > 1 and sys.stderr.isatty():
        with click.progressbar(marking, count, "Marking", show_pos=True, file=sys.stderr) as bar:
            return list(bar)
    reports, last_shown = [], time.monotonic()
    for report in marking:
        reports.append(report)
        if len(reports) < count and time.monotonic() - last_shown >= SECONDS_BETWEEN_COUNTS:
            click.echo(f"Marked {len(reports)} of {count} pupils.", err=True)
            last_shown = time.monotonic()
    return reports


def _print_reports(reports: list[Report], hand_ins: HandIns) -> None:
    for report in reports:
        _print_report(report, whole_class=len(reports) > 1)
    _print_leftovers(hand_ins)
    if len(reports) > 1:
        passed = sum(report.verdict is Verdict.PASS for report in reports)
        click.echo(f"\n{passed} of {len(reports)} pupils passed.")
        if unsure := [each.submission.pupil for each in reports if each.verdict is Verdict.UNSURE]:
            click.secho(printable(f"Unsure, so look at these yourself: {'; '.join(unsure)}"), fg="yellow")


def _print_report(report: Report, whole_class: bool) -> None:
    submission, problem = report.submission, report.submission.problem
    parts = [
        submission.pupil if whole_class else "",
        submission.file,
        problem.headline if problem else report.summary,
    ]
    heading = ": ".join(str(part) for part in parts if part)
    doubt = ", but unsure" if report.verdict is Verdict.UNSURE else ""
    click.secho(printable(heading + doubt), bold=True, fg=COLOURS.get(report.verdict))
    if not problem:
        for finding in report.having(Status.FAILED, Status.UNSURE) if whole_class else report.findings:
            _print_finding(finding, report)
    elif problem.got:
        click.echo(printable(f"  {problem.got}. {problem.hint}"))
    if race := report.race:
        budget = "" if race.budget_used is None else f", {race.budget_used:.0%} of the budget"
        click.echo(f"  Total {race.total:,}, mean {race.mean:.3f}, worst {len(race.longest)}{budget}")
    if submission.other_files:
        click.echo(printable(f"  Also handed in: {name_some(submission.other_files)}"))


def _print_finding(finding: Finding, report: Report) -> None:
    click.echo(f"  {click.style(f'{finding.status:8}', fg=COLOURS.get(finding.status))}{finding.title}")
    if finding.fault:
        for label, text in details(finding.fault, report.submission):
            click.echo(f"{'':10}{label + ':':9} {text}")
        if flag := finding.fault.flag:
            click.echo(f"{'':10}{'to allow:':9} check again with {flag}")
        for printed, typed in transcript_lines(finding.fault):
            click.echo(f"{'':10}| {printed}{click.style(typed, underline=True) if typed else ''}")


def _print_leftovers(hand_ins: HandIns, err: bool = False) -> None:
    for label, names in (
        ("Ignored", hand_ins.ignored_files),
        ("Not matched to one name on the class list", hand_ins.unlisted_names),
    ):
        if names:
            click.echo(printable(f"{label}: {name_some(names, 100)}"), err=err)


def _write(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        advice = " Close it if another program has it open." if isinstance(error, PermissionError) else ""
        raise click.ClickException(f"Could not write {path}: {error.strerror}.{advice}") from error
