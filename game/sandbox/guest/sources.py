"""Compiles the program's files, lets them import each other, and describes their errors."""

import ast
import linecache
import sys
import traceback
import warnings
from collections.abc import Callable, Iterable
from contextlib import suppress
from importlib.machinery import ModuleSpec
from types import CodeType, FrameType, ModuleType

from . import crashes
from .lint import walk

# Each pass of a `while` loop calls this built-in with the loop's line.
LOOP_HOOK = "__loop__"
# A `for` loop passes its line and its items through this one, once, since a call at each pass would be slow.
FOR_HOOK = "__for__"
# A loop over so few numbers is never the one that takes too long.
SHORT_RANGE = 20

LONGEST_MESSAGE = 2_000


class Sources:
    """The program's files by name. It is also the finder and loader that imports them."""

    def __init__(self, files: dict[str, str]) -> None:
        self.files = files
        self.rewrite: Callable[[ast.Module], object] | None = None
        self.crashed_in: list[tuple[FrameType, int]] = []
        for name, source in files.items():
            linecache.cache[name] = (len(source), None, [line + "\n" for line in source.split("\n")], name)

    def install(self) -> None:
        sys.meta_path.insert(0, self)

    def uninstall(self) -> None:
        sys.meta_path.remove(self)
        for name, module in list(sys.modules.items()):
            if getattr(module, "__loader__", None) is self:
                del sys.modules[name]

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if f"{name}.py" in self.files else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        module.__file__ = f"{module.__name__}.py"
        exec(self.compile(module.__file__), vars(module))

    def parse(self, name: str) -> ast.Module:
        source = self.files[name]
        if "\0" in source:  # Python names no line for this.
            line = source.count("\n", 0, source.index("\0")) + 1
            raise SyntaxError("source code cannot contain null bytes", (name, line, None, None))
        tree = ast.parse(source, name)
        _add_loop_hooks(tree)
        if self.rewrite:
            self.rewrite(tree)
        return tree

    def read(self, name: str) -> ast.Module | None:
        """Return a file as it was written, if Python can read it. Running it prints Python's warnings."""
        with warnings.catch_warnings(action="ignore"), suppress(SyntaxError, ValueError, RecursionError):
            return ast.parse(self.files[name])
        return None

    def compile(self, name: str) -> CodeType:
        return compile(self.parse(name), name, "exec")

    def current_line(self) -> int | None:
        """Return the line of the program that is running now."""
        frames = traceback.walk_stack(sys._getframe())
        return next((line for frame, line in frames if frame.f_code.co_filename in self.files), None)

    def own(self, frames: Iterable[tuple[FrameType, int]]) -> list[tuple[FrameType, int]]:
        """Keep the program's own frames, each with its line."""
        return [(frame, line) for frame, line in frames if frame.f_code.co_filename in self.files]

    def describe(self, error: BaseException) -> dict[str, object]:
        """Return the error in Python's words, its exact place and, for a crash, how things stood there."""
        report = traceback.TracebackException.from_exception(error, lookup_lines=False)
        # A syntax error's source line comes first, indented. Then comes "Name: message".
        summary = next(part for part in report.format_exception_only() if not part.startswith(" "))
        message = summary.partition(": ")[2].strip()[:LONGEST_MESSAGE]
        found: dict[str, object] = {"kind": type(error).__name__, "message": message}
        self.crashed_in = self.own(traceback.walk_tb(error.__traceback__))
        if isinstance(error, SyntaxError) and error.filename in self.files:
            file, line, place = error.filename, error.lineno, crashes.place_of_syntax_error(error)
        elif self.crashed_in:
            frame, line = self.crashed_in[-1]
            file = frame.f_code.co_filename
            place = crashes.place_of_crash([each for each in report.stack if each.filename == file][-1])
            if tree := self.read(file):
                found["values"] = crashes.values_on_line(tree, frame, line)
                found["calls"] = crashes.calls_of(self.crashed_in)
                found["cause"] = crashes.cause_of(error, tree, frame, place)
        else:  # It is in a line that was typed to try it.
            return (
                {**found, "place": crashes.place_of_syntax_error(error)}
                if isinstance(error, SyntaxError)
                else found
            )
        return {
            **found,
            "file": file,
            "line": line,
            "place": place,
            "source_line": place[0].strip()[:LONGEST_MESSAGE],
        }


def _add_loop_hooks(tree: ast.Module) -> None:
    for node in walk(tree):
        if isinstance(node, ast.While):
            node.body.insert(0, ast.copy_location(ast.Expr(_hook(LOOP_HOOK, node.test)), node.test))
        elif isinstance(node, ast.For | ast.comprehension) and not _is_short(node.iter):
            node.iter = _hook(FOR_HOOK, node.iter, node.iter)


def _hook(name: str, at: ast.expr, *arguments: ast.expr) -> ast.expr:
    call = ast.Call(ast.Name(name, ast.Load()), [ast.Constant(at.lineno), *arguments], [])
    return ast.fix_missing_locations(ast.copy_location(call, at))


def _is_short(items: ast.expr) -> bool:
    match items:
        case ast.Call(ast.Name("range"), [ast.Constant(int(count))]):
            return count <= SHORT_RANGE
        case ast.Call(ast.Name("range"), [ast.Call(ast.Name("len"))]) | ast.Call(
            ast.Name("zip" | "enumerate")
        ):
            return True
    return False
