"""The screen never needs scrolling. The pupils are plain clients, since only the screen is looked at."""

from itertools import cycle, islice, permutations
from types import SimpleNamespace

import pytest

from tests.support.browser_actions import hooks, photograph, see
from tests.support.lesson import Lesson, post_without_a_form
from tests.support.player import COOKIE
from tests.support.remote import Remote
from tests.support.samples import RIGHT, SWAPPED

FIRST = ("María Guadalupe", "Oluwatobiloba", "Jean-Christophe", "Alexandra", "Muhammad Abdul", "Wiktoria")
LAST = ("Fernández-Villaverde", "Papadimitriou", "Ramasubramanian", "van der Westhuizen", "Wojciechowska")
NAMES = [f"{first} {last}" for first in FIRST for last in LAST]

# Returns the text of each thing that reaches past the window, or past a box that hides what overflows.
CUT_OFF = """() => [...document.querySelectorAll(
    "main :is(li, h1, h2, p, .code, .clue, button, .button, svg.chart, .qr)")]
  .filter((each) => each.checkVisibility())
  .filter((each) => {
    const inner = each.getBoundingClientRect();
    for (let box = each.parentElement; box.closest("main"); box = box.parentElement) {
      const outer = box.getBoundingClientRect();
      const reach = Math.max(outer.top - inner.top, inner.bottom - outer.bottom, inner.right - outer.right);
      if (reach > 2 && getComputedStyle(box).overflow !== "visible") return true;
    }
  }).map((each) => each.textContent.trim())"""


class Projector:
    """A lesson whose screen is open in a real browser, in one language."""

    def __init__(self, site, new_page, **settings):
        self.lesson = Lesson(Remote(SimpleNamespace(url=site)), **settings)
        self.page = new_page()
        self.page.context.add_cookies([{"name": COOKIE, "value": self.lesson.host.cookie, "url": site}])

    def check(self, state, path="screen"):
        for language, width, height in (
            ("zh", 1280, 720),
            ("es", 1024, 768),
            ("es", 1280, 720),
            ("en", 1024, 768),
        ):
            self.page.set_extra_http_headers({"Accept-Language": language})
            self.page.set_viewport_size({"width": width, "height": height})
            self.page.goto(f"{self.lesson.path}/{path}")
            photograph(self.page, f"projector-{state}-{language}-{width}")
            assert self.page.evaluate(CUT_OFF) == [], (state, language, width)
            assert self.page.evaluate("document.documentElement.scrollHeight") == height


@pytest.fixture
def project(site, new_page):
    return lambda **settings: Projector(site, new_page, **settings)


def test_a_race_of_thirty_long_names(project):
    screen = project(secret="7234", title="Year 9 computer science, Tuesday morning")
    pupils = [screen.lesson.join(name) for name in NAMES]
    screen.check("lobby")
    assert len(hooks(screen.page, "player")) == 30
    screen.lesson.press("start")
    for number, pupil in enumerate(pupils[:10]):
        screen.lesson.board_of(pupil)
        pupil.guess(*[f"0{each}89" for each in range(1, 8)][: number % 8], "1456", "7243", "7234")
    screen.check("race")
    screen.lesson.press("end")
    screen.page.wait_for_selector("[data-podium]")
    screen.check("podium")
    assert hooks(screen.page, "place") == ["1", "1", "3", "3", "5"]
    assert hooks(screen.page, "award") == ["reasoning", "luck"]
    for name, tries in ((NAMES[3], 6), (NAMES[7], 10)):
        review = screen.lesson.host_page().soup.find("a", string=name)["href"]
        screen.check(f"review-{tries}", review.removeprefix(f"{screen.lesson.path}/"))


def test_past_forty_players_it_counts_them(project):
    screen = project()
    for number in range(41):
        screen.lesson.join(f"Player {number}")
    screen.check("crowd")
    see(screen.page, "41 have joined")
    assert hooks(screen.page, "player") == []


def test_fifteen_guesses_together_with_nine_proposals(project):
    screen = project(style="together", secret="7234")
    lesson = screen.lesson
    lesson.press("start")
    for guess in [f"{first}{second}89" for first in "012" for second in "34567"]:
        lesson.press("play", guess=guess)
    for digit in "012345678":
        lesson.join(f"Player {digit}").guess(f"9{digit}{(int(digit) + 1) % 9}{(int(digit) + 2) % 9}")
    lesson.press("splits")
    screen.check("together")
    assert len(hooks(screen.page, "guess")) == 15
    lesson.press("play", guess="7234")
    screen.check("together-won")
    screen.check("together-review", "screen/1/review")


@pytest.mark.usefixtures("sandbox")
@pytest.mark.parametrize("exercise", ["number", "bulls"])
def test_a_round_of_writing(project, exercise):
    screen = project(style="write", exercise=exercise)
    lesson = screen.lesson
    lesson.press("start")
    for name, code in zip(NAMES, (RIGHT, SWAPPED * 3), strict=False):
        lesson.join(name).send(f"{lesson.path}/lab", code=code, do="check")
    screen.check(f"writing-{exercise}")
    assert "María" not in screen.page.content()
    program = lesson.host_page().soup.find("a", string=NAMES[1])["href"]
    lesson.host.send(f"{program}/show", lesson.host.open(program))
    screen.check("program")


@pytest.mark.parametrize(("digits", "tries"), [(6, 7), (4, 24), (10, 12)])
def test_every_clue_and_the_secret_fit(project, digits, tries):
    screen = project(style="together", digits=digits, secret="9876543210"[:digits])
    lesson = screen.lesson
    lesson.press("start")
    token = lesson.host.page.value("csrf_token")
    for code in islice(permutations("0123456789", digits), tries):
        lesson.host.client.post(f"{lesson.path}/play", data={"csrf_token": token, "guess": "".join(code)})
    screen.check(f"rows-{digits}")
    assert len(hooks(screen.page, "guess")) == tries
    lesson.press("end")
    screen.check(f"secret-{digits}")


def test_the_leading_proposal_rises_past_a_pointer_left_on_the_list(project):
    screen = project(style="together")
    screen.lesson.press("start")
    ana, ben, cy = map(screen.lesson.join, NAMES[:3])
    ana.guess("1234")
    screen.page.set_viewport_size({"width": 1280, "height": 720})
    screen.page.goto(f"{screen.lesson.path}/screen")
    screen.page.hover("[data-proposal] button")
    for pupil in (ben, cy):
        pupil.guess("5678")
    screen.page.wait_for_selector("[data-proposal='5678']:first-child")


@pytest.mark.usefixtures("sandbox")
def test_a_program_of_76_lines_can_all_be_read(project):
    screen = project(style="write", exercise="number")
    lesson = screen.lesson
    lesson.press("start")
    code = "\n".join(islice(cycle(RIGHT.strip().splitlines()), 75)) + "\n# The end"
    lesson.join("Ana").send(f"{lesson.path}/lab", code=code, do="hand-in")
    program = lesson.host_page().soup.find("a", string="Ana")["href"]
    post_without_a_form(lesson.host, f"{program}/show")
    screen.page.set_viewport_size({"width": 1280, "height": 800})
    screen.page.goto(f"{lesson.path}/screen")
    photograph(screen.page, "projector-76")
    assert (screen.page.locator(".listing li").count(), screen.page.evaluate(CUT_OFF)) == (76, [])
    assert (
        screen.page.locator(".listing").evaluate("list => parseFloat(getComputedStyle(list).fontSize)") >= 12
    )
