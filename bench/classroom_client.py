"""A browser small enough that hundreds of them leave the processor to the server."""

import asyncio
import re
from urllib.parse import urlencode

_HIDDEN = re.compile(r'type="hidden" name="(csrf_token|game_id|turn)" value="([^"]*)"')


class BadAnswer(Exception):
    """The server did not give the status that was expected."""


class Browser:
    """Keeps its cookie, and keeps connections alive. It opens a second only while the first is busy."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.cookie = ""
        self.page = ""
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []

    async def get(self, path: str) -> str:
        return (await self._ask("GET", path, "", 200))[1]

    async def open(self, path: str) -> None:
        self.page = await self.get(path)

    async def send(self, action: str, **fields: str) -> None:
        """Send a form from the current page, and open the page that it leads to."""
        form = urlencode({**dict(_HIDDEN.findall(self.page)), **fields})
        headers, _ = await self._ask("POST", action, form, 303)
        await self.open(headers["location"])

    def hook(self, name: str) -> str:
        return str(re.findall(f'data-{name}="([^"]*)"', self.page)[0])

    def close(self) -> None:
        for _, writer in self._idle:
            writer.close()

    async def _ask(self, method: str, path: str, form: str, expected: int) -> tuple[dict[str, str], str]:
        reader, writer = (
            self._idle.pop() if self._idle else await asyncio.open_connection("127.0.0.1", self.port)
        )
        writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\nCookie: {self.cookie}\r\n"
            f"Content-Type: application/x-www-form-urlencoded\r\n"
            f"Content-Length: {len(form)}\r\n\r\n{form}".encode()
        )
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = {name.lower(): value for name, value in (line.split(": ", 1) for line in lines)}
        body = await reader.readexactly(int(headers["content-length"]))
        self._idle.append((reader, writer))
        self.cookie = headers.get("set-cookie", self.cookie).partition(";")[0]
        if status.split()[1] != str(expected):
            raise BadAnswer(status)
        return headers, body.decode()
