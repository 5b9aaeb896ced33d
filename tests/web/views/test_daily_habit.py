"""Streaks, the player's own midnight, and moving to a new phone."""

from datetime import UTC, datetime
from urllib.parse import urlsplit

import pytest

from tests.support.lesson import Clock, Lesson
from tests.support.player import Player

DAY = 24 * 3600


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def app(make_app, clock):
    return make_app(CLOCK=clock)


def win_the_daily(player, hint=False):
    secret = player.daily_secret(player.open("/daily"))
    if hint:
        assert "counted apart" in player.page.hook("confirm")
        assert "counted apart" in player.send("/daily/hint").text
    page = player.guess(secret)
    assert page.hook("state") == "won"
    return page


def travel(player, zone):
    player.client.set_cookie("bulls_zone", zone)


def test_a_hinted_day_neither_adds_to_the_streak_nor_breaks_it(player, clock):
    for hint in (False, False, True):
        win_the_daily(player, hint)
        clock.wait(DAY)
    assert player.open("/").hook("streak") == "2"
    clock.wait(DAY)
    assert player.open("/").hook("streak") is None


def test_the_home_page_shows_todays_state(player, clock):
    assert player.open("/").hook("daily") == "new"
    win_the_daily(player)
    assert player.open("/").hook("daily") == "won"
    clock.wait(DAY)
    assert player.open("/").hook("daily") == "new"


def test_the_review_is_still_there_after_midnight(player, clock):
    guesses = win_the_daily(player).hooks("guess")
    clock.wait(DAY)
    page = player.open("/daily/review")
    assert (page.path, page.hooks("guess")) == ("/daily/review", guesses)


@pytest.mark.parametrize(
    ("config", "zone", "day"),
    [
        ({}, "Pacific/Honolulu", "2030-01-06"),
        ({}, "../etc/passwd", "2030-01-07"),
        ({"TIMEZONE": "UTC"}, "Pacific/Honolulu", "2030-01-07"),
    ],
)
def test_the_puzzle_turns_at_the_players_midnight_unless_the_site_has_a_zone(
    make_app, clock, config, zone, day
):
    player = Player(make_app(CLOCK=clock, **config))
    travel(player, zone)
    assert player.open("/daily").hook("day") == day


def test_flying_west_repeats_no_puzzle(player, clock):
    clock.now = datetime(2030, 1, 7, 22, tzinfo=UTC)
    travel(player, "Australia/Sydney")
    assert win_the_daily(player).hook("day") == "2030-01-08"
    travel(player, "America/Los_Angeles")
    for _ in range(2):  # The 7th there, and then the 8th.
        assert player.open("/daily").hook("state") == "won"
        clock.wait(DAY)
    assert win_the_daily(player).hook("streak") == "2"


def test_a_date_lost_by_flying_east_breaks_no_streak(player, clock):
    travel(player, "America/Los_Angeles")
    assert win_the_daily(player).hook("day") == "2030-01-07"
    clock.wait(2 * DAY)
    travel(player, "Australia/Sydney")
    page = win_the_daily(player)
    assert (page.hook("day"), page.hook("streak")) == ("2030-01-09", "2")
    clock.wait(2 * DAY)
    assert win_the_daily(player).hook("streak") == "1"


def test_a_link_moves_statistics_and_levels_after_asking_and_nothing_else(app, player):
    lesson = Lesson(app)
    old = lesson.host
    win_the_daily(old)
    old.open("/goal/levels/1")
    old.send("/goal/levels/1", script="g()('al')")
    link = urlsplit(old.open("/stats/move").hook("move")).path
    assert old.page.soup.select(".qr svg")

    assert "Goal levels solved01" in player.open(link).text.replace(" 0 1", "01")
    assert player.open("/").hook("streak") is None
    player.open(link)
    player.send(link)
    assert player.open("/").hook("streak") == "1"
    assert player.open("/goal/levels/2").soup.select(".solved")
    assert player.open(f"{lesson.path}/host").status == 403
    assert win_the_daily(player).hook("streak") == "1"


def test_a_link_that_was_cut_short_is_refused(player):
    link = urlsplit(player.open("/stats/move").hook("move")).path
    assert player.open(link[:-4]).status == 404


def test_the_manifest_names_icons_that_exist(player):
    manifest = player.client.get(player.open("/").soup.select_one("[rel=manifest]")["href"]).get_json(
        force=True
    )
    assert [icon["sizes"] for icon in manifest["icons"]] == ["192x192", "512x512"]
    for icon in manifest["icons"]:
        with player.client.get(icon["src"]) as response:
            assert response.data.startswith(b"\x89PNG")


@pytest.mark.parametrize("address", ["/", "/bulls", "/daily"])
def test_a_first_visit_is_under_50_kb(player, address):
    page = player.open(address)
    total = len(page.response.data)
    for element in page.soup.select("script[src], [rel=stylesheet], [rel=icon], [rel=manifest]"):
        with player.client.get(element.get("src") or element["href"]) as response:
            total += len(response.data)
    assert total < 50_000


def test_a_puzzle_played_on_the_old_phone_is_not_offered_as_new(app):
    old, new = Player(app), Player(app)
    old.open("/daily")
    old.give_up()
    new.send(new.open(old.open("/stats/move").hook("move")).path)
    assert "The daily puzzle is over." in new.open("/").text
    assert "it will not count again" in new.open("/daily").text


@pytest.mark.parametrize(
    ("days_between", "hints", "streak", "won"),
    [(0, [False], "3", "3"), (0, [True], "2", "2"), (0, [False] * 3, "5", "5"), (1, [False], "1", "3")],
)
def test_puzzles_won_on_the_new_phone_count_after_the_move(app, clock, days_between, hints, streak, won):
    old, new = Player(app), Player(app)
    for _ in range(2):
        win_the_daily(old)
        clock.wait(DAY)
    clock.wait(days_between * DAY)
    for hint in hints:
        win_the_daily(new, hint)
        clock.wait(DAY)
    link = old.open("/stats/move").hook("move")
    assert "iPhone" in old.page.text
    for _ in range(2):
        page = new.send(new.open(link).path)
        assert (page.hooks("streak")[1], page.hooks("won")[1]) == (streak, won)
