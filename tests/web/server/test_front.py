"""Clients on bad Wi-Fi, against the real server."""

import asyncio
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPResponse
from types import SimpleNamespace
from unittest.mock import AsyncMock
from urllib.parse import urlencode, urlsplit

import pytest

from game.web.server import front
from game.web.server.launch import allow_many_connections
from tests.support.lesson import Lesson
from tests.support.live import live_server
from tests.support.player import COOKIE, Player
from tests.support.remote import Remote

IMPATIENT_SERVER = """
import multiprocessing, game.cli, game.web.server.front
multiprocessing.set_start_method("fork")
game.web.server.front.BODY_TIMEOUT_SECONDS = 0.1
game.cli.main()
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    allow_many_connections()
    with live_server(tmp_path_factory.mktemp("site"), "--port=0", DATABASE_URL="") as process:
        yield process


@pytest.fixture
def send():
    """Sends bytes on a connection of their own, and leaves it open."""
    with ExitStack() as connections:

        def connect_and_send(server, data):
            address = urlsplit(server.url)
            connection = socket.create_connection((address.hostname, address.port), timeout=20)
            connections.enter_context(connection).sendall(data)
            return connection

        yield connect_and_send


def request(line, *headers, body=""):
    return "\r\n".join([f"{line} HTTP/1.1", "Host: localhost", *headers, "", body]).encode()


def guess_request(player, guess):
    form = urlencode({**player.page.hidden_fields(f"{player.page.path}/guess"), "guess": guess})
    headers = [f"Cookie: {COOKIE}={player.cookie}", "Content-Type: application/x-www-form-urlencoded"]
    return request(f"POST {player.page.path}/guess", *headers, f"Content-Length: {len(form)}", body=form)


def answer_on(connection):
    response = HTTPResponse(connection)
    response.begin()
    return response.status, response.read().decode()


def test_a_guess_is_answered_beside_200_stalled_forms_and_200_readers_that_never_read(server, send):
    player = Player(Remote(server))
    player.open("/bulls")
    for _ in range(200):
        send(server, guess_request(player, "1234")[:-9])
        send(server, request("GET /static/site.css"))
    assert player.guess("5678").hooks("guess") == ["5678"]


def test_a_guess_that_lost_its_last_byte_is_not_played(server, send):
    lesson = Lesson(Remote(server), game="number")
    lesson.press("start")
    ana = lesson.join("Ana")
    connection = send(server, guess_request(ana, "75")[:-1])
    connection.shutdown(socket.SHUT_WR)
    connection.recv(1)  # Returns when the server has dealt with it.
    assert lesson.board_of(ana).hook("tries") == "0"


@pytest.mark.skipif(sys.platform != "linux", reason="Only a forked worker inherits the shorter timeout")
def test_a_stalled_form_times_out_with_a_page(tmp_path, send):
    with live_server(tmp_path, "--port=0", command=[sys.executable, "-c", IMPATIENT_SERVER]) as server:
        status, page = answer_on(send(server, request("POST /bulls/guess", "Content-Length: 99", body="gu")))
    assert status == 408
    assert "<h1" in page


@pytest.mark.parametrize(
    ("header", "start"),
    [("Content-Length: 9000000000", "guess=1"), ("Transfer-Encoding: chunked", "ffffff\r\n" + "1" * 70_000)],
    ids=["announced", "chunked"],
)
def test_a_large_body_is_refused_before_it_has_all_arrived(server, send, header, start):
    status, _ = answer_on(send(server, request("POST /bulls/guess", header, body=start)))
    assert status == 413


def test_a_held_poll_is_answered_when_the_host_acts(server):
    lesson = Lesson(Remote(server))
    ana = lesson.join("Ana")
    with ThreadPoolExecutor() as threads:
        held = threads.submit(ana.client.get, f"{ana.page.hook('poll')}?since={ana.page.hook('version')}")
        lesson.press("start")
    assert held.result().text == lesson.board_of(ana).hook("version")


def test_the_front_notices_that_the_laptop_slept(monkeypatch):
    seen, now = [], SimpleNamespace(time=lambda: 1000.0)
    monkeypatch.setattr(front, "time", now)

    def app(environ, start_response):
        seen.append(environ[front.AWAKE_SINCE])
        start_response("200 OK", [])
        return []

    async def visit_at(*times):
        site = front.Front(app, threads=1)
        scope = {"method": "GET", "path": "/", "query_string": b"", "http_version": "1.1", "headers": []}
        for moment in times:
            now.time = lambda moment=moment: moment
            await site(scope, AsyncMock(), AsyncMock())

    asyncio.run(visit_at(1000, 1005, 4000, 4005))
    assert seen == [0, 0, 4000, 4000]


@pytest.mark.parametrize(("event", "drawn"), [("http.disconnect", 1), (None, 3)])
def test_news_is_not_drawn_for_a_browser_that_has_stopped_waiting(event, drawn):
    seen = []

    def app(environ, start_response):
        seen.append(environ["PATH_INFO"])
        start_response("200 OK", [])
        return []

    async def receive():
        return {"type": event} if event else await asyncio.Future()

    async def scene():
        site = front.Front(app, threads=1)
        scope = {"method": "GET", "path": "/", "query_string": b"", "http_version": "1.1"}
        scope["headers"] = [(b"x-redraw", b"news")]
        await asyncio.gather(*(site(scope, receive, AsyncMock()) for _ in range(3)))

    asyncio.run(scene())
    assert len(seen) == drawn


def test_a_connection_serves_on_after_news(server, send):
    news = request("GET /bulls", "X-Redraw: news")
    connection = send(server, news)
    for _ in range(3):
        status, page = answer_on(connection)
        assert (status, "<main" in page, "<script" in page) == (200, True, False)
        connection.sendall(news)


def test_a_header_with_an_underscore_cannot_pass_for_the_proxys():
    seen = []

    def app(environ, start_response):
        seen.append(environ["HTTP_X_FORWARDED_FOR"])
        start_response("200 OK", [])
        return []

    async def scene():
        scope = {"method": "GET", "path": "/", "query_string": b"", "http_version": "1.1"}
        scope["headers"] = [(b"x-forwarded-for", b"192.0.2.1"), (b"x_forwarded_for", b"127.0.0.1")]
        await front.Front(app, threads=1)(scope, AsyncMock(), AsyncMock())

    asyncio.run(scene())
    assert seen == ["192.0.2.1"]
