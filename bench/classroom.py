"""A class at play, over loopback, beside as many solo players on the same server.

Run `python -m bench.classroom [SEATS]...`. BULLS_DATABASE_URL may name a spare PostgreSQL database.
"""

import asyncio
import csv
import os
import random
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import permutations

import click
import psutil

from bench.classroom_client import BadAnswer, Browser
from game.web.server import allow_many_connections, workers_for_a_class
from tests.live import live_server

GUESS_EVERY = 3
POLL_EVERY = 2
PATIENCE = 20
SECRET, *WRONG = map("".join, permutations("0123456789", 4))

Act = Callable[[], Awaitable[object]]


@dataclass
class Timings:
    milliseconds: list[float] = field(default_factory=list)
    errors: int = 0

    async def repeat(self, act: Act, period: float, seconds: float) -> None:
        """Each wait is timed from when the request was due, so a slow server cannot hide by slowing us."""
        began = time.monotonic()
        due = began + random.uniform(0, period)
        while max(due, time.monotonic()) < began + seconds:
            await asyncio.sleep(due - time.monotonic())
            try:
                await asyncio.wait_for(act(), PATIENCE)
                self.milliseconds.append(1000 * (time.monotonic() - due))
            except (BadAnswer, OSError, EOFError):
                self.errors += 1
            due += period

    def percentile(self, percent: int) -> float:
        return statistics.quantiles(self.milliseconds, n=100)[percent - 1]


async def guess(pupil: Browser, board: str, codes: list[str]) -> None:
    await pupil.send(f"{board}/guess", guess=codes.pop())


async def watch(page: Browser) -> None:
    """What static/rooms.js does."""
    if await page.get(page.hook("poll")) != page.hook("version"):
        await page.open(page.hook("page"))


async def play(pupils: list[Browser], board: str, polls: list[Act], seconds: int) -> tuple[Timings, Timings]:
    guessing, polling = Timings(), Timings()
    guesses = [partial(guess, pupil, board, random.sample(WRONG, seconds)) for pupil in pupils]
    await asyncio.gather(
        *(guessing.repeat(act, GUESS_EVERY, seconds) for act in guesses),
        *(polling.repeat(act, POLL_EVERY, seconds) for act in polls),
    )
    return guessing, polling


async def solo(port: int, seats: int, seconds: int) -> str:
    """The baseline: the same board with no database, and polls that do nothing."""
    pupils = [Browser(port) for _ in range(seats)]
    for pupil in pupils:
        await pupil.open("/bulls/new")
        await pupil.send("/bulls/new", secret=SECRET)
    timings = await play(pupils, "/bulls", [partial(pupil.get, "/healthz") for pupil in pupils], seconds)
    for pupil in pupils:
        pupil.close()
    return figures(*timings)


async def race(port: int, seats: int, seconds: int) -> str:
    host, screen, *pupils = everyone = [Browser(port) for _ in range(seats + 2)]
    await host.open("/rooms/new")
    await host.send("/rooms/new", secret=SECRET)
    code = host.hook("room")
    room = f"/rooms/{code}"
    await host.send(f"{room}/start")
    screen.cookie = host.cookie
    await screen.open(f"{room}/screen")

    await asyncio.gather(*(pupil.open("/join") for pupil in pupils))
    began = time.monotonic()
    await asyncio.gather(*(pupil.send("/join", code=code) for pupil in pupils))
    joining = time.monotonic() - began

    guessing, polling = await play(pupils, room, [partial(watch, page) for page in everyone], seconds)
    began = time.monotonic()
    results = csv.DictReader((await end_and_download(host, room)).splitlines())
    grading = time.monotonic() - began
    lost = len(guessing.milliseconds) - sum(int(row["Tries"]) for row in results)
    for page in everyone:
        page.close()
    return f"{figures(guessing, polling)} {lost:5} {joining:7.1f} {grading:8.1f}"


async def end_and_download(host: Browser, room: str) -> str:
    await host.send(f"{room}/end")
    return await host.get(f"{room}/results.csv")


def figures(guessing: Timings, polling: Timings) -> str:
    times = (timings.percentile(percent) for timings in (guessing, polling) for percent in (50, 95))
    columns = " ".join(f"{time:9.1f}" for time in times)
    return f"{len(guessing.milliseconds):7} {columns} {guessing.errors + polling.errors:6}"


@click.command()
@click.argument("sizes", nargs=-1, type=click.IntRange(2, 1000), metavar="[SEATS]...")
@click.option("--seconds", type=click.IntRange(6, 300), default=30, help="How long each class plays.")
@click.option("--workers", default=workers_for_a_class(), help="By default as many as `serve --lan` has.")
def main(sizes: tuple[int, ...], seconds: int, workers: int) -> None:
    allow_many_connections()
    print(f"{os.cpu_count()} cores, {psutil.cpu_percent(1):.0f}% busy before the run. Waits are in ms.")
    print("seats play guesses guess p50 guess p95  poll p50  poll p95 errors  lost  join s  grade s")
    for seats in sizes or (30, 300, 500, 700):
        for scene in (solo, race):
            random.seed(1)
            with (
                tempfile.TemporaryDirectory() as folder,
                live_server(folder, "--port=0", f"--workers={workers}") as server,
            ):
                port = int(server.url.rpartition(":")[2])
                print(f"{seats:5} {scene.__name__} {asyncio.run(scene(port, seats, seconds))}", flush=True)


if __name__ == "__main__":
    main()
