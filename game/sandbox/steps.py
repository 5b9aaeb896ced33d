"""What a program did in one step, read from the guest's messages.

The program may have forged those messages, so every part is checked, and a bad one is a ValueError.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")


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
    file: str | None
    line: int | None
    source_line: str
    traceback: str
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
class Reference:
    """A value that stayed in the guest, such as a function. It can be called, or passed to a call."""

    number: int
    type: str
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
    value: float
    line: int | None


@dataclass(frozen=True)
class Step:
    """What a program did until it asked for a line, ended, failed or was stopped.

    `line` is where it waits, failed or loops. After a call, `arguments` are as the function left them.
    """

    state: State
    output: str = ""
    line: int | None = None
    value: object = None
    arguments: tuple[object, ...] = ()
    exited: bool = False
    error: Error | None = None
    limit: Limit | None = None

    @property
    def waiting(self) -> bool:
        return self.state is State.WAITING


def expect(kind: type[T], value: object) -> T:
    if not isinstance(value, kind):
        raise ValueError(f"The guest sent {type(value).__name__} in place of {kind.__name__}")
    return value


def read_text(value: object) -> str:
    """Return text that can be stored and shown: half of a surrogate pair and NUL cannot."""
    return expect(str, value).encode(errors="replace").decode().replace("\0", "")


def read_line_number(value: object) -> int | None:
    return value if type(value) is int and 0 < value < 2**31 else None


def read_step(message: dict[str, Any], output: str) -> Step:
    state = State(message["event"])
    error = read_error(message["error"]) if state is State.ERROR else None
    return Step(
        state,
        output,
        line=error.line if error else read_line_number(message.get("line")),
        value=decode(message.get("value")),
        arguments=tuple(decode(expect(list, message.get("arguments", [])))),
        exited=bool(message.get("exited")),
        error=error,
        limit=Limit(message["limit"]) if state is State.STOPPED else None,
    )


def read_error(data: dict[str, Any]) -> Error:
    return Error(
        kind=read_text(data["kind"]),
        message=read_text(data["message"]),
        file=None if data["file"] is None else read_text(data["file"]),
        line=read_line_number(data["line"]),
        source_line=read_text(data["source_line"]),
        traceback=read_text(data["traceback"]),
        place=read_place(*data["place"]) if data.get("place") else None,
        values=tuple(map(read_variable, data.get("values", ()))),
        calls=tuple(map(read_call, data.get("calls", ()))),
        cause=read_remark(*data["cause"]) if data.get("cause") else None,
    )


def read_place(text: object, start: object, end: object) -> Place:
    return Place(read_text(text), expect(int, start), expect(int, end))


def read_variable(data: list[object]) -> Variable:
    return Variable(*map(read_text, data))


def read_call(data: list[object]) -> Call:
    return Call(read_text(data[0]), read_line_number(data[1]))


def read_remark(kind: object, line: object, words: dict[str, object]) -> Remark:
    texts = {read_text(name): read_text(word) for name, word in words.items()}
    return Remark(read_text(kind), read_line_number(line) or 1, texts)


def read_draw(message: dict[str, Any]) -> Draw:
    kind = read_text(message["kind"])
    low, high = expect(int, message["low"]), expect(int, message["high"])
    value = expect(float, message["value"]) if kind == "fraction" else expect(int, message["value"])
    if not low <= value <= high:
        raise ValueError("The guest drew a number outside its own range")
    return Draw(kind, low, high, value, read_line_number(message["line"]))


def read_name(data: dict[str, Any]) -> Name:
    parameters = None if data["parameters"] is None else tuple(map(read_text, data["parameters"]))
    required = expect(int, data["required"])
    return Name(bool(data["callable"]), bool(data["own"]), read_text(data["doc"]), parameters, required)


def encode(value: object) -> object:
    match value:
        case list():
            return [encode(item) for item in value]
        case tuple():
            return {"tuple": encode(list(value))}
        case Reference():
            return {"reference": value.number}
    return value


def decode(data: Any) -> Any:
    match data:
        case list():
            return [decode(item) for item in data]
        case {"tuple": list(items)}:
            return tuple(decode(items))
        case dict():
            number = expect(int, data["reference"])
            return Reference(number, read_text(data["type"]), read_text(data["text"]), bool(data["callable"]))
        case str():
            return read_text(data)
    return data
