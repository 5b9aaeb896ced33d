"""The lab on a real server, while a class presses Check at once. Run `python -m bench.lab [PART]...`."""

import asyncio
import statistics
import time
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import cycle, islice

import click

from bench.baseline import both_versions
from bench.checker import CLASS_SIZE, SOLUTIONS
from bench.classroom import join, make_room, processor_seconds, serving
from bench.classroom_client import Browser, Busy
from bench.crowding import Going, guess_during, nothing
from game.sandbox import ensure_build
from game.web.server.launch import workers_for_a_class
from game.web.slow import RETRY_SECONDS

LINES = 7
TIMES_STEPPED = 4
ENDLESS = "while True:\n    tries = 1\n"
EVERY_PAIR = "return max(possible, key=lambda guess: len({score(code, guess) for code in possible}))"


def solutions(pattern: str) -> list[str]:
    """Return a program for each pupil."""
    found = [path.read_text("utf-8") for path in sorted(SOLUTIONS.glob(f"{pattern}.txt"))]
    return list(islice(cycle(found), CLASS_SIZE))


async def seconds_for(action: Awaitable[object]) -> float:
    began = time.perf_counter()
    await action
    return time.perf_counter() - began


async def seat_class(port: int, exercise: str, size: int) -> tuple[str, list[Browser]]:
    """Return the address of a new room's lab, and its pupils."""
    host, pupils = Browser(port), [Browser(port) for _ in range(size)]
    room = await make_room(host, style="write", exercise=exercise)
    await host.send(f"{room}/start")
    host.close()
    for pupil in pupils:
        await join(pupil, room)
    return f"{room}/lab", pupils


async def send_patiently(pupil: Browser, action: str, **fields: str) -> None:
    """On slow cores, the last pupils in the queue get the busy page, which tries again."""
    while True:
        with suppress(Busy):
            return await pupil.send(action, **fields)
        await asyncio.sleep(RETRY_SECONDS)


@dataclass
class Checks:
    """A class that presses Check. Once all are answered, `processor` is the server's time for each."""

    exercise: str
    programs: list[str]
    last_answer: float = 0
    processor: float = 0
    verdicts: list[str] = field(default_factory=list)

    @asynccontextmanager
    async def pressed(self, port: int, to_the_end: bool = True) -> AsyncIterator[Going]:
        lab, pupils = await seat_class(port, self.exercise, len(self.programs))
        before = processor_seconds()[0]
        presses = (
            send_patiently(pupil, lab, code=code, do="check")
            for pupil, code in zip(pupils, self.programs, strict=True)
        )
        checks = asyncio.gather(*map(seconds_for, presses))
        yield lambda: not checks.done()
        if to_the_end:
            self.last_answer = max(await checks)
            self.processor = (processor_seconds()[0] - before) / len(pupils)
            self.verdicts = [pupil.hook("mark") for pupil in pupils]
        checks.cancel()
        await asyncio.gather(checks, return_exceptions=True)
        for pupil in pupils:
            pupil.close()

    async def alone(self, port: int) -> "Checks":
        async with self.pressed(port):
            return self

    async def beside_typing(self, port: int) -> tuple[float, float]:
        """Return the most milliseconds that a line typed in another room takes, before and during these."""
        lab, [typist] = await seat_class(port, "number", 1)
        await typist.send(lab, code=solutions("number-plain")[0], do="run")

        async def type_lines(going_on: Going) -> float:
            waits: list[float] = []
            while len(waits) < LINES and going_on():
                await asyncio.sleep(0.2)
                waits.append(1000 * await seconds_for(send_patiently(typist, f"{lab}/input", line="0")))
            return max(waits)

        quiet = await type_lines(lambda: True)
        async with self.pressed(port) as going_on:
            busy = await type_lines(going_on)
        typist.close()
        return quiet, busy


def compare(workers: int) -> None:
    print("\nRight `number` programs. Processor time is the server's and its workers', for each Check.")
    print("version  processor s  last answer s  passed  slowest line ms: quiet  during")
    done = []
    with both_versions() as versions:
        for name, version in versions.items():
            done.append(checks := Checks("number", solutions("number-*")))
            with serving(workers, version) as port:
                asyncio.run(Checks("goal", [""] * 12).alone(port))  # This starts the workers.
                quiet, busy = asyncio.run(checks.beside_typing(port))
            passed = checks.verdicts.count("pass")
            print(
                f"{name:8}{checks.processor:12.2f}{checks.last_answer:15.1f}{passed:8}{quiet:24.0f}{busy:8.0f}",
                flush=True,
            )
    old, new = done
    print(f"Ratio {new.processor / old.processor:.2f}. The same verdicts: {old.verdicts == new.verdicts}.")


def loops(workers: int) -> None:
    print(
        "\nFive of the class loop for ever.\nexercise  last answer s  another room's guess / its quiet time"
    )
    with serving(workers) as port:
        quiet = statistics.median(asyncio.run(guess_during(nothing, port)))
        for exercise in ("number", "bulls"):
            checks = Checks(exercise, [ENDLESS] * 5 + solutions(f"{exercise}-*")[5:])
            guess = statistics.median(asyncio.run(guess_during(checks.pressed, port)))
            print(f"{exercise:8}{checks.last_answer:15.1f}{guess / quiet:39.1f}", flush=True)


def guesser(workers: int) -> None:
    simple = solutions("guesser-plain")
    with serving(workers) as port:
        asyncio.run(Checks("guesser", simple[:8]).alone(port))  # This starts the workers.
        number = asyncio.run(Checks("number", solutions("number-*")[:18]).alone(port))
        race = asyncio.run(Checks("guesser", simple[:18]).alone(port))
        assert {*number.verdicts, *race.verdicts} == {"pass"}
        print(
            f"\nProcessor time for a Check: number {number.processor:.2f} s, "
            f"a simple guesser {race.processor:.2f} s."
        )
        print(f"Ratio {race.processor / number.processor:.2f}.", flush=True)
        quiet = statistics.median(asyncio.run(guess_during(nothing, port)))
        greedy = Checks("guesser", [code.replace("return possible[0]", EVERY_PAIR) for code in simple])
        guess = statistics.median(asyncio.run(guess_during(partial(greedy.pressed, to_the_end=False), port)))
    print(
        f"Beside {CLASS_SIZE} that use their whole budget, "
        f"another room's guess takes {guess:.0f} ms, not {quiet:.0f}."
    )
    print(f"Ratio {guess / quiet:.1f}.")


async def step_and_check(port: int, exercise: str, program: str, call: str = "") -> str:
    """Return a run's number of steps, and the processor time to open them and to check the same program."""
    learner, lab = Browser(port), f"/lab/{exercise}"
    await learner.open(lab)
    await learner.send(lab, code=program, do="check")  # This starts the workers.
    await (learner.send(f"{lab}/call", call=call) if call else learner.send(lab, code=program, do="run"))
    for _ in range(LINES):
        if learner.hook("run") == "waiting":
            await learner.send(f"{lab}/input", line="0")
    times = []
    for action in partial(learner.send, lab, code=program, do="check"), partial(learner.open, f"{lab}/steps"):
        before = processor_seconds()[0]
        for _ in range(TIMES_STEPPED):
            await action()
        times.append(1000 * (processor_seconds()[0] - before) / TIMES_STEPPED)
    learner.close()
    check, opening = times
    return f"{learner.hook('steps'):>6}{opening:17.0f}{check:12.0f}{opening / check:7.2f}"


def steps(workers: int) -> None:
    number, bulls, goal = (solutions(f"{name}-plain")[0] for name in ("number", "bulls", "goal"))
    runs = {
        "a number game": ("number", number),
        "an endless loop": ("number", ENDLESS),
        "100 scores": ("bulls", bulls, "[score(list('1234'), list('1325')) for _ in range(100)]"),
        "a goal chain": ("goal", goal, "g()()()('al')"),
    }
    print("\nProcessor time, with the page.\nrun              steps  opening them ms  a Check ms  ratio")
    with serving(1) as port:
        for name, run in runs.items():
            print(f"{name:16}{asyncio.run(step_and_check(port, *run))}", flush=True)


PARTS = {"compare": compare, "loops": loops, "guesser": guesser, "steps": steps}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--workers", default=workers_for_a_class(), help="By default as many as `serve --lan` has.")
def main(parts: tuple[str, ...], workers: int) -> None:
    ensure_build(print)
    print(f"{CLASS_SIZE} pupils press Check at once, on {workers} server processes.")
    for part in parts or PARTS:
        PARTS[part](workers)


if __name__ == "__main__":
    main()
