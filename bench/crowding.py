"""A room's guess while other clients stall, never read or ask for heavy reviews, beside its quiet time."""

import asyncio
import random
import socket
import statistics
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, ExitStack, asynccontextmanager

import click

from bench.classroom import SECRET, WRONG, join, make_room, processor_seconds, serving
from bench.classroom_client import Browser
from game.web.server.launch import LOOPBACK, allow_many_connections

CLIENTS = 200
REVIEWS = 30
GUESSES = 100
GUESSES_A_GAME = 5

Going = Callable[[], bool]
"""Whether the trouble is still going on."""
Trouble = Callable[[int], AbstractAsyncContextManager[Going]]


@asynccontextmanager
async def nothing(port: int) -> AsyncIterator[Going]:
    yield lambda: True


@asynccontextmanager
async def silent_after(port: int, request: bytes) -> AsyncIterator[Going]:
    with ExitStack() as connections:
        for _ in range(CLIENTS):
            connection = connections.enter_context(socket.socket())
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
            connection.connect((LOOPBACK, port))
            connection.sendall(request)
        await wait_until_idle()
        yield lambda: True


def stalled_forms(port: int) -> AbstractAsyncContextManager[Going]:
    return silent_after(port, Browser(port).request("POST", "/bulls/guess", "guess=1234")[:-5])


def deaf_readers(port: int) -> AbstractAsyncContextManager[Going]:
    """Each asks for more than the connection's small buffers can hold."""
    return silent_after(port, Browser(port).request("GET", "/static/site.css") * 20)


@asynccontextmanager
async def heavy_reviews(port: int) -> AsyncIterator[Going]:
    """Each is of a different 10-digit game, so that no cache helps."""
    pupils = [Browser(port) for _ in range(REVIEWS)]
    for pupil in pupils:
        *wrong, secret = ("".join(random.sample("0123456789", 10)) for _ in range(10))
        await pupil.open("/bulls/new")
        await pupil.send("/bulls/new", digits="10", secret=secret)
        for guess in [*wrong, secret]:
            await pupil.send("/bulls/guess", guess=guess)
    reviews = asyncio.gather(*(pupil.get("/bulls/review") for pupil in pupils))
    yield lambda: not reviews.done()
    await reviews
    for pupil in pupils:
        pupil.close()


async def wait_until_idle() -> None:
    """Let the server finish making the replies that nobody reads."""
    used = -1.0
    while (now := processor_seconds()[0]) - used > 0.05:
        used = now
        await asyncio.sleep(1)


async def guess_during(trouble: Trouble, port: int) -> list[float]:
    """Return the milliseconds for each guess and its page."""
    host, *pupils = everyone = [Browser(port) for _ in range(1 + GUESSES // GUESSES_A_GAME)]
    room = await make_room(host, secret=SECRET)
    await host.send(f"{room}/start")
    for pupil in pupils:
        await join(pupil, room)
    waits = []
    async with trouble(port) as going_on:
        for pupil, guess in zip(pupils * GUESSES_A_GAME, WRONG, strict=False):
            await asyncio.sleep(0.02)
            began = time.perf_counter()
            await pupil.send(f"{room}/guess", guess=guess)
            waits.append(1000 * (time.perf_counter() - began))
            if not going_on():
                break
    for browser in everyone:
        browser.close()
    return waits


@click.command()
@click.option("--workers", default=1, help="With one, the guess shares a process with all the trouble.")
def main(workers: int) -> None:
    allow_many_connections()
    random.seed(1)
    troubles: dict[str, Trouble] = {
        f"{CLIENTS} stalled forms": stalled_forms,
        f"{CLIENTS} that never read": deaf_readers,
        f"{REVIEWS} heavy reviews": heavy_reviews,
    }
    print(f"A guess and its page, in ms.\n{'beside':20} guesses  quiet p50    p50    p95  p50 / quiet")
    for name, trouble in troubles.items():
        with serving(workers) as port:
            quiet = statistics.median(asyncio.run(guess_during(nothing, port)))
            waits = asyncio.run(guess_during(trouble, port))
        median, p95 = statistics.median(waits), sorted(waits)[len(waits) * 95 // 100]
        print(f"{name:20} {len(waits):7} {quiet:10.1f} {median:6.1f} {p95:6.1f} {median / quiet:12.1f}")


if __name__ == "__main__":
    main()
