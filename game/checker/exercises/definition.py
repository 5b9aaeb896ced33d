"""What an exercise is made of. Its words are in `templates/exercises/`."""

import textwrap
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from game.checker.criteria import Criteria
from game.checker.findings import Finding, Mark, Replay, Status
from game.checker.requirement import Requirement
from game.i18n import LANGUAGES, Message, _, language, using

# Columns that the editor shows on a small laptop.
WIDTH = 60


class Option(NamedTuple):
    """A box that changes what Check accepts. `field` is its name in the forms and in `Criteria`."""

    field: str
    value: str
    label: Message

    def is_chosen(self, criteria: Criteria) -> bool:
        return self.value in (criteria.scoring, *criteria.allow)


class Stage:
    """A part of an exercise, met with the requirements that it names. One beyond the pass has `reached`."""

    def __init__(self, *keys: str, reached: Callable[[Mark], bool] = lambda mark: True) -> None:
        self.keys = keys
        self.reached = reached

    def status(self, mark: Mark | None) -> Status:
        if mark is None or not self.reached(mark):
            return Status.SKIPPED
        found = {finding.requirement: finding.status for finding in mark.findings}
        statuses = {found.get(key, Status.SKIPPED) for key in self.keys}
        worst_first = (Status.FAILED, Status.SKIPPED, Status.UNSURE)
        return next((status for status in worst_first if status in statuses), Status.PASSED)


@dataclass(frozen=True, kw_only=True)
class Exercise:
    """`filename` must not be game.py, number.py or the like, which would hide a module of that name."""

    name: str
    title: Message
    filename: str
    requirements: tuple[Requirement, ...]
    write_starter: Callable[[], Iterable[str]]
    """Gives the starter's parts in the reader's language. A line break follows each."""
    stages: tuple[Stage, ...]
    sample_call: str
    options: tuple[Option, ...] = ()
    run_call: str = ""
    """What Run evaluates, if it does not run the file."""
    write_prelude: Callable[[], str] = str
    """Makes code that is run between importing the program and any call in the lab."""

    @property
    def on_sheet(self) -> list[Requirement]:
        return [requirement for requirement in self.requirements if not requirement.extra]

    @property
    def command(self) -> str:
        """The command that checks the starter, typed in the folder that holds run.py."""
        return f"python3 run.py check {self.name} {self.filename}"

    def asks_for(self, function: str) -> bool:
        return f"def {function}(" in self.starter

    @property
    def starter(self) -> str:
        return _starter_in(language.get(), self.write_starter)

    @property
    def starter_file(self) -> str:
        """The starter for someone who works on their own computer, with the way to check it there."""
        where = _(
            "To check this file, save it in the folder that holds run.py, open a terminal there, "
            "and type this (on Windows, py in place of python3):"
        )
        return f"{comment(where)}\n#     {self.command}\n\n{self.starter}"

    def is_starter(self, code: str) -> bool:
        """Say whether this is the untouched starter, in any language."""
        return any(code == _starter_in(each, self.write_starter) for each in LANGUAGES)

    def stages_met(self, mark: Mark | None) -> int:
        return sum(stage.status(mark) is Status.PASSED for stage in self.stages)

    def current_stage(self, mark: Mark | None) -> int | None:
        """Return the number of the earliest stage with work to do. A doubt holds nobody up."""
        unmet = (Status.FAILED, Status.SKIPPED)
        return next((n for n, stage in enumerate(self.stages, 1) if stage.status(mark) in unmet), None)

    def leading_problem(self, mark: Mark) -> Finding | None:
        """Return the failure in the earliest stage or, without any, the earliest doubt."""
        order = {key: place for place, stage in enumerate(self.stages) for key in stage.keys}
        problems = mark.having(Status.FAILED) or mark.having(Status.UNSURE)
        return min(problems, key=lambda finding: order.get(finding.requirement, 0), default=None)

    def failed_game(self, mark: Mark | None, requirement: str | None = None) -> Replay | None:
        """Return the game that failed this requirement, or else the leading problem's."""
        if not mark:
            return None
        named = (each for each in mark.findings if each.requirement == requirement)
        problem = next(named, self.leading_problem(mark))
        return problem.fault.replay if problem and problem.fault else None


@cache
def _starter_in(language: str, write: Callable[[], Iterable[str]]) -> str:
    with using(language):
        return "".join(f"{part}\n" for part in write())


def stub(signature: str, *comments: str, docstring: str = "") -> str:
    """Return a function that the learner is to fill in, with the gap before it."""
    return (
        f"\n\ndef {signature}:\n{docstring}"
        + "".join(f"{comment(each, 4)}\n" for each in comments)
        + "    pass"
    )


def comment(text: str, indent: int = 0) -> str:
    return wrap(text, " " * indent + "# ")


def wrap(text: str, prefix: str) -> str:
    # A Chinese character takes two columns.
    is_wide = any(unicodedata.east_asian_width(character) == "W" for character in text)
    width = (WIDTH + len(prefix)) // 2 if is_wide else WIDTH
    return textwrap.fill(text, width, initial_indent=prefix, subsequent_indent=prefix)
