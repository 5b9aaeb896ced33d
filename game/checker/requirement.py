"""What a sheet asks of a program, and the checks that all sheets share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from types import ModuleType
from typing import Any

from game.checker.criteria import Criteria, Extension
from game.checker.findings import CannotTell, Doubt, Fault, Finding, Race, Status, Words
from game.checker.trials import Subject, Trial
from game.i18n import lazy

Check = Callable[[Subject], Race | None]


@dataclass(frozen=True)
class Requirement:
    """`check` raises a Fault if the program falls short, and a Doubt if it cannot tell. It may return a race.

    It is skipped unless the requirement that it `needs` is met. If it fails while one that it `uses` is
    unmet, that may be the cause, so it counts as skipped too. An `extra` earns advice at most.
    `extension` is one that changes what it asks, with its title when that is allowed.
    """

    key: str
    title: Words
    check: Check
    needs: "Requirement | None" = None
    uses: tuple["Requirement", ...] = ()
    extra: bool = False
    extension: tuple[Extension, Words] | None = None

    def title_under(self, criteria: Criteria) -> Words:
        return self.extension[1] if self.extension and self.extension[0] in criteria.allow else self.title

    def finding(self, status: Status, fault: Fault | None = None, subject: Subject | None = None) -> Finding:
        if not subject or not self.extension:
            return Finding(self.key, self.title, status, fault)
        seen = self.extension[0] if self.extension[0] in subject.extensions else None
        return Finding(self.key, self.title_under(subject.criteria), status, fault, seen)


def requirement(key: str, title: Words, **options: Any) -> Callable[[Check], Requirement]:
    """Make a requirement of the decorated check. `key` is its name in the CSV, the JSON and the pages."""
    return lambda check: Requirement(key, title, check, **options)


def written_in(*modules: ModuleType) -> Iterator[Requirement]:
    """Yield the requirements that these modules define, in the order that they are written."""
    for module in modules:
        for each in vars(module).values():
            if isinstance(each, Requirement) and each.check.__module__ == module.__name__:
                yield each


@contextmanager
def checking_extension(subject: Subject, extension: Extension, if_not_allowed: Fault) -> Iterator[None]:
    """Note that the program has an extension, which the block checks.

    If it is not allowed, the block only decides whether the pupil hears that the game works.
    """
    subject.extensions.add(extension)
    if extension in subject.criteria.allow:
        yield
        return
    if_not_allowed.option = ("allow", extension)
    with suppress(Fault, Doubt, CannotTell):
        yield
        if_not_allowed.departure = True
    raise if_not_allowed


@requirement("python", lazy("The file is valid Python"))
def valid_python(subject: Subject) -> None:
    trial = Trial(subject)
    trial.description = ""
    trial.run.compile()
    trial.check()


@requirement("loads", lazy("The file can be imported"), needs=valid_python)
def loads(subject: Subject) -> None:
    subject.load()


@requirement("main-guard", lazy("Importing it starts no game"), needs=loads, extra=True)
def main_guard(subject: Subject) -> None:
    if lines := subject.load().run.lines_that_ask:
        raise Fault(
            headline=lazy("Importing the file starts the game"),
            got=lazy("the file asks for input as soon as it is imported"),
            hint=lazy('Put that line under  if __name__ == "__main__":  so that a test can import the file.'),
            line=lines[0],
        )
