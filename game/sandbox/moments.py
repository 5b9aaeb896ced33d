"""What the guest saw while it watched a run. Its notes may be forged too, so each is checked."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from msgspec import convert

from game.sandbox.steps import Call, Remark, Variable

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
                self.last = convert(data, Moment)
            elif kind == "warning":
                warning = convert(data, Remark)
                if warning.line in self.warnings or len(self.warnings) < MOST_WARNINGS:
                    self.warnings[warning.line] = warning
            elif self.room <= 0:
                continue
            elif kind == "outcome":
                self.moments[data[0]].outcomes.append(convert(data[1:], Outcome))
            elif len(self.moments) < MOST_MOMENTS:
                self.moments.append(self._next_moment(data))
        if self.moments:
            self.room -= size

    def _next_moment(self, data: dict[str, Any]) -> Moment:
        """Unchanged calls are left out, and an unchanged variable is its place in the moment before."""
        before = self.moments[-1] if self.moments else Moment()
        variables = [before.variables[each] if type(each) is int else each for each in data["variables"]]
        return convert({"calls": before.calls, **data, "variables": variables}, Moment)
