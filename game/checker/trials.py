"""Runs the program that is being judged, and turns what it did into a fault that can be replayed."""

import re
import reprlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from game.checker.criteria import Criteria, Extension
from game.checker.findings import Doubt, Fault, Replay, Words, quote, shorten
from game.checker.mistakes import LONG_LOOP, explain, explain_limit, lacks_a_package
from game.i18n import lazy
from game.sandbox import Error, Exchange, Host, Limit, Opaque, Program, Steer, Step

T = TypeVar("T")

MOST_LINES_SHOWN = 30
MOST_CHARACTERS_SHOWN = 1500

_SHORT = reprlib.Repr()
_SHORT.maxlist = _SHORT.maxtuple = 12
_SHORT.maxstring = _SHORT.maxother = 120

_WINDOWS = re.compile(
    r"^[ \t]*(?:from |import (?:[\w.]+, *)*)((?:custom)?tkinter|turtle|pygame|easygui|guizero|PyQt\d)\b", re.M
)

_STOPPED: dict[Limit, tuple[Words, Words]] = {
    Limit.TIME: (lazy("The program never stops"), lazy("it runs on and on without asking or returning")),
    Limit.OUTPUT: (lazy("The program prints without end"), lazy("it prints without end")),
    Limit.MEMORY: (lazy("The program fills the memory"), "MemoryError"),
    Limit.CRASH: (lazy("The program stops Python itself"), lazy("it stopped Python itself")),
}


@dataclass
class Subject:
    """The program that is being judged, where it runs, what is accepted, and the extensions seen in it."""

    program: Program
    host: Host
    criteria: Criteria
    extensions: set[Extension] = field(default_factory=set)
    _shared: dict[object, Any] = field(default_factory=dict)

    def once(self, study: Callable[["Subject"], T]) -> T:
        """Return `study(self)`, which is worked out only for the first check that asks."""
        if study not in self._shared:
            self._shared[study] = study(self)
        return self._shared[study]  # type: ignore[no-any-return]

    def load(self, steer: Steer | None = None) -> "Trial":
        """Import the program afresh."""
        trial = Trial(self, steer=steer)
        trial.description = lazy("import the file")
        trial.calls.append("pass")
        trial.run.load()
        trial.check()
        return trial


class Trial:
    """One run. Its methods raise a Fault if the program crashes or has to be stopped."""

    def __init__(self, subject: Subject, seed: int = 0, steer: Steer | None = None) -> None:
        self.subject = subject
        self.run = subject.host.start(subject.program, seed=seed, steer=steer)
        self.description: Words = lazy("run the file")
        self.calls: list[str] = []
        self._start = 0

    @property
    def output(self) -> str:
        """What the last step printed."""
        return self.run.last.output

    def evaluate(self, code: str) -> Step:
        self._begin(code)
        self.run.evaluate(code)
        return self.check()

    def call(self, function: str, *arguments: object) -> Step:
        self._begin(f"{function}({', '.join(map(repr, arguments))})")
        self.run.call(function, *arguments)
        return self.check()

    def type(self, text: str) -> Step:
        if not self.run.last.waiting:
            hint = lazy("Ask each of the sheet's questions with input(), and wait for the answer.")
            raise self.fault(lazy("The program ends too soon"), lazy("another question"), self.ending, hint)
        self.run.type(text)
        return self.check()

    def result(self) -> object:
        """Return the value of a call that should have asked nothing more."""
        step, expected = self.run.last, lazy("it returns")
        if step.waiting:
            got = lazy("it waits for input, after printing %(output)s", output=quote(self.output))
            hint = lazy("The function has done its job here. End it with return.")
            raise self.fault(lazy("A function asks when it should return"), expected, got, hint, step.line)
        if step.exited:
            hint = lazy("exit() and quit() end the whole program. Use return, so that the caller goes on.")
            raise self.fault(lazy("A function ends the whole program"), expected, self.ending, hint)
        return step.value

    @property
    def ending(self) -> Words:
        return lazy("it ended after printing %(output)s", output=quote(self.output))

    def check(self) -> Step:
        """Return the last step, unless it went wrong."""
        step = self.run.last
        windows = _WINDOWS.search(self.subject.program.source)
        if windows and (step.limit or (step.error and _lacks_a_screen(step.error, windows[1]))):
            got = lazy("it imports %(module)s, which makes windows", module=windows[1])
            hint = lazy("The sheet asks for a game in text. Ask with input(), and answer with print().")
            raise Doubt(Fault(got=got, hint=hint, headline=lazy("Windows cannot be checked")))
        if step.limit:
            headline, got_instead = _STOPPED[step.limit]
            hint = explain_limit(step.limit, self.subject.program.line(step.line))
            if hint is LONG_LOOP:
                headline = lazy("The program runs out of time")
            raise self.fault(headline, "", got_instead, hint, step.line)
        if step.error:
            raise self._crash(step.error)
        return step

    def fault(
        self,
        headline: Words,
        expected: Words,
        got: Words,
        hint: Words,
        line: int | None = None,
        end: int | None = None,
    ) -> Fault:
        """Return a fault that shows this trial, or its transcript's first `end` steps."""
        shown = _shown(self.run.transcript[self._start : end])
        typed = tuple(line for _, line in shown if line is not None)
        given = self.description
        if typed:
            lines = shorten(", ".join(text or "⏎" for text in typed))
            given = lazy("%(action)s, then type %(lines)s", action=given, lines=lines)
        draws = tuple(draw.value for draw in self.run.draws)
        replay = Replay(self.run.seed, draws, "\n".join(self.calls[1:] or self.calls), typed)
        return Fault(given, expected, got, hint, line, headline, shown, replay)

    def wrong_output(self, headline: Words, expected: Words, hint: Words) -> Fault:
        return self.fault(headline, expected, quote(self.output), hint)

    def wrong_value(self, headline: Words, expected: Words, hint: Words) -> Fault:
        """Return the fault of a call that returned the wrong thing. None has reasons of its own."""
        if (value := self.run.last.value) is not None:
            return self.fault(headline, expected, show(value), hint)
        hint = lazy("Every way through the function must end in a return with a value.")
        return self.fault(lazy("A function returns nothing"), expected, "None", hint)

    def printed_instead(self, expected: Words) -> Fault:
        got = lazy(
            "%(value)s, after printing %(output)s", value=show(self.run.last.value), output=quote(self.output)
        )
        hint = lazy("Printing is not returning. Hand the answer back with return.")
        return self.fault(lazy("The answer is printed, not returned"), expected, got, hint)

    def _begin(self, code: str) -> None:
        self.description = code
        self.calls.append(code)
        self._start = len(self.run.transcript)

    def _crash(self, error: Error) -> Fault | Doubt:
        if error.is_syntax:
            headline = lazy("Python cannot read the program")
        else:
            headline = lazy("The program crashes with %(error)s", error=shorten(error.kind))
        fault = self.fault(headline, "", shorten(str(error)), explain(error), error.line)
        fault.error = error
        if error.file != self.subject.program.filename:
            fault.file = error.file
        if lacks_a_package(error):
            fault.headline = lazy("The program needs a module that is not here")
        elif error.kind in ("FileNotFoundError", "PermissionError"):
            fault.headline = lazy("The program needs a file that is not here")
        else:
            return fault
        return Doubt(fault)


def show(value: object) -> Words:
    """Return a value as Python writes it, cut short if it is long."""
    return lazy("a function") if isinstance(value, Opaque) and value.callable else _SHORT.repr(value)


def _lacks_a_screen(error: Error, module: str) -> bool:
    not_imported = error.kind in ("ImportError", "ModuleNotFoundError") and module in error.source_line
    return not_imported or error.kind == "TclError"


def _shown(transcript: Sequence[Exchange]) -> tuple[Exchange, ...]:
    """Return a part of a transcript, cut short, and without a line that was typed after its last step."""
    shown, printed = [], ""
    for place, exchange in enumerate(transcript, 1):
        printed += exchange.printed
        if exchange.typed is not None and place < len(transcript):
            shown.append(Exchange(_cut(printed), exchange.typed))
            printed = ""
    return (*shown, Exchange(_cut(printed))) if printed else tuple(shown)


def _cut(printed: str) -> str:
    """Keep the start of a long output, and its last line, which may be a prompt."""
    start = "\n".join(printed[:MOST_CHARACTERS_SHOWN].split("\n")[:MOST_LINES_SHOWN])
    return printed if start == printed else start + "\n...\n" + shorten(printed.rpartition("\n")[2])
