"""The steps page, and the errors and warnings in the lab."""

from zoneinfo import ZoneInfo

import pytest

from game.web.settings import ZONE_COOKIE
from tests.support.lab import LAB, press
from tests.support.samples import RIGHT

pytestmark = pytest.mark.usefixtures("sandbox")

NO_INT = """\
import random
secret = random.randint(1, 100)
while True:
    guess = input("Your guess: ")
    if guess == secret:
        break
    print("No")
"""


def variables(page):
    return dict(zip(page.hooks("variable"), page.hooks("value"), strict=True))


def test_links_lead_through_a_run_and_only_the_step_shown_has_hooks(player):
    page = press(player, "run", "a = '<b>'\nprint(a)\na = 2")
    page = player.open(page.soup.select_one("#step-through")["href"])
    assert (page.hook("steps"), page.hook("step"), page.hook("step-line"), variables(page)) == (
        "4",
        "1",
        "1",
        {},
    )
    page = player.open(f"{LAB}/steps" + page.soup.select_one("#next")["href"].partition("#")[0])
    assert (page.hook("step-line"), variables(page)) == ("2", {"a": "'<b>'"})
    assert page.soup.select_one("#printed").text.strip() == ""
    assert player.open(f"{LAB}/steps?at=3").soup.select_one("#printed").text.strip() == "<b>"


@pytest.mark.parametrize("button", ["run", "check"])
@pytest.mark.parametrize(("code", "offered"), [("while True\n    pass", False), ("1 / 0", True)])
def test_steps_are_offered_only_if_python_can_read_the_program(player, button, code, offered):
    assert bool(press(player, button, code).soup.select("a[href*='/steps']")) == offered


@pytest.mark.parametrize(("at", "shown"), [("0", "1"), ("-3", "1"), ("x", "1"), ("99", "2"), ("9" * 30, "1")])
def test_a_step_that_is_not_there_shows_one_that_is(player, at, shown):
    press(player, "run", "pass")
    assert player.open(f"{LAB}/steps?at={at}").hook("step") == shown


def test_with_nothing_run_the_steps_lead_back_to_the_lab(player):
    assert "Press Run" in player.open(f"{LAB}/steps").text


def test_run_warns_of_text_and_a_number_and_then_shows_both_values(player):
    assert press(player, "run", NO_INT).hooks("warning") == ["5"]
    page = player.send(f"{LAB}/input", line="37")
    assert "guess is the text '37', and secret is the number" in page.soup.select_one("[data-warning]").text


def test_check_warns_once_with_both_values_and_its_game_can_be_stepped(player):
    press(player, "run", NO_INT)
    page = press(player, "check", NO_INT)
    assert (page.hooks("warning"), page.hook("mark")) == (["5"], "fail")
    assert "is the text '" in page.soup.select_one("#result [data-warning]").text
    page = player.open(page.soup.select_one("#result a[href*='/steps']")["href"] + "&at=5")
    assert (page.hook("step-line"), sorted(variables(page))) == ("5", ["guess", "secret"])
    assert page.soup.select_one(".beside").text.endswith("is False")


def test_a_warning_changes_no_mark_and_goes_with_its_text(player):
    page = press(player, "check", "spare = 0\nspare == 1\n" + RIGHT)
    assert (page.hooks("warning"), page.hook("mark")) == (["2"], "pass")
    assert press(player, "save", RIGHT).hooks("warning") == []


def test_a_function_that_the_sheet_asks_for_need_not_be_called(player):
    assert press(player, "run", "def g(): print(1)\ndef main(): input()", "/lab/goal").hooks("warning") == [
        "2"
    ]


@pytest.mark.parametrize("action", ["run", "check"])
def test_an_error_is_underlined_with_its_values_and_calls(player, action):
    page = press(player, action, "def half(n):\n    return 1 + n / 2\nhalf('5')")
    assert page.soup.select_one(".results .place mark").text == "n / 2"
    assert page.soup.select_one("[data-marked]")["data-columns"] == "15 20"
    assert [each.text for each in page.soup.select(".results :is(.values, .calls) li")] == [
        "n is '5'",
        "Line 3 called half('5')",
    ]


def test_an_unclosed_bracket_in_a_call_is_not_blamed_on_the_program(player):
    press(player, "save", RIGHT)
    assert "cannot read the line that you tried" in player.send(f"{LAB}/call", call="len('a'").text


def test_the_console_has_the_sites_clock_and_the_programs_colours(player, app):
    page = press(player, "run", "import datetime\nprint('\\033[32m', datetime.date.today())")
    assert page.soup.select_one("[data-run] .green").text.strip() == str(app.config["CLOCK"]().date())


def test_the_console_has_the_learners_own_date_and_hour(player, app):
    player.client.set_cookie(ZONE_COOKIE, "Pacific/Kiritimati")
    page = press(player, "run", "import datetime\nprint(f'{datetime.datetime.now():%F %H}')")
    there = app.config["CLOCK"]().astimezone(ZoneInfo("Pacific/Kiritimati"))
    assert f"{there:%F %H}" in page.soup.select_one("[data-run]").text
