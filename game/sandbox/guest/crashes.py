"""Where exactly an error is, the values and calls at that place, and the line that caused it, if another."""

import ast
import builtins
import linecache
import re
from collections.abc import Iterator
from traceback import FrameSummary
from types import FrameType

from .lint import Found, walk
from .reprs import is_a_variable, kind_of, show, show_call, visible_names

MOST_CALLS = 8
MOST_VALUES = 8

# A line's text, and the slice of it that is wrong.
Place = tuple[str, int, int]


def place_of_syntax_error(error: SyntaxError) -> Place:
    text = (linecache.getline(error.filename or "", error.lineno or 0) or error.text or "").rstrip("\n")
    if isinstance(error, IndentationError):
        return text, 0, max(len(text) - len(text.lstrip()), 1)
    start = min(max((error.offset or 1) - 1, 0), len(text))
    end = (error.end_offset or 0) - 1 if error.end_lineno == error.lineno else len(text)
    return text, start, max(end, start + 1)


def place_of_crash(summary: FrameSummary) -> Place:
    text = linecache.getline(summary.filename, summary.lineno or 0).rstrip("\n")
    end = summary.end_colno if summary.end_lineno == summary.lineno else None
    # Python counts these columns in bytes.
    start, end = (len(text.encode()[:column].decode(errors="ignore")) for column in (summary.colno or 0, end))
    return text, start, end


def calls_of(frames: list[tuple[FrameType, int]]) -> list[tuple[str, int | None]]:
    """Return the last calls under way, each with the line that made it. Frames come outermost first."""
    callers = [None, *(line for _, line in frames)]
    calls = [(frame, line) for (frame, _), line in zip(frames, callers, strict=False) if is_a_call(frame)]
    return [(show_call(frame), line) for frame, line in calls[-MOST_CALLS:]]


def is_a_call(frame: FrameType) -> bool:
    return not frame.f_code.co_name.startswith("<") or frame.f_code.co_name == "<lambda>"


def values_on_line(tree: ast.Module, frame: FrameType, line: int) -> list[tuple[str, str, str, str]]:
    visible, module = visible_names(frame), frame.f_globals.get("__name__", "")
    nodes = sorted(_names_on(tree, line), key=lambda node: node.col_offset)
    found = {node.id: visible[node.id] for node in nodes if node.id in visible}
    return [
        (name, show(value), kind_of(value), scope)
        for name, (value, scope) in found.items()
        if is_a_variable(name, value, module) and kind_of(value) != "function"
    ][:MOST_VALUES]


def _names_on(tree: ast.Module, line: int) -> Iterator[ast.Name]:
    """Yield the names that a line reads. `tries += 1` reads `tries`."""
    for node in walk(tree):
        match node:
            case (ast.Name(ctx=ast.Load()) as name) | ast.AugAssign(ast.Name() as name) if (
                name.lineno == line
            ):
                yield name


def cause_of(error: BaseException, tree: ast.Module, frame: FrameType, place: Place) -> Found | None:
    """Find the line that took away a function's or a module's name, or that set a variable outside."""
    text, start, end = place
    culprit = re.match(r"\w+", text[start:end])
    message = error.args[0] if error.args and type(error.args[0]) is str else ""
    if not culprit or not (type(error) in (UnboundLocalError, AttributeError) or "not callable" in message):
        return None
    name = culprit[0]
    here, outside = _scope_of(tree, frame), list(_outside_functions(tree))
    taken = hasattr(builtins, name) or any(name in _defined_by(node) for node in outside + here)
    if type(error) is UnboundLocalError:
        if taken and (lines := _lines_that_set(name, here)):
            return "hidden", lines[0], {"name": name}
        lines = _lines_that_set(name, outside)
        return ("set-outside", lines[0], {"name": name}) if lines else None
    value, scope = visible_names(frame).get(name, (None, ""))
    lines = _lines_that_set(name, here if scope == "local" else outside) or _lines_that_set(name, here)
    if not (taken and scope and lines) or kind_of(value) in ("function", "class", "object"):
        return None
    line = max((line for line in lines if line <= frame.f_lineno), default=lines[0])
    return "replaced", line, {"name": name, "value": show(value), "kind": kind_of(value)}


def _scope_of(tree: ast.Module, frame: FrameType) -> list[ast.AST]:
    """Return the nodes of the function that the frame runs."""
    code = frame.f_code
    for node in walk(tree):
        if isinstance(node, ast.FunctionDef) and (node.name, node.lineno) == (
            code.co_name,
            code.co_firstlineno,
        ):
            return list(_outside_functions(node))
    return []


def _outside_functions(scope: ast.AST) -> Iterator[ast.AST]:
    for node in ast.iter_child_nodes(scope):
        yield node
        if not isinstance(node, ast.FunctionDef | ast.Lambda | ast.ClassDef):
            yield from _outside_functions(node)


def _defined_by(node: ast.AST) -> tuple[str | None, ...]:
    match node:
        case ast.FunctionDef(name) | ast.ClassDef(name):
            return (name,)
        case ast.alias(name, other):
            return name, other
    return ()


def _lines_that_set(name: str, nodes: list[ast.AST]) -> list[int]:
    lines = []
    for node in nodes:
        match node:
            case ast.Name(found, ast.Store()) | ast.arg(found) if found == name:
                lines.append(node.lineno)
    return lines
