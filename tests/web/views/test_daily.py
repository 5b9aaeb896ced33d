from datetime import UTC, datetime, timedelta

import pytest

from tests.support.player import Player


class Clock:
    now = datetime(2027, 3, 1, 12, tzinfo=UTC)

    def wait(self, **time):
        self.now += timedelta(**time)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def app(make_app, clock):
    return make_app(SECRET_KEY="key", TIMEZONE="Europe/London", CLOCK=lambda: clock.now)


def win(player):
    assert player.guess(player.daily_secret(player.open("/daily"))).hook("state") == "won"


def streaks(player):
    section = player.open("/stats").soup.select_one("[data-stats=daily]")
    return [section.select_one(f"[data-{name}]")[f"data-{name}"] for name in ("streak", "best-streak")]


def test_everyone_has_one_secret_and_it_depends_on_the_key(app, make_app, clock):
    secrets = []
    for site in (app, app, make_app(SECRET_KEY="other", CLOCK=lambda: clock.now)):
        player = Player(site)
        player.open("/daily")
        secrets.append(player.give_up().hook("secret"))
    assert secrets[0] == secrets[1] != secrets[2]


def test_one_try_a_day_beside_the_free_game_with_a_review(player, clock):
    player.start("bulls", secret="0582")
    player.guess("1234")
    first_page = player.open("/daily")
    player.give_up()
    assert player.send("/daily/guess", first_page, guess=player.daily_secret(first_page)).status == 409
    assert player.post("/daily/today", first_page.hidden_fields("/daily/guess")).hook("state") == "gave-up"
    assert player.open("/daily/review").path == "/daily/review"
    assert player.open("/bulls").hooks("guess") == ["1234"]
    clock.wait(days=1)
    assert player.open("/daily").hook("state") == "playing"


@pytest.mark.parametrize(
    ("start", "hours", "zone"),
    [
        (datetime(2027, 3, 27, tzinfo=UTC), 23, "British Summer Time"),
        (datetime(2027, 10, 29, 23, tzinfo=UTC), 25, "Greenwich Mean Time"),
    ],
)
def test_one_puzzle_a_date_across_a_clock_change(player, clock, start, hours, zone):
    clock.now = start
    pages = []
    for _ in range(24 + hours + 24):
        pages.append(player.open("/daily"))
        clock.wait(hours=1)
    days = [page.hook("day") for page in pages]
    assert [days.count(day) for day in sorted(set(days))] == [24, hours, 24]
    assert f"midnight ({zone}), in {hours} h 0 min" in pages[24].text


def test_a_missed_day_ends_the_streak(player, clock):
    for wait in (0, 1, 1):
        clock.wait(days=wait)
        win(player)
    clock.wait(days=1)
    assert streaks(player) == ["3", "3"]
    clock.wait(days=1)
    assert streaks(player) == ["0", "3"]
    win(player)
    assert streaks(player) == ["1", "3"]


@pytest.mark.parametrize("guesses_before_midnight", [[], ["0123"]])
def test_a_game_begun_before_midnight_can_be_finished(player, clock, guesses_before_midnight):
    player.open("/daily")
    page = player.guess(*guesses_before_midnight)
    clock.wait(hours=13)
    assert player.guess("oops", "4567", player.daily_secret(page)).hook("state") == "won"
    assert player.send("/daily/today").hook("day") == "2027-03-02"
    win(player)
    assert streaks(player) == ["2", "2"]


def test_yesterdays_finished_game_cannot_be_played_again(player, clock):
    first_page = player.open("/daily")
    player.give_up()
    clock.wait(days=1)
    page = player.send("/daily/guess", first_page, guess=player.daily_secret(first_page))
    assert (page.status, page.hook("day")) == (409, "2027-03-02")


def test_a_game_left_days_ago_gives_way_to_todays(player, clock):
    player.open("/daily")
    player.guess("0123")
    clock.wait(days=2)
    assert player.open("/daily").hook("day") == "2027-03-03"


def test_after_finishing_yesterdays_the_ending_and_the_home_page_offer_todays(player, clock):
    page = player.open("/daily")
    player.guess("0123")
    clock.wait(days=1)
    assert player.guess(player.daily_secret(page)).soup.select(".ending form[action='/daily/today']")
    home = player.open("/")
    assert (home.hook("daily"), "Today's puzzle is waiting." in home.text) == ("new", True)
    assert player.send("/daily/today").hook("day") == "2027-03-02"


@pytest.mark.parametrize(
    ("zone", "language", "name"),
    [
        ("America/Los_Angeles", "en", "(Pacific Standard Time)"),
        ("America/Los_Angeles", "es", "hora estándar del Pacífico"),
        ("Asia/Shanghai", "zh", "中国标准时间"),
    ],
)
def test_the_zone_is_named_as_people_name_it(make_app, clock, zone, language, name):
    player = Player(make_app(TIMEZONE=zone, CLOCK=lambda: clock.now))
    assert name in player.open("/daily", headers={"Accept-Language": language}).text
