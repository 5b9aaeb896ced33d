"""A script's move is answered with the page that a plain form reaches by a redirect."""

import re

import pytest

from tests.support.databases import app, clock, database_url, make_site  # noqa: F401
from tests.support.lesson import Lesson
from tests.support.player import Page, Player


def solo(site):
    player = Player(site)
    player.start("bulls", secret="1234")
    return player


def daily(site):
    player = Player(site)
    player.open("/daily")
    return player


def duel(site):
    player = Player(site)
    player.open("/duels/new")
    player.send("/duels/new", secret="5678", opponent="easy")
    return player


def race(site, **settings):
    lesson = Lesson(site, secret="1234", **settings)
    lesson.press("start")
    return lesson.join("Ana")


def together(site):
    return race(site, style="together")


def move_in_place(player, move, **fields):
    action = f"{player.page.hook('address')}/{move}"
    data = {**player.page.hidden_fields(action), **fields}
    return Page(player.client.post(action, data=data, headers={"X-Redraw": "move"}))


def drawn(page):
    """What a script takes from a page. A token holds the time, so it is left out."""
    return page.title, re.sub(r'<input[^>]* name="csrf_token"[^>]*>', "", str(page.soup.main))


@pytest.mark.parametrize("begin", [solo, daily, duel, race, together])
def test_a_guess_brings_its_page_in_one_request(app, begin):  # noqa: F811
    player = begin(app)
    for guess in ("0123", "1234"):
        before = drawn(player.page)
        answer = move_in_place(player, "guess", guess=guess)
        assert answer.status == 200
        assert before != drawn(answer) == drawn(player.open(player.page.path))


@pytest.mark.parametrize("begin", [solo, race])
def test_so_does_a_hint(app, begin):  # noqa: F811
    player = begin(app)
    before = drawn(player.page)
    answer = move_in_place(player, "hint")
    assert before != drawn(answer) == drawn(player.open(player.page.path))


@pytest.mark.parametrize("begin", [solo, race])
def test_only_a_guess_that_was_not_played_stays_typed_in(app, begin):  # noqa: F811
    player = begin(app)
    answers = [move_in_place(player, "guess", guess=guess) for guess in ("11", "0123", "5678")]
    typed = [(answer.status, answer.value("guess")) for answer in answers]
    assert typed == [(422, "11"), (200, ""), (409, "5678")]


def test_news_is_the_page_without_its_frame_and_back_never_shows_it(app):  # noqa: F811
    player = solo(app)
    news = Page(player.client.get("/bulls", headers={"X-Redraw": "news"}))
    assert drawn(news) == drawn(player.page)
    assert not news.soup.select("script, nav.top, body > footer")
    assert news.response.headers["Cache-Control"] == "no-store"
