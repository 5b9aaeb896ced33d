"""What a program did, as the guest reports it.

The program may have forged a report, so each is checked against these types. A bad one is a ValueError.
"""

import json
import re
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple

from msgspec import convert

_UNSTORABLE = re.compile(r"(?i)(?P<whole>\\\\|\\ud[89ab]..\\ud[c-f]..)|\\u0000|(?P<half>\\ud[89a-f]..)")


class State(StrEnum):
    WAITING = "waiting"
    ENDED = "ended"
    ERROR = "error"
    STOPPED = "stopped"


class Limit(StrEnum):
    """Why a program was stopped. CRASH means that Python itself ended, as with `os._exit`."""

    TIME = "time"
    OUTPUT = "output"
    MEMORY = "memory"
    CRASH = "crash"


class Variable(NamedTuple):
    """`value` is a short repr, `kind` a word such as "text", and `scope` is local, captured or global."""

    name: str
    value: str
    kind: str
    scope: str


class Call(NamedTuple):
    """A call that is under way, such as "ask(3)", and the program's line that made it, if one did."""

    text: str
    line: int | None


class Place(NamedTuple):
    """A line's text, and the slice of it that is wrong."""

    text: str
    start: int
    end: int


class Remark(NamedTuple):
    """A likely mistake. `words` are the names and values for the sentence that goes with its `kind`."""

    kind: str
    line: int
    words: dict[str, str]


@dataclass(frozen=True)
class Error:
    """An exception in CPython's own words. `line` is the last of the learner's that it passed through.

    `values` are those of the names on that line. `cause` is another line that is to blame.
    """

    kind: str
    message: str
    file: str | None = None
    line: int | None = None
    source_line: str = ""
    place: Place | None = None
    values: tuple[Variable, ...] = ()
    calls: tuple[Call, ...] = ()
    cause: Remark | None = None

    @property
    def is_syntax(self) -> bool:
        return self.kind in ("SyntaxError", "IndentationError", "TabError")

    def __str__(self) -> str:
        return f"{self.kind}: {self.message}" if self.message else self.kind


@dataclass(frozen=True)
class Opaque:
    """A value that is not plain data, such as a function. It stayed in the guest."""

    text: str
    callable: bool

    def __repr__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Name:
    """One of a program's top-level names. `own` is true of a function written in the program's files."""

    callable: bool
    own: bool
    doc: str
    parameters: tuple[str, ...] | None
    required: int

    def accepts(self, count: int) -> bool:
        """Say whether it can be called with so many positional arguments."""
        if self.parameters is None:
            return self.callable
        takes_any = any(name.startswith("*") for name in self.parameters)
        return self.required <= count and (takes_any or count <= len(self.parameters))


@dataclass(frozen=True)
class Draw:
    """One use of `random`.

    An "integer" is from `low` to `high`, both included. An "item" is a place in a list of other things.
    A "fraction" is from 0 up to 1.
    """

    kind: str
    low: int
    high: int
    value: int | float
    line: int | None

    def __post_init__(self) -> None:
        if not self.low <= self.value <= self.high:
            raise ValueError("The guest drew a number outside its own range")


@dataclass(frozen=True)
class Step:
    """What a program did until it asked for a line, ended, failed or was stopped.

    `line` is where it waits, failed or loops, and `statement` the line that an import has reached. After a
    call, `arguments` are as the function left them.
    """

    state: State
    output: str = ""
    line: int | None = None
    statement: int = 0
    value: object = None
    arguments: tuple[object, ...] = ()
    names: dict[str, Name] = field(default_factory=dict)
    exited: bool = False
    error: Error | None = None
    limit: Limit | None = None

    @property
    def waiting(self) -> bool:
        return self.state is State.WAITING


def read_message(line: str) -> dict[str, Any]:
    """Read a line of JSON, less what no page or database can hold: NUL, and half of a surrogate pair."""
    return dict(
        json.loads(_UNSTORABLE.sub(lambda found: "?" if found["half"] else found["whole"] or "", line))
    )


def read_step(message: dict[str, Any], output: str) -> Step:
    fields = message | {name: _decode(message[name]) for name in ("value", "arguments") if name in message}
    step = convert(fields | {"state": message["event"], "output": output}, Step)
    if (bool(step.error), bool(step.limit)) != (step.state is State.ERROR, step.state is State.STOPPED):
        raise ValueError("The guest's report contradicts itself")
    return replace(step, line=step.error.line) if step.error else step


def _decode(data: Any) -> Any:
    match data:
        case list():
            return [_decode(item) for item in data]
        case {"tuple": list(items)}:
            return tuple(_decode(items))
        case dict():
            return convert(data, Opaque)
    return data
