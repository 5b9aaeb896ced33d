"""What the guest saw while it watched a run. Its notes may be forged too, so each part is checked."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.sandbox.steps import (
    Call,
    Remark,
    Variable,
    expect,
    read_call,
    read_line_number,
    read_remark,
    read_text,
    read_variable,
)

MOST_MOMENTS = 1000
MOST_WARNINGS = 5
# Of all the messages that hold notes, for one run.
MOST_CHARACTERS_NOTED = 4_000_000


class Outcome(NamedTuple):
    """What a condition, with its values in place, came to. Without one, what a function returned."""

    condition: str
    result: str


@dataclass
class Moment:
    """How things stood before a line ran. `call` numbers the innermost call, and is 0 outside any.

    `output` is what was printed and typed since the moment before.
    """

    line: int | None = None
    variables: tuple[Variable, ...] = ()
    calls: tuple[Call, ...] = ()
    call: int = 0
    output: list[tuple[str, str | None]] = field(default_factory=list)
    outcomes: list[Outcome] = field(default_factory=list)


@dataclass
class Seen:
    """`warnings` has one for a line at most. `last` is the latest moment of a run that is not traced."""

    warnings: dict[int, Remark] = field(default_factory=dict)
    moments: list[Moment] = field(default_factory=list)
    last: Moment = field(default_factory=Moment)
    room: int = MOST_CHARACTERS_NOTED

    def read(self, notes: list[Any], size: int) -> None:
        for kind, data in notes:
            if kind == "last":
                self.last = read_moment(data, Moment())
            elif kind == "warning":
                warning = read_remark(*data)
                if warning.line in self.warnings or len(self.warnings) < MOST_WARNINGS:
                    self.warnings[warning.line] = warning
            elif self.room <= 0:
                continue
            elif kind == "outcome":
                self.moments[data[0]].outcomes.append(Outcome(*map(read_text, data[1:])))
            elif len(self.moments) < MOST_MOMENTS:
                self.moments.append(read_moment(data, self.moments[-1] if self.moments else Moment()))
        if self.moments:
            self.room -= size


def read_moment(data: dict[str, Any], before: Moment) -> Moment:
    """Read a moment. Unchanged calls are left out, and an unchanged variable is its index in `before`."""
    return Moment(
        read_line_number(data["line"]),
        tuple(
            before.variables[each] if type(each) is int else read_variable(each) for each in data["variables"]
        ),
        tuple(map(read_call, data["calls"])) if "calls" in data else before.calls,
        expect(int, data.get("call", 0)),
        [
            (read_text(printed), typed if typed is None else read_text(typed))
            for printed, typed in data.get("output", ())
        ],
    )
