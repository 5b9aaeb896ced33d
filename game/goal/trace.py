"""Runs a script a call at a time, and looks inside the attempt's real functions after each call."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.goal.attempts import Attempt, G
from game.goal.runner import ERROR, FUNCTION, expected
from game.goal.script import Line

# Every call is run and judged, but a picture of more than this many teaches nothing.
MOST_PICTURED = 30


class Box(NamedTuple):
    """A variable that a function keeps between calls. `owners` are the script's names for that function."""

    owners: tuple[str, ...]
    variable: str
    value: int | str
    new: bool
    changed: bool

    @property
    def letters(self) -> str:
        return "o" * self.value if isinstance(self.value, int) else self.value


class Call(NamedTuple):
    """`chain` is the line up to and including this call, and `boxes` are as the call left them."""

    chain: str
    returned: str
    boxes: tuple[Box, ...]


class TracedLine(NamedTuple):
    """`calls` holds only the pictured ones. `result` is the word, FUNCTION or ERROR."""

    line: Line
    calls: tuple[Call, ...]
    unpictured: int
    result: str

    @property
    def wanted(self) -> str:
        return expected(self.line)

    @property
    def right(self) -> bool:
        return self.result == self.wanted


def trace(attempt: Attempt, lines: Sequence[Line]) -> list[TracedLine]:
    """Unlike the playground's runner, this gives `plain` no help: every chain is called as typed."""
    names: dict[str, Any] = {"g": attempt.make()}
    traced: list[TracedLine] = []
    room = MOST_PICTURED
    for line in lines:
        traced.append(_trace_line(line, names, room))
        room -= len(traced[-1].calls)
    return traced


def _trace_line(line: Line, names: dict[str, Any], room: int) -> TracedLine:
    # None stands for what a failed call leaves behind.
    value, chain = names[line.start], line.start
    calls: list[Call] = []
    unpictured = 0
    for arguments in [()] * line.empty_calls + ([] if line.ending is None else [(line.ending,)]):
        if value is None:
            break
        called, caller, before = value, chain, _kept_by(value)
        chain += f"({', '.join(map(repr, arguments))})"
        try:
            value = called(*arguments)
        except TypeError:
            value = None
        if len(calls) >= room:
            unpictured += 1
            continue
        in_view = {**names, caller: called}
        is_last = chain == str(line._replace(target=None))
        if is_last and line.target:
            in_view[line.target] = value
        elif value is not called:
            in_view[chain] = value
        calls.append(Call(chain, _describe(value), _boxes(in_view, called, before, value)))
    if line.target:
        names[line.target] = value
    return TracedLine(line, tuple(calls), unpictured, _describe(value))


def _describe(value: Any) -> str:
    return ERROR if value is None else FUNCTION if callable(value) else str(value)


def _kept_by(function: G) -> dict[str, int | str]:
    """The data in the function's closure. A function that names itself is in there too, and is left out."""
    cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
    return {name: cell.cell_contents for name, cell in cells if not callable(cell.cell_contents)}


def _boxes(names: dict[str, Any], called: G, before: dict[str, int | str], returned: Any) -> tuple[Box, ...]:
    owners: dict[G, list[str]] = {}
    for name, function in names.items():
        # A chain such as g()() labels only a function that has no name.
        if callable(function) and (name.isidentifier() or function not in owners):
            owners.setdefault(function, []).append(name)
    return tuple(
        Box(
            tuple(labels),
            variable,
            value,
            new=function is returned and function is not called,
            changed=function is called and value != before[variable],
        )
        for function, labels in owners.items()
        for variable, value in _kept_by(function).items()
    )
