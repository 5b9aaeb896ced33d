"""What any copy of the site must be able to do. Between them, these need every kind of file."""

from tests.support.lesson import Lesson
from tests.support.live import wait_for
from tests.support.player import Player
from tests.support.programs import solution
from tests.support.remote import Remote
from tests.support.samples import RIGHT


def play_and_read(server):
    player = Player(Remote(server))
    board = player.start("bulls", secret="0582")
    assert ":root" in player.client.get(board.soup.select_one("[rel=stylesheet]")["href"]).text
    assert player.guess("5012", "0582").hook("state") == "won"
    assert "26,274" in player.open("/coach/strategies").text
    player.open("/bulls")
    assert "1A2B" in player.send("/language", lang="zh").text


def teach_a_lesson(server):
    lesson = Lesson(Remote(server), secret="1234")
    pupil = lesson.join("Zoë")
    lesson.press("start")
    lesson.board_of(pupil)
    pupil.guess("0123", "1234")
    lesson.press("end")
    assert "Zoë" in lesson.table()[0].values()


def run_in_the_lab(server):
    player = Player(Remote(server))
    wait_for(lambda: not player.open("/lab/number").hooks("preparing"), "the sandbox", seconds=600)
    assert player.send("/lab/number", code=RIGHT, do="run").hook("run") == "waiting"
    assert "Too low!" in player.send("/lab/number/input", line="0").text
    assert player.send("/lab/number", code=RIGHT, do="check").hook("mark") == "pass"
    assert "secret" in player.open("/lab/number/steps?at=3").hooks("variable")
    player.open("/lab/guesser")
    assert player.send("/lab/guesser", code=solution("guesser-plain"), do="check").hook("total") == "28024"
