"""Carries out the host's commands.

A program cannot be stopped with an exception, since learners write `while True: try: ... except: ...`,
which swallows any. To leave a program where it is, the next command is carried out on top of it, from
inside its call to `input` or `print`, and that call never returns.
"""

import __future__

import ast
import builtins
import sys
import traceback
from contextlib import suppress
from functools import cache
from types import CodeType, ModuleType
from typing import Any, NoReturn

from . import environment, steering
from .channel import MOST_BYTES_PRINTED, MOST_LINES_PRINTED, MOST_LOOP_PASSES, Channel
from .reprs import shorten
from .sources import FOR_HOOK, LOOP_HOOK, Sources
from .terminal import Terminal
from .values import LONGEST_TEXT, describe, encode
from .watching import Tracer, Watcher

RECURSION_LIMIT = 1000
MOST_DRAWS_STEERED = 500
PASSES_PER_REPORT = 20_000
LONG_FOR_LOOP = 100_000


class Runner:
    """Each `do_` method is a command, and returns what the host is told when it is done."""

    loop_line: int | None
    items_to_report: int

    def __init__(self, channel: Channel) -> None:
        self.channel = channel
        self.sources = Sources({})
        self.names: dict[str, Any] = {}
        self.reset_limits()

    def serve(self, command: dict[str, Any]) -> NoReturn:
        """Carry out this command and all that follow."""
        sys.setrecursionlimit(RECURSION_LIMIT + sum(1 for _ in traceback.walk_stack(sys._getframe())))
        while True:
            self.reset_limits()
            event, details = self.carry_out(command)
            with suppress(Exception):  # As Python does at its end, for a program that buffers its output.
                sys.stdout.flush()
            command = self.channel.ask(event, **details)

    def carry_out(self, command: dict[str, Any]) -> tuple[str, dict[str, object]]:
        del command["fuel"]  # The sandbox has seen to that.
        try:
            if setup := command.pop("setup", None):
                self.set_up(**setup)
            return "ended", getattr(self, f"do_{command.pop('do')}")(**command) or {}
        except SystemExit as leaving:
            if isinstance(leaving.code, str):
                farewell = leaving.code[:MOST_BYTES_PRINTED] + "\n"
                self.channel.unsent_output += farewell.encode(errors="replace")
            return "ended", {"exited": True}
        except MemoryError as error:
            self.names.clear()  # Telling the host takes memory too.
            frames = self.sources.own(traceback.walk_tb(error.__traceback__))
            return "stopped", {"limit": "memory", "line": frames[-1][1] if frames else None}
        except BaseException as error:
            return "error", {"error": self.sources.describe(error)}

    def set_up(self, files: dict[str, str], filename: str, seed: int, steered: bool, patient: bool) -> None:
        if files != self.sources.files or any(name.removesuffix(".py") in sys.modules for name in files):
            self.use_files(files)
        self.filename = filename
        self.patient = patient
        self.names = {}
        self.draws = self.statement_line = 0
        Terminal(self.read_line, self.show).install()
        environment.prepare(seed, filename)
        steering.install(self.steer if steered else None)
        vars(builtins).update({LOOP_HOOK: self.count_pass, FOR_HOOK: self.count_items})

    def use_files(self, files: dict[str, str]) -> None:
        """Forget the last program's modules, and compile this one only once however often it runs."""
        if self.sources.files:
            self.sources.uninstall()
        self.sources = Sources(files)
        self.sources.install()
        self.whole_file = cache(self.sources.compile)
        self.each_statement = cache(self.compile_statements)

    def compile_statements(self, filename: str) -> list[tuple[int, CodeType]]:
        body = self.sources.parse(filename).body
        imports = ast.Module([each for each in body if getattr(each, "module", "") == "__future__"], [])
        future_flags = compile(imports, filename, "exec").co_flags & __future__.annotations.compiler_flag
        return [
            (each.lineno, compile(ast.Module([each], []), filename, "exec", future_flags)) for each in body
        ]

    def do_compile(self) -> None:
        self.whole_file(self.filename)

    def do_main(self) -> None:
        exec(self.whole_file(self.filename), self.new_module("__main__"))

    def do_load(self) -> None:
        self.statements = iter(self.each_statement(self.filename))
        self.new_module("learner")
        self.do_load_rest()

    def do_load_rest(self) -> None:
        for line, code in self.statements:
            self.statement_line = line
            exec(code, self.names)

    def do_call(self, function: str, arguments: str) -> dict[str, object]:
        target, given = eval(f"{function}, {arguments}", self.names)
        return {"value": encode(target(*given)), "arguments": encode(given)}

    def do_evaluate(self, source: str) -> dict[str, object]:
        results = self.evaluate(source)
        return {"value": encode(results[0])} if results else {}

    def evaluate(self, source: str) -> list[object]:
        """Run statements. Return a list of the last one's value, which is empty if it is no expression."""
        body = ast.parse(source).body
        if not body or not isinstance(last := body[-1], ast.Expr):
            exec(source, self.names)
            return []
        exec(compile(ast.Module(body[:-1], []), "<string>", "exec"), self.names)
        return [eval(compile(ast.Expression(last.value), "<string>", "eval"), self.names)]

    def do_watch(self, times: list[float], lint: bool) -> None:
        self.watcher = Watcher(self, times)
        if lint:
            self.watcher.warn()

    def do_trace(self, most: int, eager: bool) -> None:
        Tracer(self.watcher, most, eager)

    def do_attempt(self, source: str) -> None:
        self.watcher.echo(">>> ", source)
        for value in self.evaluate(source):
            # Python's own prompt hides None, but here it is often the mistake that is being looked for.
            if value is not None or not source.startswith("print("):
                sys.stdout.write(shorten(repr(value), LONGEST_TEXT) + "\n")

    def do_names(self) -> dict[str, object]:
        names = [name for name in self.names if not name.startswith("__")]
        return {"names": {name: describe(self.names[name], self.sources.files) for name in names}}

    def new_module(self, name: str) -> dict[str, Any]:
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = self.filename
        self.names = vars(module)
        return self.names

    # The program calls the methods below, without knowing it.

    def read_line(self) -> str:
        command = self.channel.ask("waiting", line=self.sources.current_line(), statement=self.statement_line)
        if command["do"] != "type":
            self.serve(command)
        self.reset_limits()
        return str(command["text"])

    def show(self, data: bytes) -> None:
        self.channel.unsent_output += data[: MOST_BYTES_PRINTED - self.bytes_printed]
        self.bytes_printed += len(data)
        self.lines_printed += data.count(b"\n")
        if self.bytes_printed > MOST_BYTES_PRINTED or self.lines_printed >= MOST_LINES_PRINTED:
            self.stop("output", self.loop_line or self.sources.current_line())
        if b"\n" in data and not self.patient:  # Sent at once, so that it is kept if the run has to be ended.
            self.channel.tell("output")

    def count_pass(self, line: int) -> None:
        self.passes += 1
        self.loop_line = line
        if self.passes % PASSES_PER_REPORT == 0:
            self.channel.tell("loop", line=line)
            if self.passes >= MOST_LOOP_PASSES:
                self.stop("time", line)

    def count_items(self, line: int, items: Any) -> Any:
        """Tell the host of a `for` loop whenever the work that such loops have begun has doubled."""
        if type(items) is range:
            self.items += (items.stop - items.start) // items.step
        elif type(items) in (list, str, tuple):
            self.items += len(items)
        elif type(items).__module__ == "itertools":  # These have no length, and may well have no end.
            self.items += LONG_FOR_LOOP
        if self.items >= self.items_to_report:
            self.items_to_report = 2 * self.items
            self.channel.tell("loop", line=line)
        return items

    def steer(self, kind: str, low: float, high: float, value: float) -> Any:
        self.draws += 1
        if self.draws > MOST_DRAWS_STEERED or (high - low) > 2**64:
            return value
        line = self.sources.current_line()
        return self.channel.ask("draw", kind=kind, low=low, high=high, value=value, line=line)

    def stop(self, limit: str, line: int | None) -> NoReturn:
        self.serve(self.channel.ask("stopped", limit=limit, line=line))

    def reset_limits(self) -> None:
        self.bytes_printed = self.lines_printed = self.passes = self.items = 0
        self.items_to_report = LONG_FOR_LOOP
        self.loop_line = None
