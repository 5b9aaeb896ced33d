"""Shows a program's values and calls without running any of its code, so that looking changes nothing."""

import inspect
from collections import deque
from contextlib import suppress
from functools import partial
from itertools import islice
from types import BuiltinFunctionType, FrameType, FunctionType, MethodType, ModuleType, NoneType
from typing import Any

LONGEST = 200
MOST_ITEMS = 30
DEEPEST = 3

UNCHANGING = {int, float, bool, complex, str, bytes, NoneType, range}

# The first that fits is a value's kind, so bool comes before int.
_KINDS: dict[Any, str] = {
    bool: "truth",
    int: "number",
    float: "number",
    str: "text",
    NoneType: "nothing",
    list: "list",
    tuple: "tuple",
    dict: "dictionary",
    set: "set",
    (FunctionType, BuiltinFunctionType, MethodType, partial): "function",
    type: "class",
    object: "object",
}
_BRACKETS = {list: "[{}]", tuple: "({})", set: "{{{}}}", frozenset: "frozenset({{{}}})", deque: "deque([{}])"}
# The reprs of these modules' classes hold no other value's repr.
_PLAIN_MODULES = {"datetime", "_pydatetime", "decimal", "fractions", "pathlib"}


def kind_of(value: object) -> str:
    cls = type(value)  # Even `isinstance` can run the program's code.
    return _KINDS.get(cls) or next(kind for base, kind in _KINDS.items() if issubclass(cls, base))


def show(value: object, depth: int = DEEPEST) -> str:
    """Return a value as Python writes it, cut short if it is long."""
    try:
        text = _write(value, depth)
    except (ValueError, RuntimeError):  # An integer has too many digits, or the calls are too deep.
        text = f"<{type(value).__name__}>"
    return shorten(text, LONGEST)


def shorten(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 3] + "..."


def _write(value: Any, depth: int) -> str:
    cls = type(value)
    if issubclass(cls, str):
        return repr(str.__getitem__(value, slice(LONGEST)))
    if cls in UNCHANGING or cls.__module__ in _PLAIN_MODULES:
        return repr(value)
    if not depth:
        return "..."
    if cls in (list, tuple) and len(value) <= MOST_ITEMS and UNCHANGING.issuperset(map(type, value)):
        return repr(value)  # The commonest case, which Python's own repr writes far sooner.
    if issubclass(cls, dict):
        pairs = islice(dict.items(value), MOST_ITEMS + 1)
        return "{" + _join([f"{show(key, depth - 1)}: {show(item, depth - 1)}" for key, item in pairs]) + "}"
    for base, brackets in _BRACKETS.items():
        if issubclass(cls, base):
            items = list(islice(base.__iter__(value), MOST_ITEMS + 1))
            text = _join([show(item, depth - 1) for item in items])
            if base is set and not items:
                return "set()"
            return brackets.format(text + "," * (base is tuple and len(items) == 1))
    return _write_object(value, depth)


def _write_object(value: Any, depth: int) -> str:
    cls = type(value)
    if issubclass(cls, BaseException):
        return f"{cls.__name__}({_join([show(each, depth - 1) for each in value.args])})"
    if cls is partial:
        return f"partial({_join([show(each, depth - 1) for each in (value.func, *value.args)])})"
    if cls in (BuiltinFunctionType, MethodType) or issubclass(cls, type):
        return f"<{kind_of(value)} {getattr(value, '__name__', '')}>"
    if cls is FunctionType:
        captured = {}
        for name, cell in zip(value.__code__.co_freevars, value.__closure__ or (), strict=True):
            with suppress(ValueError):  # The variable has no value yet.
                if cell.cell_contents is not value:
                    captured[name] = cell.cell_contents
        return f"<function {value.__name__}{': ' if captured else ''}{_named(captured, depth)}>"
    with suppress(AttributeError):
        if cls is not ModuleType:
            return f"{cls.__name__}({_named(object.__getattribute__(value, '__dict__'), depth)})"
    return f"<{cls.__name__}>"


def _named(values: dict[str, object], depth: int) -> str:
    pairs = islice(values.items(), MOST_ITEMS + 1)
    return _join([f"{name}={show(value, depth - 1)}" for name, value in pairs])


def _join(items: list[str]) -> str:
    return ", ".join(items if len(items) <= MOST_ITEMS else [*items[:MOST_ITEMS], "..."])


def visible_names(frame: FrameType) -> dict[str, tuple[object, str]]:
    """Return each name that the frame's line can use, with its value and its scope, nearest first."""
    names = {}
    if (own := frame.f_locals) is not frame.f_globals:
        captured = frame.f_code.co_freevars
        names = {name: (value, "captured" if name in captured else "local") for name, value in own.items()}
    for name, value in frame.f_globals.items():
        if name not in names and name[:2] != "__":
            names[name] = value, "global"
    return names


def is_a_variable(name: str, value: object, module: str) -> bool:
    """Leave out Python's own names, and the modules, functions and classes that were imported."""
    if not name.isidentifier() or name.startswith("__") or type(value) is ModuleType:
        return False
    if kind_of(value) not in ("function", "class") or type(value) is partial:
        return True
    return getattr(value, "__name__", "") != name or getattr(value, "__module__", "") == module


def show_call(frame: FrameType) -> str:
    """Return a function's name with its arguments as they are now, such as "score('12', '21')"."""
    code, values = frame.f_code, frame.f_locals
    count = code.co_argcount + code.co_kwonlyargcount + bool(code.co_flags & inspect.CO_VARARGS)
    arguments = ", ".join(show(values[name], 2) for name in code.co_varnames[:count] if name in values)
    return f"{code.co_name}({arguments if len(arguments) <= LONGEST // 2 else '...'})"
