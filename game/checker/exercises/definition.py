"""What an exercise is made of. Its words are in `templates/exercises/`."""

import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.checker.criteria import Criteria
from game.checker.requirement import Requirement
from game.i18n import Message, _

WIDTH = 76


class Option(NamedTuple):
    """A box that changes what Check accepts. `field` is its name in the forms and in `Criteria`."""

    field: str
    value: str
    label: Message

    def is_chosen(self, criteria: Criteria) -> bool:
        return self.value in (criteria.scoring, *criteria.allow)


@dataclass(frozen=True, kw_only=True)
class Exercise:
    """`filename` must not be game.py, number.py or the like, which would hide a module of that name.

    `write_starter` makes each message before its f-string, since Babel cannot see into one on Python 3.11.
    """

    name: str
    title: Message
    filename: str
    requirements: tuple[Requirement, ...]
    write_starter: Callable[[str], str]
    sample_call: str
    options: tuple[Option, ...] = ()

    @property
    def on_sheet(self) -> list[Requirement]:
        return [requirement for requirement in self.requirements if not requirement.extra]

    @property
    def command(self) -> str:
        """The command that checks the starter, typed in the folder that holds run.py."""
        return f"python3 run.py check {self.name} {self.filename}"

    @property
    def starter(self) -> str:
        return self.write_starter(self.command)


def heading(about: str, command: str) -> str:
    where = _(
        "On the website, press Check. On your own computer, save this file in the folder that holds "
        "run.py, open a terminal there, and type this (on Windows, py in place of python3):"
    )
    return f"{comment(about)}\n#\n{comment(where)}\n#     {command}"


def comment(text: str, indent: int = 0) -> str:
    return wrap(text, " " * indent + "# ")


def wrap(text: str, prefix: str) -> str:
    return textwrap.fill(text, WIDTH, initial_indent=prefix, subsequent_indent=prefix)
