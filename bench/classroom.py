"""A class at play, over loopback, beside as many solo players on the same server.

Run `python -m bench.classroom [SEATS]...`. BULLS_DATABASE_URL may name a spare PostgreSQL database.
"""

import asyncio
import csv
import gc
import math
import os
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import permutations, product
from pathlib import Path

import click
import psutil

from bench.baseline import both_versions
from bench.classroom_client import FAILURES, POLL_SECONDS, Browser
from game.web.server.launch import allow_many_connections, workers_for_a_class
from tests.support.live import live_server

GUESS_EVERY = 3
TIMEOUT_SECONDS = 20
SECRET, *WRONG = map("".join, permutations("0123456789", 4))

Scene = Callable[[int, int, int], Coroutine[None, None, str]]

LEGEND = """\
p50, p95: ms for a guess and its page. cpu: the server's ms for each guess, polls included.
MB: the server's processes together. others: cores that other programs used.
start, hints, end: seconds until the last seat shows that action. Hints go off halfway through the play.
seats play guesses    p50    p95 errors   cpu    MB others  lost start hints   end join s grade s"""


@dataclass
class Guessing:
    milliseconds: list[float] = field(default_factory=list)
    errors: int = 0

    async def keep_on(self, pupil: Browser, board: str, seconds: int) -> None:
        """Each wait is timed from when the guess was due, so a slow server cannot hide by slowing us."""
        began = time.monotonic()
        due = began + random.uniform(0, GUESS_EVERY)
        codes = random.sample(WRONG, seconds)
        while max(due, time.monotonic()) < began + seconds:
            await asyncio.sleep(due - time.monotonic())
            try:
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    await pupil.send(f"{board}/guess", guess=codes.pop())
                self.milliseconds.append(1000 * (time.monotonic() - due))
            except FAILURES:
                self.errors += 1
            due += GUESS_EVERY


@contextmanager
def serving(workers: int, version: Path | None = None) -> Iterator[int]:
    """Yield the port of a fresh server. `version` is a folder that holds another version of the code."""
    command = (sys.executable, "-m", "game", "serve")
    with (
        tempfile.TemporaryDirectory() as folder,
        live_server(folder, "--port=0", f"--workers={workers}", command=command, cwd=version) as server,
    ):
        yield int(server.url.rpartition(":")[2])


def processor_seconds() -> tuple[float, float]:
    """Used so far by the server, and by programs that are no part of this run."""
    me, machine = psutil.Process(), psutil.cpu_times()
    # Each process's four times include those of its workers that have ended.
    server = sum(sum(process.cpu_times()[:4]) for process in me.children(recursive=True))
    return server, machine.user + machine.system - server - sum(me.cpu_times()[:2])


def server_megabytes() -> float:
    """Pages that the processes share are counted in each."""
    return sum(process.memory_info().rss for process in psutil.Process().children(recursive=True)) / 1e6


async def play(pupils: list[Browser], board: str, seconds: int) -> tuple[int, str]:
    """Return how many guesses were answered, and the figures."""
    guessing = Guessing()
    began, before = time.monotonic(), processor_seconds()
    await asyncio.gather(*(guessing.keep_on(pupil, board, seconds) for pupil in pupils))
    server, others = (after - at_first for after, at_first in zip(processor_seconds(), before, strict=True))
    other_cores = others / (time.monotonic() - began)
    answered, percentiles = len(guessing.milliseconds), statistics.quantiles(guessing.milliseconds, n=100)
    return answered, (
        f"{answered:7} {percentiles[49]:6.1f} {percentiles[94]:6.1f} {guessing.errors:6} "
        f"{1000 * server / answered:5.1f} {server_megabytes():5.0f} {other_cores:6.2f}"
    )


async def solo(port: int, seats: int, seconds: int) -> str:
    """The baseline: the same board with no database and no polls."""
    pupils = [Browser(port) for _ in range(seats)]
    for pupil in pupils:
        await pupil.open("/bulls/new")
        await pupil.send("/bulls/new", secret=SECRET)
    _, figures = await play(pupils, "/bulls", seconds)
    for pupil in pupils:
        pupil.close()
    return figures


async def make_room(host: Browser, **settings: str) -> str:
    await host.open("/rooms/new")
    await host.send("/rooms/new", **settings)
    return f"/rooms/{host.hook('room')}"


async def join(pupil: Browser, room: str) -> None:
    await pupil.open("/join")
    await pupil.send("/join", code=room.rpartition("/")[2])


async def time_to_reach(pupils: list[Browser], host: Browser, action: str, after: float) -> float:
    """Wait, press one of the host's buttons, and time it until the last pupil's page has changed."""
    await asyncio.sleep(after)
    known = set(pupils[0].first_seen)
    began = time.monotonic()
    await host.send(action)
    while time.monotonic() < began + TIMEOUT_SECONDS:
        await asyncio.sleep(0.25)
        for version in pupils[0].first_seen.keys() - known:
            if all(version in pupil.first_seen for pupil in pupils):
                return max(pupil.first_seen[version] for pupil in pupils) - began
    return math.inf


async def race(port: int, seats: int, seconds: int) -> str:
    host, screen, *pupils = everyone = [Browser(port) for _ in range(seats + 2)]
    room = await make_room(host, secret=SECRET)
    screen.cookie = host.cookie
    await screen.open(f"{room}/screen")

    began = time.monotonic()
    await asyncio.gather(*(join(pupil, room) for pupil in pupils))
    joining = time.monotonic() - began

    start = await time_to_reach(pupils, host, f"{room}/start", after=2 * POLL_SECONDS)
    (answered, figures), hints = await asyncio.gather(
        play(pupils, room, seconds), time_to_reach(pupils, host, f"{room}/hints-off", after=seconds / 2)
    )
    began = time.monotonic()
    end = await time_to_reach(pupils, host, f"{room}/end", after=0)
    results = csv.DictReader((await host.get(f"{room}/results.csv")).splitlines())
    grading = time.monotonic() - began
    lost = answered - sum(int(row["Tries"]) for row in results)
    for browser in everyone:
        browser.close()
    return f"{figures} {lost:5} {start:5.1f} {hints:5.1f} {end:5.1f} {joining:6.1f} {grading:7.1f}"


def measure(scene: Scene, seats: int, seconds: int, workers: int, version: Path | None = None) -> str:
    """Play a scene on a fresh server, and return its row of figures."""
    random.seed(1)
    with serving(workers, version) as port:
        figures = asyncio.run(scene(port, seats, seconds))
    gc.collect()
    return f"{seats:5} {scene.__name__} {figures}"


@click.command()
@click.argument("sizes", nargs=-1, type=click.IntRange(2, 1000), metavar="[SEATS]...")
@click.option("--seconds", type=click.IntRange(6, 300), default=30, help="How long each class plays.")
@click.option("--workers", default=workers_for_a_class(), help="By default as many as `serve --lan` has.")
@click.option("--compare", is_flag=True, help="Race on an earlier release too, in place of solo play.")
def main(sizes: tuple[int, ...], seconds: int, workers: int, compare: bool) -> None:
    allow_many_connections()
    gc.disable()  # The players' own pauses would be counted against the server.
    print(f"{os.cpu_count()} cores, {workers} server processes.\n{LEGEND}")
    sizes = sizes or (30, 400, 600, 1000)
    if compare:
        with both_versions() as versions:
            for seats, name in product(sizes, versions):
                print(measure(race, seats, seconds, workers, versions[name]), name, flush=True)
    else:
        for seats, scene in product(sizes, (solo, race)):
            print(measure(scene, seats, seconds, workers), flush=True)


if __name__ == "__main__":
    main()
