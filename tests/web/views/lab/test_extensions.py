"""What the lab says of a game that works, but departs from the sheet."""

import pytest

from tests.support.lesson import Lesson
from tests.support.programs import solution

LAB = "/lab/number"
LIMITED = solution(
    "number-plain",
    ("100", "50"),
    ("        break\n", '        break\n    if tries == 7:\n        exit("Out of guesses.")\n'),
)
MASTERMIND = solution(
    "bulls-plain",
    ("bulls, cows\n", "bulls, sum(min(secret.count(d), guess.count(d)) for d in set(guess)) - bulls\n"),
)

pytestmark = pytest.mark.usefixtures("sandbox")


@pytest.mark.parametrize(
    ("lab", "code", "ticked"),
    [(LAB, LIMITED, ["range", "limit"]), ("/lab/bulls", MASTERMIND, ["mastermind"])],
    ids=["number", "bulls"],
)
def test_one_button_allows_what_the_game_adds_and_checks_again(player, lab, code, ticked):
    player.open(lab)
    page = player.send(lab, code=code, do="check")
    result = page.soup.select_one("[data-mark=fail]")
    assert result.get_text(" ", strip=True).startswith("✓ The game works!")
    assert "--" not in result.get_text()
    address = result.select_one(".allowing button")["formaction"]
    page = player.post(address, {**page.hidden_fields(lab), "code": code, "do": "check"})
    assert page.hook("mark") == "pass"
    assert [box["value"] for box in page.soup.select("#criteria [checked]")] == ticked
    assert "There is no limit" not in page.text


def test_in_a_room_it_is_the_teacher_who_can_allow_it(app):
    lesson = Lesson(app, style="write", exercise="number")
    lesson.press("start")
    ana = lesson.join("Ana")
    lesson.board_of(ana)
    page = ana.send(f"{lesson.path}/lab", code=LIMITED, do="check")
    assert "Your teacher can allow" in page.soup.select_one(".allowing").text
    assert not page.soup.select(".allowing button")


def test_an_unsure_mark_does_not_read_as_all_met(player):
    player.open(LAB)
    code = solution("number-plain", ("Too high", "Over"), ("Too low", "Under"))
    page = player.send(LAB, code=code, do="check")
    assert page.hook("mark") == "unsure"
    assert "10 of 11 met" in page.text
