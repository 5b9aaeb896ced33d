"""The stages and hints beside the editor, and the path through Learn."""

import pytest

from game import i18n
from game.checker.exercises import EXERCISES
from game.goal.levels import LEVELS
from tests.support.lab import draft, press
from tests.support.lesson import Lesson
from tests.support.player import Player
from tests.support.programs import solution
from tests.support.samples import RIGHT

LAB = "/lab/number"
ONLY_A_WIN = """\
import random
secret = random.randint(1, 100)
while int(input("Your guess: ")) != secret:
    pass
print("You got it!")
"""

pytestmark = pytest.mark.usefixtures("sandbox")


def hints(page):
    return [hint["id"] for hint in page.soup.select(".hint")]


def current_stage(page):
    return page.soup.select_one("#stages [aria-current]")["data-stage"]


def way_in(player, name):
    return player.open("/learn").soup.select_one(f"[data-exercise={name}] .button")["href"]


@pytest.mark.parametrize("name", EXERCISES)
def test_the_lab_has_the_sheets_stages_and_sample_and_no_hint_yet(player, name):
    sheet, lab = player.open(f"/learn/sheets/{name}"), player.open(f"/lab/{name}")
    assert lab.hooks("stage") == sheet.hooks("stage")
    assert lab.soup.select_one("#sample pre").text in sheet.soup.text
    assert (lab.hook("help"), hints(lab), current_stage(lab)) == ("0", [], "1")


def test_hints_open_one_at_a_time_up_to_the_last(player):
    player.open(LAB)
    counts = [player.send(f"{LAB}/hint", stage=stage).hook("help") for stage in (1, 1, 1, 1, 3)]
    assert counts == ["1", "2", "3", "3", "4"]
    assert hints(player.open(LAB)) == ["hint-1-1", "hint-1-2", "hint-1-3", "hint-3-1"]
    assert player.open("/lab/goal").hook("help") == "0"


def test_a_double_tap_opens_one_hint_and_saves_the_text(player):
    page = player.open(LAB)
    address = page.soup.select_one("#stage-1 button")["formaction"]
    for _ in range(2):
        player.post(address, {**page.hidden_fields(LAB), "stage": "1", "code": "x = 1"})
    assert (player.page.hook("help"), player.page.value("code").strip()) == ("1", "x = 1")


@pytest.mark.parametrize("stage", ["", "0", "5", "-1", "one"])
def test_there_is_no_other_stage(player, stage):
    player.open(LAB)
    page = player.send(f"{LAB}/hint", stage=stage)
    assert (page.status, page.hook("help")) == (422, "0")


def test_check_ticks_stages_and_the_ticks_belong_to_their_text(player):
    page = press(player, "check", ONLY_A_WIN)
    assert page.hooks("stage-status") == ["passed", "passed", "failed", "failed"]
    assert "Stage 2 is done. Next: Say too high or too low." in page.text
    page = press(player, "save", "x = 1")
    assert (page.hooks("stage-status"), current_stage(page)) == (["skipped"] * 4, "3")


@pytest.mark.parametrize("mistake", ["    if", "    print(secrett)"])
def test_an_error_leaves_the_learner_at_their_stage_until_they_start_again(player, mistake):
    press(player, "check", ONLY_A_WIN)
    page = press(player, "check", ONLY_A_WIN.replace("    pass", mistake))
    assert (current_stage(page), "passed" in page.hooks("stage-status")) == ("3", False)
    page = press(player, "starter", page.value("code"))
    assert current_stage(press(player, "check", page.value("code"))) == "1"


def test_check_leads_with_the_earliest_stage(player):
    page = player.send("/lab/bulls", player.open("/lab/bulls"), code=EXERCISES["bulls"].starter, do="check")
    assert page.soup.select_one("[data-mark] h2").text == "score is not written yet"


def test_every_failure_opens_and_replays_its_own_game(player):
    page = press(player, "check", ONLY_A_WIN)
    failures = page.soup.select("#checklist [data-status=failed]")
    assert [each["data-requirement"] for each in failures] == ["hints", "tries"]
    for failure in failures:
        address = failure.select_one("[value=replay]")["formaction"]
        player.post(address, {**page.hidden_fields(LAB), "code": ONLY_A_WIN, "do": "replay"})
        typed = player.page.soup.select("[data-run] kbd")
        assert [each.text for each in typed] == [each.text for each in failure.select("pre kbd")]


def test_the_hosts_switch_governs_hints(app):
    lesson = Lesson(app, style="write", exercise="number")
    ana, address = lesson.join("Ana"), f"{lesson.path}/lab/hint"
    lesson.press("start")
    lesson.board_of(ana)
    assert hints(ana.send(address, stage=1)) == ["hint-1-1"]
    lesson.press("hints-off")
    page = ana.send(address, stage=1)
    assert (page.status, page.hook("help"), hints(page)) == (409, "1", [])
    assert not page.soup.select("#stages button")
    lesson.press("hints-on")
    assert hints(lesson.board_of(ana)) == ["hint-1-1"]


@pytest.mark.parametrize("typed", ["", "x = 1"])
def test_only_an_untouched_starter_follows_the_language(player, typed):
    english = EXERCISES["number"].starter + typed
    page = player.send(LAB, player.open(LAB), code=english, lang="es")
    with i18n.using("es"):
        expected = english if typed else EXERCISES["number"].starter
    assert page.value("code").strip() == expected.strip()
    assert player.send(LAB, code=expected + "y = 2", do="save").status == 303


def test_a_blank_line_typed_into_the_starter_stays(player):
    code = EXERCISES["number"].starter + "\n"
    press(player, "save", code)
    assert draft(player) == code


def test_learn_shows_this_browsers_best_and_points_to_the_next(app, player):
    press(player, "check", RIGHT)
    assert player.page.soup.select_one("[data-mark] .button")["href"] == "/lab/bulls"
    press(player, "check", "x = 1")
    page = player.open("/learn")
    assert (page.hooks("exercise"), page.hooks("stages-met")) == (list(EXERCISES), ["4"])
    assert page.soup.select_one(".path [aria-current]")["data-exercise"] == "bulls"
    assert Player(app).open("/learn").hooks("stages-met") == []


def test_a_newcomer_to_the_goal_puzzle_starts_at_its_levels(player, monkeypatch):
    page = player.send("/lab/bulls", player.open("/lab/bulls"), code=solution("bulls-plain"), do="check")
    assert page.soup.select_one("[data-mark] .button")["href"] == way_in(player, "goal") == "/goal/levels"
    monkeypatch.setattr("game.goal.levels.LEVELS", LEVELS[:1])
    player.send("/goal/levels/1", player.open("/goal/levels/1"), script="g()('al')")
    assert way_in(player, "goal") == "/lab/goal"


def test_learn_leads_a_seated_pupil_to_the_rooms_lab(app):
    lesson = Lesson(app, style="write", exercise="goal")
    ana = lesson.join("Ana")
    lesson.press("start")
    assert way_in(ana, "goal").startswith(lesson.path)


def test_the_labs_bare_address_leads_to_learn(player):
    assert player.open("/lab").path == "/learn"
