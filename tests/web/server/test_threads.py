import asyncio
import threading

import pytest
from werkzeug.test import create_environ

from game.web import slow
from game.web.server import threads as module
from game.web.server.threads import AppThreads


class App:
    """Notes each request's path. One for /review is slow work, which lasts until there is a guess."""

    def __init__(self):
        self.answered = []
        self.guessed = threading.Event()

    def __call__(self, environ, start_response):
        if environ["PATH_INFO"] == "/review":
            environ[slow.STEP_ASIDE]()
            assert self.guessed.wait(30)
        elif environ["PATH_INFO"] == "/guess":
            self.guessed.set()
        self.answered.append(environ["PATH_INFO"])
        start_response("200 OK", [])
        return [b"late" if environ.get(slow.LATE) else b""]


def run(first=(), background=(), then=(), **options):
    """Send the requests all at once to one thread. Return the order of answering, and the replies."""
    app = App()

    async def scene():
        threads = AppThreads(app, 1)
        return await asyncio.gather(
            *(threads.answer(create_environ(path)) for path in first),
            *(threads.answer_in_background(create_environ(path), **options) for path in background),
            *(threads.answer(create_environ(path)) for path in then),
        )

    return app.answered, asyncio.run(scene())


def test_a_guess_waits_behind_only_one_of_many_polls():
    answered, _ = run(background=["/poll"] * 20, then=["/guess"])
    assert answered.index("/guess") == 1


@pytest.mark.parametrize(("patience", "guess_lasts", "overtakes"), [(60, 0.2, False), (0, 30, True)])
def test_news_waits_for_a_lull_but_not_for_ever(monkeypatch, patience, guess_lasts, overtakes):
    monkeypatch.setattr(module, "GIVE_WAY_SECONDS", patience)
    drawn, seen = threading.Event(), []

    def app(environ, start_response):
        if environ["PATH_INFO"] == "/guess":
            seen.append(drawn.wait(guess_lasts))
        drawn.set()
        start_response("200 OK", [])
        return []

    async def scene():
        threads = AppThreads(app, 2)
        guess, news = create_environ("/guess"), create_environ("/news")
        await asyncio.gather(threads.answer(guess), threads.answer_in_background(news))

    asyncio.run(scene())
    assert seen == [overtakes]


def test_a_small_room_does_not_wait_for_a_large_one():
    answered, _ = run(background=["/large"] * 20 + ["/small"])
    assert answered.index("/small") == 1


@pytest.mark.parametrize("lane", ["first", "background"])
def test_slow_work_leaves_the_threads_to_others(lane):
    _, replies = run(**{lane: ["/review"] * 30 + ["/guess"]})
    assert [reply.status for reply in replies] == [200] * 31


def test_news_that_nobody_waits_for_is_not_drawn():
    answered, replies = run(background=["/room"], is_abandoned=lambda: True)
    assert (answered, replies[0].status) == ([], 503)


@pytest.mark.parametrize(("allowed", "body"), [(60, b""), (-1, b"late")])
def test_the_app_is_told_when_news_is_late(monkeypatch, allowed, body):
    monkeypatch.setattr(module, "LATE_SECONDS", allowed)
    _, replies = run(background=["/room"])
    assert replies[0].body == body
