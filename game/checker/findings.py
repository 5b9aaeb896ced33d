"""What the checker says about a program: a finding for each requirement, and the mark that they make."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from game.checker.criteria import Extension
from game.coach import CLASSIC_TOTALS, Strategy
from game.i18n import Message, lazy
from game.sandbox import Error, Exchange, Remark

LONGEST_QUOTE = 160

# A plain string is code or a program's own words, which stay the same in every language.
Words = Message | str

UNMARKED = lazy("The program could not be marked")


class Status(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    UNSURE = "unsure"
    ADVICE = "advice"
    SKIPPED = "skipped"


class Verdict(StrEnum):
    PASS = "pass"
    FAIL = "fail"
    UNSURE = "unsure"


class Replay(NamedTuple):
    """What makes a program do the same again. Without `code` to evaluate, it is run as a script.

    `prelude` is evaluated before the code, and is not shown.
    """

    seed: int
    draws: tuple[float, ...]
    code: str
    typed: tuple[str, ...]
    prelude: str = ""


@dataclass
class Fault(Exception):
    """Why a requirement is not met. `given` is the smallest input found that shows it.

    `headline` names the mistake, and is the same for every program that makes it. `file` is set only
    when `line` is in a file that the program imports. A `departure` from the sheet does not keep the game
    from working. `option` is the field and value that would accept it, such as ("allow", "limit").
    """

    given: Words = ""
    expected: Words = ""
    got: Words = ""
    hint: Words = ""
    line: int | None = None
    headline: Words = ""
    transcript: tuple[Exchange, ...] = ()
    replay: Replay | None = None
    file: str | None = None
    departure: bool = False
    option: tuple[str, str] | None = None
    error: Error | None = None

    @property
    def flag(self) -> str | None:
        return "--{} {}".format(*self.option) if self.option else None

    def as_record(self) -> dict[str, object]:
        texts = {name: str(getattr(self, name)) for name in ("headline", "given", "expected", "got", "hint")}
        transcript = [each._asdict() for each in self.transcript]
        return {**texts, "line": self.line, "file": self.file, "flag": self.flag, "transcript": transcript}


@dataclass
class Doubt(Exception):
    """The checker cannot tell whether a requirement is met. `fault` shows a person what to look at."""

    fault: Fault


class CannotTell(Exception):
    """A requirement cannot be judged until another one is met."""


@dataclass(frozen=True)
class Race:
    """How a program played every secret.

    `counts` maps a number of guesses to the secrets that took that many, and `longest` has the guesses of a
    longest game. `budget_used` is a share of the whole, which only the sandbox measures.
    """

    counts: dict[int, int]
    longest: tuple[str, ...]
    budget_used: float | None

    @property
    def total(self) -> int:
        return sum(guesses * secrets for guesses, secrets in self.counts.items())

    @property
    def secrets(self) -> int:
        return sum(self.counts.values())

    @property
    def mean(self) -> float:
        return self.total / self.secrets

    @property
    def standings(self) -> list[tuple[Strategy | None, float]]:
        """The coach's strategies and this program, as None, with their averages. The best is first."""
        totals = sorted([(None, self.total), *CLASSIC_TOTALS.items()], key=lambda each: each[1])
        return [(strategy, total / self.secrets) for strategy, total in totals]

    def as_record(self) -> dict[str, object]:
        return {"total": self.total, "worst": len(self.longest), "counts": self.counts}


@dataclass(frozen=True)
class Finding:
    """`extension` is one that the program was seen to have, allowed or not."""

    requirement: str
    title: Words
    status: Status
    fault: Fault | None = None
    extension: Extension | None = None
    race: Race | None = None

    @property
    def headline(self) -> Words:
        return self.fault.headline if self.fault and self.fault.headline else self.title

    def as_record(self) -> dict[str, object]:
        """The finding as `check --json` prints it."""
        fault = self.fault.as_record() if self.fault else None
        return {
            "requirement": self.requirement,
            "title": str(self.title),
            "status": self.status,
            "fault": fault,
        }


@dataclass(frozen=True)
class Mark:
    """`findings` has an entry for each requirement on the sheet, and one for each piece of advice.

    The lab adds `warnings`, which count for nothing.
    """

    findings: list[Finding]
    warnings: tuple[Remark, ...] = field(default=(), kw_only=True)

    def having(self, *statuses: Status) -> list[Finding]:
        return [finding for finding in self.findings if finding.status in statuses]

    @property
    def met(self) -> int:
        """The number of requirements met. A doubt counts for the pupil, if all the rest could be judged."""
        doubts = [] if self.having(Status.SKIPPED) else self.having(Status.UNSURE)
        return len(self.having(Status.PASSED)) + len(doubts)

    @property
    def confirmed(self) -> int:
        """The number of requirements that were seen to be met, which is the count that people are shown."""
        return len(self.having(Status.PASSED))

    @property
    def extensions(self) -> list[Extension]:
        return sorted({finding.extension for finding in self.findings if finding.extension})

    @property
    def race(self) -> Race | None:
        return next((finding.race for finding in self.findings if finding.race), None)

    @property
    def total(self) -> int | None:
        """The guesses that the program took for all secrets together, if it finished a race."""
        return self.race.total if self.race else None

    @property
    def only_departs(self) -> bool:
        """Whether the game works, and fails only for differing from the sheet."""
        unmet = self.having(Status.FAILED, Status.UNSURE, Status.SKIPPED)
        return bool(unmet) and all(finding.fault and finding.fault.departure for finding in unmet)

    @property
    def options(self) -> list[tuple[str, str]]:
        """The options that would accept what the program does."""
        return [each.fault.option for each in self.findings if each.fault and each.fault.option]

    @property
    def out_of(self) -> int:
        return len(self.findings) - len(self.having(Status.ADVICE))

    @property
    def passed(self) -> bool:
        return self.met == self.out_of

    @property
    def verdict(self) -> Verdict:
        if self.having(Status.UNSURE) and not self.having(Status.FAILED):
            return Verdict.UNSURE
        return Verdict.PASS if self.passed else Verdict.FAIL

    @property
    def unmarked(self) -> bool:
        """Whether trouble of our own kept the program from being marked, so that it should be tried again."""
        return self.findings[0].headline == UNMARKED

    @property
    def first_problem(self) -> Finding | None:
        """The failure to fix first or, without one, the first doubt."""
        return next(iter(self.having(Status.FAILED) or self.having(Status.UNSURE)), None)

    @property
    def summary(self) -> Message:
        """The mark in a few words. A syntax error is no measure of the work, so it gets no score."""
        python = self.findings[0]
        if self.unmarked:
            return lazy("not marked yet")
        if python.fault and python.fault.line:
            return lazy("not run yet: line %(line)s", line=python.fault.line)
        counts = {"met": self.confirmed, "out_of": self.out_of}
        if self.only_departs:
            return lazy("the game works, with %(met)s of %(out_of)s requirements met", **counts)
        return lazy("%(met)s of %(out_of)s requirements met", **counts)


def shorten(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTE else text[: LONGEST_QUOTE - 3] + "..."


def quote(output: str) -> Words:
    """Return a program's output on one short line."""
    lines = [line.strip() for line in output.splitlines() if line.strip()]
    return f'"{shorten(" / ".join(lines))}"' if lines else lazy("nothing")
