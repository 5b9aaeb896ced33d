"""The lab on a real server: a typed line, and a class that presses Check at once, beside a room's guess."""

import asyncio
import statistics
import time
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from functools import partial
from itertools import cycle

import click

from bench.checker import CLASS_SIZE, SOLUTIONS
from bench.classroom import join, make_room, serving
from bench.classroom_client import Browser, Busy
from bench.crowding import Going, guess_during, nothing
from game.sandbox import ensure_build
from game.web.server.launch import workers_for_a_class
from game.web.slow import RETRY_SECONDS

GAMES = 10
LINES_A_GAME = 7
ENDLESS = "while True:\n    tries = 1\n"


def solutions(exercise: str) -> list[str]:
    return [path.read_text("utf-8") for path in sorted(SOLUTIONS.glob(f"{exercise}-*"))]


async def seconds_for(action: Awaitable[object]) -> float:
    began = time.perf_counter()
    await action
    return time.perf_counter() - began


async def type_lines(port: int) -> list[float]:
    """Return the milliseconds for each line and its page."""
    learner, waits = Browser(port), []
    await learner.open("/lab/number")
    for _ in range(GAMES):
        await learner.send("/lab/number", code=(SOLUTIONS / "number-plain.txt").read_text("utf-8"), do="run")
        for _ in range(LINES_A_GAME):
            await asyncio.sleep(0.02)
            waits.append(1000 * await seconds_for(learner.send("/lab/number/input", line="0")))
            assert learner.hook("run") == "waiting"
    learner.close()
    return waits


async def press_check(pupil: Browser, room: str, code: str) -> None:
    """On slow cores, the last pupils in the queue get the busy page, which tries again."""
    send = partial(pupil.send, f"{room}/lab", code=code, do="check")
    try:
        await send()
    except Busy:
        await asyncio.sleep(RETRY_SECONDS)
        await send()


@asynccontextmanager
async def class_checking(exercise: str, loops: int, answers: list[float], port: int) -> AsyncIterator[Going]:
    host, *pupils = everyone = [Browser(port) for _ in range(1 + CLASS_SIZE)]
    room = await make_room(host, style="write", exercise=exercise)
    await host.send(f"{room}/start")
    for pupil in pupils:
        await join(pupil, room)
    programs = [ENDLESS] * loops + [code for code, _ in zip(cycle(solutions(exercise)), pupils[loops:])]
    checks = asyncio.gather(
        *(seconds_for(press_check(pupil, room, code)) for pupil, code in zip(pupils, programs, strict=True))
    )
    yield lambda: not checks.done()
    answers += await checks
    assert all(pupil.hook("mark") for pupil in pupils)
    for browser in everyone:
        browser.close()


@click.command()
@click.option("--workers", default=workers_for_a_class(), help="By default as many as `serve --lan` has.")
def main(workers: int) -> None:
    ensure_build(print)
    with serving(workers) as port:
        quiet = statistics.median(asyncio.run(guess_during(nothing, port)))
        line = statistics.median(asyncio.run(type_lines(port)))
        print(f"With its page, a room's guess takes {quiet:.1f} ms, and a typed line {line:.1f} ms.")
        print(f"{CLASS_SIZE} press Check.\nexercise  loops  last answer s  another room's guess ms  / quiet")
        for exercise, loops in (("number", 0), ("number", 5), ("bulls", 0), ("bulls", 5), ("goal", 5)):
            answers: list[float] = []
            waits = asyncio.run(guess_during(partial(class_checking, exercise, loops, answers), port))
            guess = statistics.median(waits)
            print(
                f"{exercise:8} {loops:6} {max(answers):14.1f} {guess:24.1f} {guess / quiet:8.1f}", flush=True
            )


if __name__ == "__main__":
    main()
