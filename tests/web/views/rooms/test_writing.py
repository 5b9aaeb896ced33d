import io
import zipfile

import pytest

from game.classroom import marks as marking
from game.lab.workspaces import MOST_HAND_INS
from game.web import work_queue
from tests.support.lab import count_rows, draft, versions
from tests.support.lesson import Lesson
from tests.support.player import Player
from tests.support.samples import RIGHT, SWAPPED

pytestmark = pytest.mark.usefixtures("sandbox")


@pytest.fixture
def lesson(app):
    lesson = Lesson(app, style="write", exercise="number")
    lesson.press("start")
    return lesson


def write(lesson, pupil, action, code):
    lesson.board_of(pupil)
    return pupil.send(f"{lesson.path}/lab", code=code, do=action)


def program_path(lesson, name):
    return lesson.host_page().soup.find("a", string=name, href=lambda href: "/programs/" in href)["href"]


def marks(lesson):
    return [(row["pupil"], row["file"], row["verdict"]) for row in lesson.table("marks")]


def test_every_pupil_gets_one_mark_from_the_stored_program(lesson):
    ana, ben, _ = map(lesson.join, ("Ana", "=Ben/..", "Cy"))
    write(lesson, ana, "hand-in", SWAPPED)
    assert write(lesson, ana, "hand-in", RIGHT).hook("verdict") == "pass"
    write(lesson, ana, "save", "broken after handing in")
    write(lesson, ben, "save", SWAPPED)
    expected = [
        ("'=Ben/..", "last_draft_not_handed_in.py", "fail"),
        ("Ana", "guess_the_number.py", "pass"),
        ("Cy", "", "fail"),
    ]
    assert marks(lesson) == expected
    assert "Last draft, not handed in" in lesson.press("end").text

    late = write(lesson, ben, "hand-in", RIGHT)
    assert (late.status, late.value("code"), late.hook("handed-in")) == (409, RIGHT, "no")
    lesson.next_round()
    assert marks(lesson) == expected
    archive = zipfile.ZipFile(io.BytesIO(lesson.host.client.get(f"{lesson.path}/programs.zip").data))
    assert {name: archive.read(name).decode() for name in archive.namelist()} == {
        "=Ben___/last_draft_not_handed_in.py": SWAPPED,
        "Ana/guess_the_number.py": RIGHT,
    }
    assert "Ana" in lesson.host.client.get(f"{lesson.path}/slips").text


def test_only_the_host_sees_programs_and_marks(lesson):
    ana = lesson.join("Ana")
    write(lesson, ana, "save", RIGHT)
    for path in (
        program_path(lesson, "Ana"),
        *(f"{lesson.path}/{name}" for name in ("marks.csv", "programs.zip", "slips")),
    ):
        assert ana.open(path).status == 403


def test_the_host_sees_who_is_stuck_and_the_screen_shows_no_name(lesson):
    ana, ben = lesson.join("Ana"), lesson.join("Ben")
    for _ in range(3):
        write(lesson, ana, "run", "print(oops)")
    write(lesson, ben, "check", "# By Ben\n" + SWAPPED)
    page = lesson.host_page()
    assert [flag.find_parent("tr")["data-player"] for flag in page.soup.select("[data-concern]")] == ["Ana"]
    assert page.hook("commonest") == "1"
    assert set(lesson.screen().hooks("met")) == {"0", "1"}
    lesson.host.send(program_path(lesson, "Ben") + "/show")
    screen = lesson.screen()
    assert "guess < secret" in screen.text
    assert "Ben" not in screen.text
    assert "Ana" not in screen.text


def test_the_host_runs_a_program_comments_and_overrules(lesson):
    ana = lesson.join("Ana")
    write(lesson, ana, "hand-in", "print(input('Name? ') * 2)")
    path = program_path(lesson, "Ana")
    assert lesson.host.open(f"{path}?seed=1").hook("run") == "waiting"
    assert "JoJo" in lesson.host.open(f"{path}?seed=1&line=Jo").text
    lesson.host.send(path, comment="<b>Good", verdict="pass")
    page = lesson.board_of(ana)
    assert (page.hook("verdict"), page.soup.select_one(".comment").text) == ("pass", "<b>Good")
    assert marks(lesson)[0][2] == "pass"


def test_a_draft_follows_its_seat_to_another_device_and_a_later_round(app, lesson):
    ana = lesson.join("Ana")
    old_page = write(lesson, ana, "save", "one")
    lesson.press("end")
    lesson.next_round()
    assert ana.send(f"{lesson.path}/lab", old_page, code="two", do="save").hook("state") == "waiting"
    lesson.next_round(style="write", exercise="number", allow=["range", "limit"])
    laptop = Player(app)
    laptop.open("/join/again")
    page = laptop.send("/join/again", personal_code=ana.open(f"{lesson.path}/seat").hook("personal-code"))
    assert (page.value("code"), "It has a limit on guesses" in page.text) == ("two", True)
    refused = ana.send(f"{lesson.path}/lab", old_page, code="three\nlines", do="save")
    assert (refused.status, refused.soup.pre.text) == (403, "three\nlines")


def test_the_next_round_keeps_the_exercise_and_its_criteria(app):
    lesson = Lesson(app, style="write", exercise="bulls", scoring="mastermind", digits="not read")
    lesson.press("start")
    lesson.host.send(f"{lesson.path}/next", lesson.press("end"))
    assert "Count cows as Mastermind does" in lesson.join("Ana").page.text


def test_deleting_a_room_deletes_its_programs(app, lesson):
    write(lesson, lesson.join("Ana"), "hand-in", RIGHT)
    lesson.host.open(f"{lesson.path}/delete")
    lesson.host.send(f"{lesson.path}/delete")
    assert count_rows(app, "drafts", "versions") == [0, 0]


def test_setting_up_the_next_round_keeps_this_ones_marks_and_programs_at_hand(lesson):
    write(lesson, lesson.join("Ana"), "hand-in", RIGHT)
    path = program_path(lesson, "Ana")
    lesson.host.send(f"{lesson.path}/next", lesson.press("end"))
    assert marks(lesson) == [("Ana", "guess_the_number.py", "pass")]
    lesson.host.send(f"{path}/show", lesson.host.open(path))
    assert "guess > secret" in lesson.screen().text


def send_final(lesson, pupil, code):
    return pupil.send(f"{lesson.path}/lab", code=code, do="save", final="y")


@pytest.mark.parametrize(
    ("seconds", "final", "verdict"), [(15, "y", "pass"), (16, "y", "fail"), (1, "", "fail")]
)
def test_only_a_final_save_just_after_the_end_replaces_the_draft_taken(
    lesson, clock, seconds, final, verdict
):
    ana = lesson.join("Ana")
    write(lesson, ana, "save", "")
    assert lesson.press("end").hook("mark") == "fail"
    clock.wait(seconds)
    ana.send(f"{lesson.path}/lab", code=RIGHT, do="save", final=final)
    assert (marks(lesson)[0][2], draft(ana, f"{lesson.path}/lab")) == (verdict, RIGHT)


def test_a_mark_that_was_under_way_is_not_stored_on_the_text_that_replaced_it(lesson, monkeypatch):
    ana, mark_program = lesson.join("Ana"), marking.mark_program
    write(lesson, ana, "save", SWAPPED)

    def while_the_last_words_arrive(exercise, code, criteria):
        if code == SWAPPED:
            send_final(lesson, ana, RIGHT)
        return mark_program(exercise, code, criteria)

    monkeypatch.setattr(marking, "mark_program", while_the_last_words_arrive)
    lesson.press("end")
    assert marks(lesson)[0][2] == "pass"


def test_a_later_check_does_not_change_the_mark_and_the_pupil_is_told_which_version_counts(lesson):
    ana = lesson.join("Ana")
    write(lesson, ana, "hand-in", SWAPPED)
    write(lesson, ana, "check", RIGHT)
    lesson.press("end")
    page = send_final(lesson, ana, RIGHT)
    assert (page.hook("verdict"), page.hook("mark"), marks(lesson)[0][2]) == ("fail", "pass", "fail")
    told = page.soup.select_one("#standing.edited .if-edited").text
    assert ("an earlier version" in told, "swapped" in told) == (True, True)


def test_the_last_ten_hand_ins_are_kept_and_one_with_a_comment(lesson):
    ana = lesson.join("Ana")
    write(lesson, ana, "hand-in", "first(\n")
    lesson.host.send(lesson.host.open(program_path(lesson, "Ana")).path, comment="Close it.")
    for number in range(MOST_HAND_INS + 1):
        write(lesson, ana, "hand-in", f"later({number}\n")
    assert ana.page.soup.select_one("[data-comment].edited .comment").text == "Close it."
    assert "first(\n" in versions(ana, f"{lesson.path}/lab")
    assert ana.page.text.count("Handed in to round 1") == MOST_HAND_INS


@pytest.mark.parametrize("settings", [{"style": "race"}, {"style": "write", "exercise": "goal"}])
def test_text_typed_for_a_round_that_was_replaced_is_saved_to_its_own_exercise(app, settings):
    lesson = Lesson(app, style="write", exercise="number")
    ana = lesson.join("Ana")
    lesson.next_round(**settings)
    assert "Your guess" not in ana.send(f"{lesson.path}/lab", code=RIGHT, do="save").text
    lesson.next_round(style="write", exercise="number")
    assert lesson.board_of(ana).value("code") == RIGHT


def test_what_was_being_typed_when_the_seat_moved_arrives_as_a_version(app, lesson):
    ana, laptop = lesson.join("Ana"), Player(app)
    page = write(lesson, ana, "save", "one")
    laptop.open("/join/again")
    laptop.send("/join/again", personal_code=ana.open(f"{lesson.path}/seat").hook("personal-code"))
    assert ana.send(f"{lesson.path}/lab", page, code=RIGHT, do="save").status == 403
    assert versions(laptop, f"{lesson.path}/lab") == [RIGHT]


def test_an_old_tab_cannot_write_to_the_next_pupils_seat(lesson):
    browser = lesson.join("Ana")
    anas_tab = browser.page
    browser.open("/join")
    browser.send("/join", code=lesson.code, name="Ben", leave="y")
    assert browser.send(f"{lesson.path}/lab", anas_tab, code=RIGHT, do="save").status == 403
    assert (draft(browser, f"{lesson.path}/lab") != RIGHT, versions(browser, f"{lesson.path}/lab")) == (
        True,
        [],
    )


def test_a_seated_pupil_is_led_back_to_the_rooms_lab(lesson):
    ana = lesson.join("Ana")
    assert (
        ana.open("/learn/sheets/number").soup.find("a", string="Write it in the lab")["href"] == lesson.path
    )
    assert ana.open("/lab/number").soup.select_one("[data-room-writing] a")["href"] == lesson.path
    lesson.press("end")
    assert ana.open("/lab/number").hook("room-writing") is None


def test_a_guess_from_an_old_board_is_answered_with_the_lab(app):
    lesson = Lesson(app)
    ana = lesson.join("Ana")
    lesson.next_round(style="write", exercise="number")
    page = ana.guess("1234")
    assert (page.status, page.soup.textarea["id"]) == (409, "code")


def test_the_host_steps_through_a_run_and_a_failed_game_and_no_pupil_may(lesson):
    ana = lesson.join("Ana")
    write(lesson, ana, "hand-in", "name = input('Name? ')\nprint(name)")
    path = program_path(lesson, "Ana")
    run, game = lesson.host.open(f"{path}?seed=1&line=Jo").soup.select("a[href*='/steps']")
    assert lesson.host.open(run["href"] + "&at=2").hook("value") == "'Jo'"
    assert lesson.host.open(game["href"]).hook("step-line") == "1"
    assert ana.open(game["href"]).status == 403


def test_a_hand_in_that_met_a_full_queue_does_not_take_a_later_checks_mark(lesson, monkeypatch):
    ana = lesson.join("Ana")
    with monkeypatch.context() as patch:
        patch.setattr(work_queue, "PLACES", 0)
        assert write(lesson, ana, "hand-in", SWAPPED).status == 503
    write(lesson, ana, "check", RIGHT)
    monkeypatch.setattr(marking, "SECONDS_TO_WAIT_FOR_A_MARKER", 0)
    assert marks(lesson) == [("Ana", "guess_the_number.py", "fail")]
