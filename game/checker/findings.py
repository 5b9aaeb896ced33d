"""What the checker has to say about a program."""

from dataclasses import dataclass
from enum import StrEnum

LONGEST_QUOTE = 160


class Status(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    ADVICE = "advice"
    SKIPPED = "skipped"


@dataclass
class Fault(Exception):
    """Why a requirement is not met. `given` is the smallest input found that shows it."""

    given: str = ""
    expected: str = ""
    got: str = ""
    hint: str = ""
    line: int | None = None


class CannotTell(Exception):
    """A requirement cannot be judged until another one is met."""


@dataclass(frozen=True)
class Finding:
    requirement: str
    title: str
    status: Status
    fault: Fault | None = None


def shorten(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTE else text[: LONGEST_QUOTE - 3] + "..."


def quote(output: str) -> str:
    """Return a program's output on one short line."""
    lines = [line.strip() for line in output.splitlines() if line.strip()]
    return f'"{shorten(" / ".join(lines))}"' if lines else "nothing"
