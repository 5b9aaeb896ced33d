"""An ASGI front for the WSGI app, so that no thread ever waits for a client.

The event loop receives the whole request, a thread makes the whole reply, and the loop sends it.
"""

import asyncio
import time
from io import BytesIO
from typing import Any, cast
from wsgiref.types import WSGIApplication, WSGIEnvironment

from a2wsgi.asgi_typing import HTTPScope, Receive, Send
from a2wsgi.wsgi import build_environ

from game.web.policies import TIMED_OUT, policy_for
from game.web.responses import REDRAW
from game.web.server.polls import Polls
from game.web.server.threads import AppThreads

BODY_TIMEOUT_SECONDS = 30
TICK_SECONDS = 5
AWAKE_SINCE = "bulls.awake_since"
"""A key of the WSGI environment: when the server last woke from sleep, if it has slept."""


class Front:
    def __init__(self, app: WSGIApplication, threads: int) -> None:
        self._threads = AppThreads(app, threads)
        self._polls = Polls(self._threads.answer_in_background)
        self._last_tick: float | None = None
        self._awake_since = 0.0

    async def __call__(self, scope: HTTPScope, receive: Receive, send: Send) -> None:
        if self._last_tick is None:
            self._keep_ticking()
        self._tick()
        environ = {**_environ_for(scope), AWAKE_SINCE: self._awake_since}
        policy = policy_for(environ["PATH_INFO"])
        if scope["method"] == "GET" and policy.poll:
            reply = await self._polls.answer(environ)
        elif not await _receive_body(environ, receive, policy.largest_body):
            return
        elif environ.get(REDRAW) == "news":
            leaving = asyncio.create_task(_wait_for_disconnect(receive))
            reply = await self._threads.answer_in_background(environ, is_abandoned=leaving.done)
            leaving.cancel()
        else:
            reply = await self._threads.answer(environ)
        await send({"type": "http.response.start", "status": reply.status, "headers": reply.headers})
        await send({"type": "http.response.body", "body": reply.body})

    def _keep_ticking(self) -> None:
        self._tick()
        asyncio.get_running_loop().call_later(TICK_SECONDS, self._keep_ticking)

    def _tick(self) -> None:
        """Several missed ticks mean that the laptop was shut, or the process stopped."""
        now = time.time()
        if now - (self._last_tick or now) > 4 * TICK_SECONDS:
            self._awake_since = now
        self._last_tick = now


def _environ_for(scope: HTTPScope) -> WSGIEnvironment:
    """Describe the request to a WSGI app, with an empty body."""
    # WSGI writes "-" as "_", so a client's X_Forwarded_For would pass for the proxy's X-Forwarded-For.
    headers = [(name, value) for name, value in scope["headers"] if b"_" not in name]
    # a2wsgi fails on a query that is not ASCII, which curl will send.
    environ = build_environ({**scope, "headers": headers, "query_string": b""}, cast(Any, BytesIO()))
    return {**environ, "QUERY_STRING": scope["query_string"].decode("latin-1"), "wsgi.input_terminated": True}


async def _wait_for_disconnect(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


async def _receive_body(environ: WSGIEnvironment, receive: Receive, limit: int) -> bool:
    """Put the body in `environ`, and return whether the client is still there.

    This only stops waiting for a body that is too large or too slow. The app then refuses it, with a page.
    """
    announced = int(environ.get("CONTENT_LENGTH", 0))
    more = 0 < announced <= limit or "HTTP_TRANSFER_ENCODING" in environ
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_TIMEOUT_SECONDS):
            while more and len(body) <= limit:
                event = await receive()
                if event["type"] != "http.request":
                    return False
                body += event["body"]
                more = event.get("more_body", False)
    except TimeoutError:
        environ[TIMED_OUT] = True
    else:
        environ["wsgi.input"] = BytesIO(body)
    return True
