"""Runs the WSGI app in a few threads, on behalf of the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial
from time import monotonic
from typing import NamedTuple
from weakref import WeakValueDictionary
from wsgiref.types import WSGIApplication, WSGIEnvironment

from werkzeug.test import run_wsgi_app

from game.web import slow, work_queue

GIVE_WAY_SECONDS = 0.05  # So that the background still moves when there is never a lull.
LATE_SECONDS = 0.5


class Reply(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes


class AppThreads:
    def __init__(self, app: WSGIApplication, count: int) -> None:
        """`count` requests run at once, besides those in the queue for slow work."""
        self._app = app
        self._free = asyncio.Semaphore(count)
        # A request keeps its thread while it is in one of the two queues, and briefly afterwards.
        self._pool = ThreadPoolExecutor(count + 4 * work_queue.PLACES)
        self._in_foreground = 0
        self._lull = asyncio.Event()
        self._lull.set()
        self._background = asyncio.Lock()
        self._paths: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def answer(self, environ: WSGIEnvironment) -> Reply:
        """Run requests in order of arrival."""
        with ExitStack() as place:
            self._in_foreground += 1
            self._lull.clear()
            place.callback(self._leave_foreground)
            return await self._run(environ, place)

    async def answer_in_background(
        self, environ: WSGIEnvironment, is_abandoned: Callable[[], bool] = lambda: False
    ) -> Reply:
        """Run these one at a time, in the lulls between other requests.

        Paths take turns, so that a large room's pages do not hold up a small room's.
        """
        arrived = monotonic()
        with ExitStack() as place:
            for lock in (self._paths.setdefault(environ["PATH_INFO"], asyncio.Lock()), self._background):
                await lock.acquire()
                place.callback(lock.release)
                if is_abandoned():
                    return Reply(503, [], b"")
            with suppress(TimeoutError):
                async with asyncio.timeout(GIVE_WAY_SECONDS):
                    await self._lull.wait()
            environ[slow.LATE] = monotonic() - arrived > LATE_SECONDS
            return await self._run(environ, place)

    def _leave_foreground(self) -> None:
        self._in_foreground -= 1
        if not self._in_foreground:
            self._lull.set()

    async def _run(self, environ: WSGIEnvironment, place: ExitStack) -> Reply:
        """Slow work closes its `place` early, so that it holds up nothing."""
        loop = asyncio.get_running_loop()
        await self._free.acquire()
        place.callback(self._free.release)
        environ[slow.STEP_ASIDE] = partial(loop.call_soon_threadsafe, place.close)
        return await loop.run_in_executor(self._pool, self._run_app, environ)

    def _run_app(self, environ: WSGIEnvironment) -> Reply:
        chunks, status, headers = run_wsgi_app(self._app, environ, buffered=True)
        encoded = [(name.lower().encode("latin-1"), value.encode("latin-1")) for name, value in headers]
        return Reply(int(status[:3]), encoded, b"".join(chunks))
