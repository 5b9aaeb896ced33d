"""One run of a program, taken a step at a time. It is the same on either host."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple

from msgspec import convert

from game.sandbox.guest.channel import ASK, FUEL_PER_STEP, MOST_BYTES_PRINTED
from game.sandbox.moments import MOST_MOMENTS, Seen
from game.sandbox.process import Worker
from game.sandbox.steps import Draw, Limit, Name, State, Step, read_message, read_step

if TYPE_CHECKING:
    from game.sandbox.hosts import Host

# The guest stops itself sooner, unless the program has tampered with it.
MOST_CHARACTERS_PRINTED = 2 * MOST_BYTES_PRINTED
MOST_MESSAGES = 10_000

TERMINAL_CODE = re.compile(r"\x1b(\[[0-9;?]*[A-Za-z]|c)")
_ADDRESS = re.compile(r"0x[0-9a-f]+")

Steer = Callable[[Draw], float | None]


@dataclass(frozen=True)
class Program:
    """A program's text. `siblings` holds the other files that it may import, as {"helpers.py": text}."""

    source: str
    siblings: Mapping[str, str] = field(default_factory=dict, hash=False)
    filename: str = "program.py"

    def line(self, number: int | None) -> str:
        """Return the text of a line, which is empty if there is no such line."""
        return "".join(self.source.split("\n")[number - 1 : number]) if number else ""


class Exchange(NamedTuple):
    """What a program printed, its prompt included, and the line that was then typed, if any."""

    printed: str
    typed: str | None = None

    @property
    def text(self) -> str:
        """Both, as a terminal would show them."""
        return self.printed if self.typed is None else f"{self.printed}{self.typed}\n"


def repeat_draws(values: Iterable[float]) -> Steer:
    """Return a way to steer that gives an earlier run's draws again."""
    remaining = iter(values)
    return lambda draw: next(remaining, None)


class Run:
    """One program, from its start. Once it is stopped, every later step is stopped too.

    `fresh` says that no earlier run has used its Python. Only the sandbox counts fuel.
    """

    def __init__(self, host: "Host", program: Program, seed: int, steer: Steer | None) -> None:
        self.program = program
        self.seed = seed
        self.transcript: list[Exchange] = []  # One for each step.
        self.draws: list[Draw] = []
        self.lines_that_ask: list[int] = []
        self.last = Step(State.ENDED)
        self.seen = Seen()
        self.finished = False
        self._watched = False
        self.fresh = True
        self.fuel_per_step = FUEL_PER_STEP
        self.fuel_used = 0
        self._history: list[tuple[str, dict[str, object], Step]] = []
        self._host = host
        self._steer = steer
        files = {**program.siblings, program.filename: program.source}
        self._setup: dict[str, object] | None = {
            "files": {name: re.sub(r"\r\n?", "\n", source) for name, source in files.items()},
            "filename": program.filename,
            "seed": seed,
            "steered": steer is not None,
            "patient": host.shared,
        }

    @property
    def typed(self) -> list[str]:
        return [typed for _, typed in self.transcript if typed is not None]

    @property
    def text(self) -> str:
        """The transcript as a terminal would show it."""
        return "".join(exchange.text for exchange in self.transcript)

    @property
    def ran_code(self) -> bool:
        return any(command != "compile" for command, _, _ in self._history)

    def is_repeated_by(self, start: Callable[..., "Run"]) -> bool:
        """Take the same steps in a run made by a host's `start`, and say whether it does just the same."""
        steer = self._steer and repeat_draws(draw.value for draw in self.draws)
        again = start(self.program, seed=self.seed, steer=steer)
        for command, details, step in self._history:
            again.fuel_per_step = self.fuel_per_step
            if _ADDRESS.sub("", repr(again._step(command, **details))) != _ADDRESS.sub("", repr(step)):
                return False
        return again.draws == self.draws

    def compile(self) -> Step:
        """Look for a syntax error, and run nothing."""
        return self._step("compile")

    def main(self) -> Step:
        """Run the program as `python FILE` would."""
        return self._step("main")

    def load(self) -> Step:
        """Import the program.

        A statement that asks for input is left waiting and noted in `lines_that_ask`, so that the
        definitions after it are still made.
        """
        step = self._step("load")
        while step.waiting or (self.lines_that_ask and step.error and step.error.kind == "NameError"):
            # An unanswered `x = input()` leaves no x, through no fault of the lines that use it.
            if step.waiting:
                self.lines_that_ask.append(step.statement)
            step = self._step("load_rest")
        return step

    def type(self, text: str) -> Step:
        """Answer the `input()` that the program waits in."""
        if not self.last.waiting:
            raise RuntimeError("The program is not waiting for a line")
        self.transcript[-1] = self.transcript[-1]._replace(typed=text)
        return self._step("type", text=text)

    def call(self, function: str, *arguments: object) -> Step:
        """Call a function of the program's. Any call that was waiting for input is abandoned."""
        return self._step("call", function=function, arguments=repr(list(arguments)))

    def evaluate(self, source: str) -> Step:
        """Run statements among the program's names. If the last is an expression, that gives the value."""
        return self._step("evaluate", source=source)

    def watch(self, times: Iterable[float], lint: bool) -> Step:
        """Fill in `seen`, and keep colour codes. Do this first, and in a Python that no other run shares.

        `times` set the clock: they say when the run began, and when each line was typed. `lint` adds the
        warnings that reading the program gives.
        """
        self._watched = True
        return self._step("watch", times=list(times), lint=lint)

    def trace(self, eager: bool) -> Step:
        """See a moment before each of a watched run's next lines, and then stop it."""
        return self._step("trace", most=MOST_MOMENTS, eager=eager)

    def attempt(self, source: str) -> Step:
        """Try a statement in a watched run, as at Python's own prompt."""
        self.transcript.append(Exchange(">>> ", source))
        return self._step("attempt", source=source)

    def names(self) -> dict[str, Name]:
        return self._step("names").names

    def _step(self, command: str, **details: object) -> Step:
        if self.finished:
            raise RuntimeError("The host has gone on to another run")
        if self.last.state is State.STOPPED:
            return replace(self.last, output="")
        setup, self._setup = self._setup, None
        self._host.out_of_fuel = self._host.fuel_left <= 0
        self._host.interrupted |= self._host.seconds_left <= 0
        if self._host.out_of_fuel or self._host.interrupted:
            self.last = Step(State.STOPPED, limit=Limit.TIME)
        else:
            self.last = self._exchange({"do": command, "setup": setup, "fuel": self.fuel_per_step, **details})
            self._history.append((command, details, self.last))
        self.transcript.append(Exchange(self.last.output))
        return self.last

    def _exchange(self, command: dict[str, object]) -> Step:
        worker = self._host.worker
        self._output = ""
        self._loop_line: int | None = None
        self._fuel = 0
        started = worker.clock()
        worker.deadline = started + self._host.seconds_left
        try:
            worker.send(json.dumps(command))
            step = self._listen(worker)
        except EOFError:
            step = self._kill(worker, self._host.cause_of_death())
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            step = self._kill(worker, Limit.CRASH)  # The program forged a message, or sent a huge one.
        except BaseException:
            worker.close()  # What is left in its pipe must never reach another run.
            raise
        finally:
            worker.deadline = None
            self._host.seconds_left -= worker.clock() - started
            self._host.fuel_left -= self._fuel
            self.fuel_used += self._fuel
        return replace(step, line=step.line or self._loop_line) if step.limit else step

    def _listen(self, worker: Worker) -> Step:
        """Read the guest's messages until it waits for the next command."""
        for _ in range(MOST_MESSAGES):
            line = worker.receive()
            fuel, _, text = line[1:].partition(" ")
            self._fuel = int(fuel)
            message = read_message(text)
            self._output += message.get("output", "")
            if len(self._output) > MOST_CHARACTERS_PRINTED:
                break
            self.seen.read(message.get("notes", ()), len(line))
            if not line.startswith(ASK):
                self._loop_line = convert(message.get("line", 0), int) or self._loop_line
            elif message["event"] == "draw":
                worker.send(json.dumps(self._draw(convert(message, Draw))))
            else:
                return read_step(message, self._printed())
        return self._kill(worker, Limit.OUTPUT)

    def _draw(self, draw: Draw) -> float:
        wanted = self._steer(draw) if self._steer else None
        if wanted is not None and draw.low <= wanted <= draw.high:
            draw = replace(draw, value=float(wanted) if draw.kind == "fraction" else int(wanted))
        self.draws.append(draw)
        return draw.value

    def _kill(self, worker: Worker, limit: Limit) -> Step:
        worker.close()
        return Step(State.STOPPED, self._printed(), limit=limit)

    def _printed(self) -> str:
        output = self._output[:MOST_CHARACTERS_PRINTED]
        return output if self._watched else TERMINAL_CODE.sub("", output)
