"""The guesser's pages: Run, the race, its longest game, and a room's screen."""

import pytest

from tests.support.lab import press
from tests.support.lesson import Lesson
from tests.support.programs import solution

pytestmark = pytest.mark.usefixtures("sandbox")

LAB = "/lab/guesser"
FIRST = solution("guesser-plain")
BETTER = solution("guesser-plain", ("possible[0]", "possible[len(possible) // 2]"))


def give_secret(player, code, *lines):
    page = press(player, "run", code, LAB)
    for line in lines:
        page = player.send(f"{LAB}/input", line=line)
    return page.soup.select_one("#console").text


def test_run_plays_against_a_typed_secret_and_can_be_stepped(player):
    console = give_secret(player, FIRST, "1123", "１0 4-5")
    assert "Type 4 digits, all different" in console
    assert "1. 0123  0B 2C  codes left: 1260\n2. 1045  4B 0C\nCracked at guess 2!" in console
    assert [player.open(f"{LAB}/steps?at={at}").hook("step-line") for at in (1, 2)] == ["16", "2"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("edit", "said"),
    [
        (("return bulls, cows", "return cows, bulls"), "score('1045', '0123') returned (2, 0)"),
        (("== clue", "!= clue"), "still_possible(codes, '0123', (0, 2)) returned ['0123',"),
        (("possible[0]", "possible"), "next_guess(possible) returned ['0123',"),
        (("possible[0]", "'0123'"), "not cracked in 15 guesses"),
        (("    return bulls", "    print(secret)\n    return bulls"), "Cracked at guess 2!"),
    ],
)
def test_run_uses_all_three_functions(player, edit, said):
    assert said in give_secret(player, solution("guesser-plain", edit), "1045")


def test_a_check_shows_the_race_and_keeps_the_best(player):
    best = press(player, "check", BETTER, LAB).hook("total")
    page = press(player, "check", FIRST, LAB)
    assert [each["data-total"] for each in page.soup.select("[data-total]")] == ["28024"]
    assert int(page.hook("best")) == int(best) < 28024
    assert [row.th.text for row in page.soup.select(".averages tr")][-2:] == ["Yours", "First that fits"]
    assert (
        "See your progress" not in page.soup.select_one("#result").text
    )  # There are stages left to race for.

    review = player.open(page.soup.find("a", string="Review it with the coach")["href"])
    assert (review.hook("secret"), len(review.soup.select("[data-grade]"))) == ("9431", 9)
    assert not press(player, "save", FIRST + "x = 1", LAB).soup.select("[data-total]")


@pytest.mark.parametrize("guesses", ["1123", "0123-0123", "0123-", "abcd", "0123-" * 15 + "4567"])
def test_only_a_real_game_is_reviewed(player, guesses):
    assert player.open(f"/coach/games/{guesses}").status == 404


@pytest.mark.slow
def test_the_screen_shows_the_best_and_never_the_last(app):
    lesson = Lesson(app, style="write", exercise="guesser")
    lesson.press("start")
    for name, code in (("Ana", FIRST), ("Ben", BETTER)):
        lesson.board_of(pupil := lesson.join(name))
        pupil.send(f"{lesson.path}/lab", code=code, do="hand-in")
    leaders = lesson.host.open(f"{lesson.path}/screen").soup.select_one("#leaders")
    totals = [row["total"] for row in lesson.table("marks")]
    assert totals[0] == "28024"
    assert [each.text for each in leaders.select(".mean")] == ["5.213", f"{int(totals[1]) / 5040:.3f}"]
    assert [each.text for each in leaders.select("bdi")] == ["Ben"]
    lesson.press("ranking-off")
    assert "Ben" not in str(lesson.host.open(f"{lesson.path}/screen").soup)
