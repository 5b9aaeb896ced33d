"""A draft is one owner's program for one exercise. Its versions are the texts that it must not lose."""

import difflib
import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from os.path import commonprefix
from pathlib import PurePath
from typing import NamedTuple

from game.checker.criteria import Criteria
from game.checker.findings import Mark, Verdict
from game.checker.submissions.programs import DOCUMENTS, NOTEBOOK, decode, notebook_code
from game.i18n import Number, lazy
from game.lab.console import Console
from game.rules import Refusal

LONGEST_PROGRAM = 32_000
DAYS_KEPT = 90
LARGE_DELETION = 200  # Characters: a few lines.


class Owner(NamedTuple):
    """A browser or, in a room, a seat."""

    browser: str | None = None
    seat_id: int | None = None


class Conflict(Refusal):
    """The page that sent this was out of date."""


class LabFull(Refusal):
    def __init__(self) -> None:
        super().__init__(
            lazy("This site has no room for another program."),
            lazy("Copy your text somewhere safe, and tell whoever runs the site."),
        )


@dataclass(frozen=True)
class Save:
    """An editor's text. `revision` names the text that it began from, and `tab` the page that sent it.

    A script numbers its tab's saves in `count`. `replacing` says that the learner chose this over another,
    and `final` that the page has just learnt that its round is over.
    """

    code: str
    revision: str | None = None
    tab: str = ""
    count: int = 0
    replacing: bool = False
    final: bool = False


@dataclass(frozen=True)
class Draft:
    """`marked` is the revision that `mark` is for, and `previous` the one last replaced.

    `tab` and `count` are from the latest save. `fullest` is the longest text that typing has led to, so
    that deleting it a little at a time still leaves a version. `error` has come up `repeats` times running.
    `hints` counts those opened, by the stage's number. `best` is the lowest total in any race.
    """

    code: str
    criteria: Criteria = field(default_factory=Criteria)
    previous: str | None = None
    console: Console | None = None
    mark: Mark | None = None
    marked: str | None = None
    touched: float | None = None
    tab: str = ""
    count: int = 0
    fullest: str = ""
    error: str = ""
    repeats: int = 0
    hints: dict[int, int] = field(default_factory=dict)
    best: int | None = None

    @property
    def is_stored(self) -> bool:
        return self.touched is not None

    @property
    def revision(self) -> str:
        return revision_of(self.code)

    @property
    def current_mark(self) -> Mark | None:
        """The last check's mark, if it is for this text."""
        return self.mark if self.marked == self.revision else None

    def mark_by(self, criteria: Criteria) -> Mark | None:
        """Return the mark that checking this text again would give, if that is known."""
        mark = self.current_mark
        return mark if mark and criteria == self.criteria and not mark.unmarked else None


class Reason(StrEnum):
    """Why a text was kept. The last three belong to a round."""

    REPLACED = "replaced"
    STALE = "stale"
    CHECKED = "checked"
    HANDED_IN = "handed-in"
    COLLECTED = "collected"
    COMMENTED = "commented"


@dataclass(frozen=True)
class Version:
    """`serial` orders a draft's versions. A stale one has the `tab` that sent it.

    `mark` is by `criteria`. While it is awaited, `marking_since` says when someone began on it.
    """

    code: str
    reason: Reason
    criteria: Criteria | None = None
    mark: Mark | None = None
    tab: str = ""
    round: int | None = None
    late: bool = False
    comment: str = ""
    ruling: Verdict | None = None
    marking_since: float = 0
    kept: float = 0
    serial: int = 0
    id: int | None = None

    @property
    def revision(self) -> str:
        return revision_of(self.code)

    @property
    def is_for_marking(self) -> bool:
        return self.reason in (Reason.HANDED_IN, Reason.COLLECTED)


class Text(NamedTuple):
    """One text as a person reads the history. `versions` all have this text, and the newest is first."""

    code: str
    versions: list[Version]

    @property
    def mark(self) -> Mark | None:
        return next((version.mark for version in self.versions if version.mark), None)

    def differences(self, present: str) -> list[tuple[str, str]]:
        """Return each line with its sign in a unified diff from `present` to this text. "@" is a gap."""
        lines = difflib.unified_diff(present.split("\n"), self.code.split("\n"), n=1, lineterm="")
        return [(line[0], line[1:]) for line in list(lines)[3:]]


def texts_in(versions: Sequence[Version]) -> list[Text]:
    """Return the texts, newest first. Comments do not reorder them, and blank drafts are left out."""
    found: dict[str, list[Version]] = {}
    for version in sorted(versions, key=lambda each: (each.reason is Reason.COMMENTED, -each.serial)):
        if version.code.strip() or version.is_for_marking:
            found.setdefault(version.code, []).append(version)
    return [Text(*each) for each in found.items()]


def revision_of(code: str) -> str:
    """Return a name for a text, which a form sends back to say what it is replacing."""
    return hashlib.sha256(code.encode()).hexdigest()[:16]


def characters_lost(old: str, new: str) -> int:
    """Return roughly how much of the old text the new one lacks. A line that has only moved is not lost."""
    start = len(commonprefix([old, new]))  # noqa: RUF071 (these are not paths)
    end = len(commonprefix([old[start:][::-1], new[start:][::-1]]))  # noqa: RUF071
    present = "\n".join(line.strip() for line in new.split("\n"))
    return sum(
        len(line) for line in map(str.strip, old[start : len(old) - end].split("\n")) if line not in present
    )


def loses_much(old: str, new: str) -> bool:
    """Say whether going from one text to the other is more than typing."""
    return characters_lost(old, new) > min(LARGE_DELETION, len("".join(old.split())) // 2)


def read_program(text: str) -> str:
    """Return the text with plain line ends. PostgreSQL cannot store NUL, and browsers show it as U+FFFD."""
    code = re.sub(r"\r\n?", "\n", text).replace("\0", "\ufffd").removeprefix("\ufeff")
    if len(code) > LONGEST_PROGRAM:
        raise Refusal(
            lazy("A program may have %(most)s characters.", most=Number(LONGEST_PROGRAM)),
            lazy("This one has %(count)s, so it was not saved. Make it shorter.", count=Number(len(code))),
        )
    return code


def read_file(name: str, data: bytes) -> str:
    """Return the program in a file, whatever editor saved it."""
    not_a_program = Refusal(
        lazy("That file is not a Python program."), lazy("Choose a .py file."), field="file"
    )
    if PurePath(name.lower()).suffix in DOCUMENTS:
        raise not_a_program
    try:
        text = notebook_code(data) if name.lower().endswith(NOTEBOOK) else decode(data)
    except ValueError:
        raise not_a_program from None
    if "\0" in text:
        raise not_a_program
    return read_program(text)
