"""The host marks a round of writing, and what she says lasts."""

import threading

import pytest

from game.classroom import marks as marking
from tests.support.lesson import Lesson, post_without_a_form
from tests.support.player import Player
from tests.support.samples import RIGHT, SWAPPED

pytestmark = pytest.mark.usefixtures("sandbox")

NO_COLON = RIGHT.replace("while True:", "while True")
LIMITED = RIGHT.replace(
    '    print("Too h',
    "    if tries == 7:\n        print('Out of guesses')\n        exit()\n    print(\"Too h",
)


class Writing(Lesson):
    def __init__(self, app, **settings):
        super().__init__(app, style="write", exercise="number", **settings)
        self.press("start")
        self.pupils = {}

    def write(self, name, action, code):
        pupil = self.pupils.setdefault(name, None) or self.join(name)
        self.pupils[name] = pupil
        self.board_of(pupil)
        return pupil.send(f"{self.path}/lab", code=code, do=action)

    def hand_in_late(self, pupil, code):
        pupil.open(pupil.open(f"{self.path}/seat").soup.select_one("a[href*='/lab?round=1']")["href"])
        return pupil.send(f"{self.path}/lab", code=code, do="hand-in")

    def marking_page(self, name):
        return self.host.open(self.host_page().soup.select_one(f"[data-player='{name}'] a")["href"])

    def respond(self, name, **fields):
        return self.host.send(self.marking_page(name).path, **fields)

    def again(self):
        self.host.send(f"{self.path}/next", self.press("end"))
        self.press("start")

    def column(self, heading, round=""):
        return [row[heading] for row in self.table(f"{round and f'rounds/{round}/'}marks")]

    def row(self, name):
        return " ".join(self.host_page().soup.select_one(f"[data-player='{name}']").text.split())


@pytest.fixture
def lesson(app):
    return Writing(app)


def groups(page):
    return [
        (each.text, [name.text for name in each.find_next("ul")("bdi")])
        for each in page.soup.select("nav [data-group]")
    ]


def test_the_class_is_grouped_by_mistake_and_one_comment_goes_to_a_group(lesson):
    for name, code in {"Ana": RIGHT, "Ben": NO_COLON, "Cy": SWAPPED, "Di": SWAPPED}.items():
        lesson.write(name, "hand-in", code)
    lesson.join("Ed")
    lesson.respond("Di", comment="Neat.")
    page = lesson.host.open(lesson.press("end").soup.find("a", string="Mark the class")["href"])
    assert [names for _, names in groups(page)] == [["Cy", "Di"], ["Ben"], ["Ed"], ["Ana"]]
    read = []
    for fields in ({"comment": "=Read <b>line 10", "shared": "y"}, {"comment": "Colon."}, {}):
        read.append(page.soup.find(id="pupil").text)
        page = lesson.host.send(page.path, next="y", **fields)
    assert (read, "read every program" in page.text) == (["Cy", "Ben", "Ana"], True)
    assert lesson.column("comment") == ["", "Colon.", "'=Read <b>line 10", "Neat.\n=Read <b>line 10", ""]


def test_a_ruling_holds_until_the_program_really_changes_and_then_both_are_told(lesson):
    lesson.write("Ana", "hand-in", SWAPPED)
    lesson.respond("Ana", verdict="pass")
    assert lesson.write("Ana", "hand-in", f"# mine\n{SWAPPED}  \n\n").hook("verdict") == "pass"
    assert lesson.column("overruled") == ["yes"]
    page = lesson.write("Ana", "hand-in", SWAPPED + "print()")
    assert (page.hook("verdict"), page.hook("lapsed"), page.hook("earlier-pass")) == ("fail", "", "")
    page = lesson.marking_page("Ana")
    assert (page.hook("lapsed"), groups(page)[0][0]) == ("", "Needs a look (1)")


def test_feedback_goes_to_the_text_that_the_host_was_reading(lesson):
    lesson.write("Ana", "hand-in", SWAPPED)
    page = lesson.marking_page("Ana")
    lesson.write("Ana", "hand-in", NO_COLON)
    lesson.host.send(page.path, page, comment="Good enough.", verdict="pass")
    page = lesson.board_of(lesson.pupils["Ana"])
    assert (page.hook("verdict"), bool(page.soup.select("[data-comment].edited"))) == ("fail", True)
    assert (page.hook("lapsed"), lesson.marking_page("Ana").hook("lapsed")) == ("", "")


def test_the_slip_and_the_marks_name_the_failure_that_the_pupil_was_shown(lesson):
    lesson.write(
        "Ana", "hand-in", SWAPPED.replace("random.randint(1, 100)", "random.randint(1, 100)\nprint(secret)")
    )
    shown = lesson.host_page().soup.select_one("[data-trouble]").text
    slips = lesson.host.open(f"{lesson.path}/slips").soup
    assert "swapped" not in shown
    assert slips.select_one(".problem h3").text == shown
    assert shown in slips.select_one("[data-mistake]").text
    assert shown in lesson.column("first problem")[0]


def test_a_new_round_starts_from_the_last_mark_comment_and_ruling(lesson, clock):
    lesson.write("Ana", "hand-in", SWAPPED)
    lesson.write("Ben", "hand-in", RIGHT)
    lesson.write("Ben", "save", NO_COLON)
    lesson.respond("Ana", comment="Read it aloud.", verdict="pass")
    clock.wait(60)
    lesson.again()
    page = lesson.board_of(lesson.pupils["Ana"])
    assert (page.hook("verdict"), page.soup.select_one("[data-comment]:not(.edited) p").text) == (
        "pass",
        "Read it aloud.",
    )
    assert "Not started" not in lesson.row("Ana")
    lesson.press("end")
    assert (lesson.column("round"), lesson.column("verdict")) == (["2", "2"], ["pass", "pass"])


def test_late_work_is_marked_while_another_round_runs_and_never_lowers_a_pass(lesson):
    lesson.write("Ana", "hand-in", RIGHT)
    lesson.press("end")
    lesson.press("rounds/1/keep-open")
    lesson.next_round(style="race")
    lesson.press("start")
    page = lesson.hand_in_late(ben := lesson.join("Ben"), RIGHT)
    assert (page.status, page.hook("verdict"), "handed in, late" in page.text) == (303, "pass", True)
    assert page.soup.select_one("a[href*='/versions']")["href"].endswith("?round=1")
    told = lesson.hand_in_late(lesson.pupils["Ana"], SWAPPED)
    assert (told.hook("verdict"), told.soup.select_one("#result #receipt").text) == ("pass", "✓ Handed in")
    assert ("only if it passes too" in told.text, "Press Hand in" in told.text) == (True, False)
    assert (lesson.column("verdict"), lesson.column("late")) == (["pass", "pass"], ["", "yes"])
    lesson.host.send(f"{lesson.path}/rounds/1/close", lesson.host.open(f"{lesson.path}/host/1"))
    assert ben.send(f"{lesson.path}/lab", page, code=SWAPPED, do="hand-in").status == 409


def test_only_an_ended_round_is_kept_open_and_only_by_its_host(lesson):
    assert post_without_a_form(lesson.host, f"{lesson.path}/rounds/1/keep-open").status == 409
    for name in ("keep-open", "close", "allow", "mark-again"):
        assert post_without_a_form(lesson.join("Ana" + name), f"{lesson.path}/rounds/1/{name}").status == 403


def test_allowing_an_extension_during_a_round_marks_again_and_names_it(lesson):
    assert lesson.write("Ana", "hand-in", LIMITED).hook("verdict") == "fail"
    assert lesson.press("rounds/1/allow", allow="limit").hook("mark") == "pass"
    assert lesson.column("extensions") == ["limit"]
    assert lesson.board_of(lesson.pupils["Ana"]).hook("mark") is None


def test_new_rounds_are_drawn_with_every_extension_allowed(lesson):
    lesson.press("end")
    for path in ("/rooms/new", f"{lesson.path}/next"):
        assert len(lesson.host.open(path).soup.select("[name=allow][checked]")) == 3


def test_a_mark_by_the_old_criteria_is_not_stored(lesson, monkeypatch):
    lesson.write("Ana", "save", LIMITED)
    mark_program, colleague = marking.mark_program, Player(lesson.app)
    colleague.cookie = lesson.host.cookie
    token = colleague.open("/join").value("csrf_token")

    def while_she_allows_it(exercise, code, criteria):
        if not criteria.allow:
            colleague.client.post(
                f"{lesson.path}/rounds/1/allow", data={"csrf_token": token, "allow": "limit"}
            )
        return mark_program(exercise, code, criteria)

    monkeypatch.setattr(marking, "mark_program", while_she_allows_it)
    lesson.press("end")
    assert lesson.column("verdict") == ["pass"]


def test_each_program_is_marked_once_however_many_servers_ask(lesson, make_site, monkeypatch):
    for name in ("Ana", "Ben", "Cy"):
        lesson.write(name, "save", f"{name}(")
    lesson.press("end")
    marked, mark_program = [], marking.mark_program
    monkeypatch.setattr(
        marking, "mark_program", lambda *given: marked.append(given[1]) or mark_program(*given)
    )
    fields = lesson.host_page().hidden_fields(f"{lesson.path}/rounds/1/mark-again")
    lesson.table("marks")
    marked.clear()
    lesson.host.client.post(f"{lesson.path}/rounds/1/mark-again", data=fields)
    hosts = [Player(make_site()) for _ in range(3)]
    for host in hosts:
        host.cookie = lesson.host.cookie
    pages = [threading.Thread(target=host.client.get, args=[f"{lesson.path}/slips"]) for host in hosts]
    for page in pages:
        page.start()
    for page in pages:
        page.join()
    assert sorted(marked) == ["Ana(", "Ben(", "Cy("]


def test_the_host_sees_each_pupils_current_error_until_it_is_mended(lesson):
    for _ in range(3):
        lesson.write("Ana", "run", "print(oops)")
    lesson.write("Ben", "run", "x = oops")
    lesson.write("Cy", "check", SWAPPED)
    assert all(words in lesson.row("Ana") for words in ("Same error ×3", "name 'oops'"))
    assert lesson.host_page().hook("commonest") == "2"
    lesson.write("Ana", "run", RIGHT)
    assert not any(words in lesson.row("Ana") for words in ("Same error", "oops"))


def test_the_example_that_is_previewed_and_shown_is_the_text_that_failed(lesson):
    lesson.write("Low", "check", "# By Low\n" + SWAPPED)
    lesson.write("Low", "save", RIGHT)
    example = lesson.host_page().soup.find(id="example")
    lesson.host.send(example.form["action"])
    for text in (example.text, lesson.screen().text):
        assert all(words in text for words in ("guess < secret", "# By •••", "Too low!"))


def test_neither_a_missing_colon_nor_the_starter_gets_a_score(lesson):
    lesson.write("Ana", "hand-in", NO_COLON)
    lesson.write("Ben", "hand-in", lesson.write("Ben", "starter", "").value("code"))
    assert ("cannot run yet" in lesson.row("Ana"), "not started" in lesson.row("Ben")) == (True, True)
    slips = lesson.host.client.get(f"{lesson.path}/slips").text
    assert ("cannot run yet" in slips, "not started" in slips, " met" in slips.partition("<article")[0]) == (
        True,
        True,
        False,
    )
    assert slips.count("data-mistake=") == 1
    assert [row["number met"] for row in lesson.table("markbook")] == ["0", ""]


def test_the_same_own_words_are_pointed_out_and_short_programs_are_not(lesson):
    own = "# round and round until the cows come home\n"
    for name, code in {
        "Ana": own + RIGHT,
        "Ben": own + RIGHT.replace("secret", "n"),
        "Cy": RIGHT,
        "Di": RIGHT,
    }.items():
        lesson.write(name, "save", code)
    assert lesson.marking_page("Ana").soup.select_one("[data-same-text]").text == "same text as Ben"
    assert lesson.marking_page("Cy").hook("same-text") is None


def test_an_earlier_round_has_its_name_its_files_and_its_way_back(lesson):
    lesson.write("Ana", "hand-in", NO_COLON)
    path = lesson.marking_page("Ana").path
    lesson.again()
    assert lesson.host_page().soup.find("a", string="Round 1: Number guessing")["href"].endswith("/host/1")
    assert lesson.host.open(path).soup.find("a", string="Back to round 1")["href"].endswith("/host/1")
    assert len(lesson.host.open(f"{path}/versions").hooks("draft-version")) == 1
    for name in ("marks.csv", "programs.zip"):
        assert (
            f"-round-1-number-{name}"
            in lesson.host.client.get(f"{lesson.path}/rounds/1/{name}").headers["Content-Disposition"]
        )


def test_each_of_the_lessons_buttons_sets_its_round_up_in_her_room(player):
    seen = []
    for number in range(len(player.open("/teach").hooks("prepares"))):
        form = player.open("/teach").soup.select("[data-prepares]")[number]
        page = player.post(form["action"], {field["name"]: field["value"] for field in form("input")})
        seen.append(
            (
                page.status,
                page.hook("room"),
                page.soup.find(id="settings").text.split()[0],
                "hints on" in page.text,
            )
        )
    assert len({room for _, room, *_ in seen}) == 1
    assert [(status, *rest) for status, _, *rest in seen[:4]] == [
        (303, "Race", True),
        (303, "Together", True),
        (303, "Race", False),
        (303, "Write:", False),
    ]


def test_the_lessons_sample_program_runs_in_the_lab(player):
    player.open("/teach")
    page = player.send("/lab/number", do="run")
    assert (page.hook("run"), "guess > secret" in page.value("code")) == ("waiting", True)
