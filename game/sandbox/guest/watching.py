"""Watches a run for the console: its warnings, its last moment and, when it is stepped through, every line.

What it sees goes to the host as notes, with the next message. A check watches nothing.
"""

import builtins
import sys
import traceback
from dataclasses import dataclass
from itertools import pairwise
from types import FrameType, FunctionType
from typing import TYPE_CHECKING, Any

from . import comparisons, environment
from .crashes import MOST_CALLS, calls_of, is_a_call
from .lint import lint
from .reprs import UNCHANGING, is_a_variable, kind_of, show, show_call, visible_names
from .terminal import Terminal

if TYPE_CHECKING:
    from .runner import Runner

MOST_VARIABLES = 40
MOST_NOTES_ON_A_LINE = 3
LONGEST_WRITE = 2000
MOST_WRITES_OF_A_LINE = 200
# After so many, a run has shown what it compares, and goes on at full speed.
MOST_CONDITIONS = 2000
# A message takes far longer than a line does.
NOTES_PER_MESSAGE = 40

Variable = tuple[str, str, str, str]


@dataclass
class Call:
    """A frame that is being traced. `moment` is its latest line's."""

    number: int
    calls: list[tuple[str, int | None]]
    frame: FrameType
    moment: int = 0
    notes: int = 0
    raising: bool = False


class Watcher:
    """`times` say when the run began, and then when each line was typed."""

    def __init__(self, runner: "Runner", times: list[float]) -> None:
        self.runner = runner
        self.channel = runner.channel
        self.files = runner.sources.files
        self.notes: list[object] = []
        self.tracer: Tracer | None = None
        self.typed: set[str] = set()
        self.warned: set[int] = set()
        self.conditions = 0
        self.comparisons = vars(builtins)[comparisons.HOOK] = comparisons.Comparisons(self.decided)
        self.gaps = (max(later - earlier, 0) for earlier, later in pairwise(times))
        if times:
            environment.clock.now = times[0]
        runner.sources.rewrite = self.comparisons.rewrite
        self.channel.take_notes = self.take_notes
        Terminal(self.read_line, self.show).install()

    def warn(self) -> None:
        if tree := self.runner.sources.read(self.runner.filename):
            self.notes += [("warning", found) for found in lint(tree, self.files[self.runner.filename])]

    def take_notes(self, event: str) -> list[object]:
        """Return the notes for a message. Any of these events may be the last that the host hears of."""
        if event in ("waiting", "loop", "stopped", "ended", "error") and not self.tracer:
            self.notes.append(("last", self.last_moment(event)))
        notes, self.notes = self.notes, []
        return notes

    def last_moment(self, event: str) -> dict[str, object]:
        frames = self.runner.sources.crashed_in if event == "error" else []
        if event not in ("error", "ended"):
            frames = self.runner.sources.own(traceback.walk_stack(sys._getframe()))[::-1]
        top = {name: (value, "global") for name, value in self.runner.names.items()}
        names = visible_names(frames[-1][0]) if frames else top
        module = self.runner.names.get("__name__", "")
        shown = [name for name, (value, _) in names.items() if is_a_variable(name, value, module)]
        variables = [variable(name, *names[name]) for name in shown[:MOST_VARIABLES]]
        return {"line": frames[-1][1] if frames else None, "calls": calls_of(frames), "variables": variables}

    def read_line(self) -> str:
        line = self.runner.read_line()
        environment.clock.now += next(self.gaps, 0)
        self.typed.add(line.strip())
        self.echo("", line)
        return line

    def show(self, data: bytes) -> None:
        self.echo(data[-LONGEST_WRITE:].decode(errors="ignore"), None)
        self.runner.show(data)

    def echo(self, printed: str, typed: str | None) -> None:
        if self.tracer:
            self.tracer.output.append((printed, typed))

    def decided(self, site: comparisons.Site, values: dict[int, object], result: object) -> None:
        self.conditions += 1
        self.comparisons.on = bool(self.tracer) or self.conditions < MOST_CONDITIONS
        if site.line not in self.warned and (found := comparisons.text_and_number(site, values, self.typed)):
            self.warned.add(site.line)
            self.notes.append(("warning", found))
        if self.tracer and self.tracer.takes_a_note(sys._getframe(2)):
            self.tracer.note(comparisons.written_out(site, values), show(result))


def _never_changes(value: Any) -> bool:
    return type(value) in UNCHANGING or (type(value) is FunctionType and not value.__closure__)


def variable(name: str, value: object, scope: str) -> Variable:
    return name, show(value), kind_of(value), scope


class Tracer:
    """Notes a moment before each line, and stops the run after `most` of them.

    `eager` sends each moment at once, for a run that is known to destroy the guest.
    """

    def __init__(self, watcher: Watcher, most: int, eager: bool) -> None:
        self.watcher = watcher
        self.most = most
        self.notes_per_message = 1 if eager else NOTES_PER_MESSAGE
        self.moments = self.calls_made = 0
        self.stack: list[Call] = []
        self.output: list[tuple[str, str | None]] = []
        self.sent: dict[str, tuple[object, Variable, int]] = {}
        self.sent_call: Call | None = None
        watcher.tracer = self
        sys.settrace(self.enter)

    def enter(self, frame: FrameType, event: str, argument: object) -> Any:
        code = frame.f_code
        if code.co_filename not in self.watcher.files or not (is_a_call(frame) or code.co_name == "<module>"):
            return None
        calls, number = [], 0
        if is_a_call(frame):
            caller = self.stack[-1] if self.stack else None
            number = self.calls_made = self.calls_made + 1
            call = show_call(frame), caller.frame.f_lineno if caller else None
            calls = [*(caller.calls if caller else []), call][-MOST_CALLS:]
        self.stack.append(Call(number, calls, frame))
        return self.follow

    def follow(self, frame: FrameType, event: str, argument: object) -> Any:
        call = self.stack[-1]
        if event == "line":
            if self.moments == self.most:
                self.watcher.runner.stop("time", frame.f_lineno)
            call.moment, call.notes = self.moments, 0
            self.moments += 1
            self.note_moment(call)
        elif event == "return":
            if call.number and not call.raising and self.takes_a_note(frame):
                self.note("", show(argument))
            self.stack.pop()
        call.raising = event == "exception"
        return self.follow

    def takes_a_note(self, frame: FrameType) -> bool:
        call = self.stack[-1] if self.stack else None
        return bool(call and call.frame is frame and call.notes < MOST_NOTES_ON_A_LINE)

    def note(self, condition: str, result: str) -> None:
        """Note what the current line decided or, without a condition, what it returned."""
        call = self.stack[-1]
        call.notes += 1
        self.watcher.notes.append(("outcome", (call.moment, condition, result)))

    def note_moment(self, call: Call) -> None:
        moment = {"line": call.frame.f_lineno, "call": call.number, "variables": self.variables(call.frame)}
        if call is not self.sent_call:
            moment["calls"], self.sent_call = call.calls, call
        if self.output:
            moment["output"], self.output = self.output[-MOST_WRITES_OF_A_LINE:], []
        self.watcher.notes.append(("moment", moment))
        if len(self.watcher.notes) >= self.notes_per_message:
            self.watcher.channel.tell("moments")

    def variables(self, frame: FrameType) -> list[Variable | int]:
        """Return the visible variables. One that has not changed is only its place in the moment before."""
        module, earlier, variables = frame.f_globals.get("__name__", ""), self.sent, list[Variable | int]()
        self.sent = {}
        for name, (value, scope) in visible_names(frame).items():
            kept, old, place = earlier.get(name) or (None, None, 0)
            if old and kept is value and old[3] == scope:
                new = old
            elif old or is_a_variable(name, value, module):
                # Only what cannot change is kept. Keeping an object would also put off its `__del__`.
                kept, new = value if _never_changes(value) else self, variable(name, value, scope)
            else:
                continue
            self.sent[name] = kept, new, len(variables)
            variables.append(place if new == old else new)
            if len(variables) == MOST_VARIABLES:
                break
        return variables
