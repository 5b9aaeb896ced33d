"""Runs a script through an attempt's real code."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.goal.attempts import Attempt, plain
from game.goal.script import Line

FUNCTION = "(function)"
ERROR = "(error)"


class Result(NamedTuple):
    """What a line gave: the word, FUNCTION or ERROR."""

    text: str
    right: bool


def expected(line: Line) -> str:
    return line.spelled if line.finished else FUNCTION


def run(attempt: Attempt, lines: Sequence[Line]) -> list[Result]:
    names: dict[str, Any] = {"g": attempt.make()}
    results = []
    for line in lines:
        try:
            value = _evaluate(attempt, names[line.start], line)
        except (TypeError, KeyError):  # It called a word, or used a name whose own line had failed.
            text = ERROR
        else:
            text = FUNCTION if callable(value) else value
            if line.target:
                names[line.target] = value
        results.append(Result(text, right=text == expected(line)))
    return results


def _evaluate(attempt: Attempt, value: Any, line: Line) -> Any:
    endings = [] if line.ending is None else [line.ending]
    if attempt.make is plain and (line.empty_calls or endings):
        # It cannot be called as a chain, so it is told the number of () instead.
        return value(line.empty_calls, *endings)
    for _ in range(line.empty_calls):
        value = value()
    return value(*endings) if endings else value
