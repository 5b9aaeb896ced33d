"""Holds polls open until there is news, so that a waiting class costs almost nothing.

A poll's answer is a version. It is no secret, and is the same for everyone who may ask at that path,
so one browser's poll is put to the app on behalf of them all.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from time import monotonic
from urllib.parse import parse_qs
from wsgiref.types import WSGIEnvironment

from game.web.server.threads import Reply

HOLD_SECONDS = 10
QUICKEST_CHECK_SECONDS = 0.1
SLOWEST_CHECK_SECONDS = 1


@dataclass
class _Poll:
    environ: WSGIEnvironment
    arrived: float = field(default_factory=monotonic)
    reply: asyncio.Future[Reply] = field(default_factory=asyncio.Future)


class Polls:
    def __init__(self, ask_app: Callable[[WSGIEnvironment], Awaitable[Reply]]) -> None:
        self._ask_app = ask_app
        self._groups: dict[tuple[str, str], deque[_Poll]] = {}
        self._watchers: set[asyncio.Task[None]] = set()  # The event loop keeps only weak references.

    async def answer(self, environ: WSGIEnvironment) -> Reply:
        """A poll with `?since=VERSION` is held while that is still the answer, for up to HOLD_SECONDS."""
        since = parse_qs(environ["QUERY_STRING"]).get("since")
        if not since:
            return await self._ask_app(environ)
        key = environ["PATH_INFO"], since[0]
        if key not in self._groups:
            self._groups[key] = deque()
            self._watchers.add(watcher := asyncio.create_task(self._watch(*key)))
            watcher.add_done_callback(self._watchers.remove)
        self._groups[key].append(poll := _Poll(environ))
        return await asyncio.shield(poll.reply)

    async def _watch(self, path: str, version: str) -> None:
        """Ask for each browser in turn, so that one that has lost its seat finds out."""
        polls = self._groups[path, version]
        try:
            while polls:
                reply = await self._ask_app(polls[0].environ)
                if reply.status != 200:
                    polls.popleft().reply.set_result(reply)
                    continue
                polls.rotate(-1)
                _release(polls, reply, everyone=reply.body != version.encode())
                if polls:
                    await asyncio.sleep(max(QUICKEST_CHECK_SECONDS, SLOWEST_CHECK_SECONDS / len(polls)))
        finally:
            for poll in self._groups.pop((path, version)):  # Any that are left were cut off by an error.
                poll.reply.set_result(Reply(503, [], b""))


def _release(polls: deque[_Poll], reply: Reply, everyone: bool) -> None:
    """Send one browser's reply, without its cookie, to everyone or to those that have waited long enough."""
    shared = reply._replace(headers=[header for header in reply.headers if header[0] != b"set-cookie"])
    overdue = monotonic() - HOLD_SECONDS
    for poll in [polls.popleft() for _ in range(len(polls))]:
        if everyone or poll.arrived <= overdue:
            poll.reply.set_result(shared)
        else:
            polls.append(poll)
