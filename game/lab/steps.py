"""A console's run, step by step. Nothing is stored: the run is played again, and traced."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from game.i18n import _
from game.lab.colours import Pen, Piece
from game.lab.console import Console, trace
from game.sandbox import Moment, Outcome, State, Variable


class Row(NamedTuple):
    """A variable as a step shows it. `was` is its last value, if it has just changed from one."""

    name: str
    value: str
    kind: str
    scope: str
    changed: bool
    was: str


class Step(NamedTuple):
    """`rows` are places in its run's rows. `output` is new since the step before, but the last has it all."""

    line: int | None
    outcome: str
    rows: list[int]
    calls: list[str]
    output: list[Piece]
    spoken: str


@dataclass(frozen=True)
class Steps:
    """In the reader's language. `cut` says that steps are missing before the last, which is how it ended."""

    steps: list[Step]
    rows: list[Row]
    cut: bool

    def rows_at(self, number: int) -> list[Row]:
        return [self.rows[place] for place in self.steps[number - 1].rows]

    def output_at(self, number: int) -> list[Piece]:
        shown = self.steps[-1:] if number == len(self.steps) else self.steps[:number]
        return [piece for step in shown for piece in step.output]


def steps_of(console: Console) -> Steps:
    """Play the console's run again, and describe each step. This is slow work."""
    moments, cut = trace(console)
    last = console.last
    if moments and not cut and len(last.calls) == len(moments[-1].calls):
        last = replace(last, call=moments[-1].call)
    writer = _Writer(console.source)
    steps = [writer.step(moment, writer.pen.write(moment.output)) for moment in moments]
    ending = writer.step(last, Pen().write(console.transcript), marks_changes=not cut)
    steps.append(ending._replace(spoken=_ending(console)))
    return Steps(steps, list(writer.rows), cut)


class _Writer:
    def __init__(self, source: str) -> None:
        self.lines = source.split("\n")
        self.pen = Pen()
        self.rows: dict[Row, int] = {}
        self.values: dict[tuple[int, str], str] = {}
        self.places: dict[Variable, int] = {}
        self.kinds = {
            "number": _("number"),
            "text": _("text"),
            "truth": _("true or false"),
            "nothing": _("nothing"),
            "list": _("list"),
            "tuple": _("tuple"),
            "dictionary": _("dictionary"),
            "set": _("set"),
            "function": _("function"),
            "class": _("class"),
            "object": _("object"),
        }

    def step(self, moment: Moment, output: list[Piece], marks_changes: bool = True) -> Step:
        places, news = [], []
        for variable in moment.variables:
            name, value, _kind, scope = variable
            key = (0 if scope == "global" else moment.call, name)
            old, self.values[key] = self.values.get(key), value
            # A captured variable had its value before this call began.
            if marks_changes and old != value and (old or scope != "captured"):
                places.append(self._place(variable, True, old or ""))
                news.append(f"{name} = {value}")
            else:
                if variable not in self.places:
                    self.places[variable] = self._place(variable, False, "")
                places.append(self.places[variable])
        outcome = " · ".join(map(_outcome, moment.outcomes))
        calls = [
            _("%(call)s, from line %(line)s", call=text, line=line) if line else text
            for text, line in moment.calls
        ]
        code = "".join(self.lines[moment.line - 1 : moment.line]).strip()[:200] if moment.line else ""
        printed = "".join(text for text, _style in output)[-200:].strip()
        said = [*news, printed, _("Line %(line)s: %(code)s", line=moment.line, code=code), outcome]
        return Step(moment.line, outcome, places, calls, output, ". ".join(filter(None, said)))

    def _place(self, variable: Variable, changed: bool, old: str) -> int:
        name, value, kind, scope = variable
        row = Row(
            name, value, self.kinds.get(kind, ""), scope, changed, old and _("was %(value)s", value=old)
        )
        return self.rows.setdefault(row, len(self.rows))


def _outcome(outcome: Outcome) -> str:
    condition, result = outcome
    if condition:
        return _("%(condition)s is %(result)s", condition=condition, result=result)
    return _("returns %(result)s", result=result)


def _ending(console: Console) -> str:
    if console.state is State.WAITING:
        return _("The program is waiting for you to type.")
    return str(console.explanation or _("The program has ended."))
