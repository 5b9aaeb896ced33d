"""A browser small enough that hundreds of them leave the processor to the server."""

import asyncio
import re
import time
from contextlib import suppress
from urllib.parse import urlencode

POLL_SECONDS = 2.0
SOONEST_POLL_SECONDS = 0.3
REST_FACTOR = 10

_HIDDEN = re.compile(r'<input[^>]* type="hidden"[^>]*>')
_NAME, _VALUE = re.compile(r' name="([^"]*)"'), re.compile(r' value="([^"]*)"')
_HEADER = re.compile(r"\r\n(content-length|location|set-cookie): ([^\r;]*)")


class BadAnswer(Exception):
    """The server did not give the status that was expected."""


class Busy(BadAnswer):
    pass


FAILURES = (BadAnswer, OSError, EOFError)


class Browser:
    """Keeps its cookie, and keeps connections alive. It opens a second only while the first is busy."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.cookie = ""
        self.page = ""
        self.first_seen: dict[str, float] = {}
        """When each version of a room's page first arrived."""
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []
        self._script: asyncio.Task[None] | None = None
        self._moving = asyncio.Lock()
        self._news: asyncio.Task[str] | None = None

    async def get(self, path: str, redraw: str = "") -> str:
        return (await self._ask(self.request("GET", path, redraw=redraw), 200))[1]

    async def open(self, path: str) -> None:
        """Leaving a page ends its script, and with it any poll that is being held."""
        self._stop_script()
        self._show(await self.get(path))
        if "data-poll=" in self.page:
            self._script = asyncio.create_task(self._follow_room())

    async def send(self, action: str, **fields: str) -> None:
        """Send a form from the current page, and open the page that it leads to."""
        in_place = action.endswith("/guess")  # static/board.js draws that answer, and polling goes on.
        request = self.request("POST", action, self.form(action, **fields), "move" if in_place else "")
        if in_place:
            if self._news:
                self._news.cancel()
            async with self._moving:
                self._show((await self._ask(request, 200))[1])
        else:
            headers, _ = await self._ask(request, 303)
            await self.open(headers["location"].partition("#")[0])

    def form(self, action: str, **fields: str) -> str:
        start = self.page.index(f'action="{action}"')
        tags = _HIDDEN.findall(self.page, start, self.page.index("</form>", start))
        return urlencode({_NAME.findall(tag)[0]: "".join(_VALUE.findall(tag)) for tag in tags} | fields)

    def request(self, method: str, path: str, form: str = "", redraw: str = "") -> bytes:
        extra = f"X-Redraw: {redraw}\r\n" if redraw else ""
        return (
            f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\nCookie: {self.cookie}\r\n{extra}"
            f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(form)}\r\n\r\n{form}"
        ).encode()

    def hook(self, name: str) -> str:
        return self.page.partition(f'data-{name}="')[2].partition('"')[0]

    def close(self) -> None:
        self._stop_script()
        for _, writer in self._idle:
            writer.close()

    def _show(self, page: str) -> None:
        self.page = page
        self.first_seen.setdefault(self.hook("version"), time.monotonic())

    def _stop_script(self) -> None:
        for task in filter(None, (self._script, self._news)):
            task.cancel()

    async def _follow_room(self) -> None:
        """What static/live.js does."""
        next_poll = 0.0
        while True:
            await asyncio.sleep(max(SOONEST_POLL_SECONDS, next_poll - time.monotonic()))
            began, pause, since = time.monotonic(), POLL_SECONDS, self.hook("version")
            with suppress(*FAILURES):
                if await self.get(f"{self.hook('poll')}?since={since}") != since:
                    pause = min(POLL_SECONDS, REST_FACTOR * await self._catch_up(since))
            next_poll = began + pause

    async def _catch_up(self, since: str) -> float:
        """Return how long it took."""
        async with self._moving:
            began = time.monotonic()
        if self.hook("version") == since:
            self._news = asyncio.create_task(self.get(self.hook("page"), redraw="news"))
            await asyncio.wait([self._news])
            if not self._news.cancelled():
                self._show(self._news.result())
        return time.monotonic() - began

    async def _ask(self, request: bytes, expected: int) -> tuple[dict[str, str], str]:
        self._idle = [connection for connection in self._idle if not connection[0].at_eof()]
        reader, writer = (
            self._idle.pop() if self._idle else await asyncio.open_connection("127.0.0.1", self.port)
        )
        try:
            writer.write(request)
            head = (await reader.readuntil(b"\r\n\r\n")).decode()
            headers = dict(_HEADER.findall(head))
            body = await reader.readexactly(int(headers["content-length"]))
        except BaseException:
            writer.close()
            raise
        self._idle.append((reader, writer))
        self.cookie = headers.get("set-cookie", self.cookie)
        if (status := int(head.split()[1])) != expected:
            raise (Busy if status == 503 else BadAnswer)(f"{request.splitlines()[0]!r}: {status}")
        return headers, body.decode()
